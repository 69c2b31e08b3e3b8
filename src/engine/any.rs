//! Any one of the games: the plain enums through which the shell reaches them all.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::content::{Content, Faults};
use super::rng::Seed;
use super::rules::{Ending, GameEvent, Impossible, Mood, Rules, Term};
use super::text::Word;
use crate::games::crawl::rules::{self as crawl, Caverns, Crawl, Crawling, Keep, Realm};
use crate::games::duel::rules::{self as duel, Duel};
use crate::games::expedition::rules::{self as expedition, Expedition};
use crate::games::scoundrel::rules::{self as scoundrel, Dungeon};

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum GameId {
    #[default]
    Scoundrel,
    Expedition,
    Duel,
    Caverns,
    Keep,
}

impl GameId {
    pub fn title(self) -> &'static str {
        match self {
            Self::Scoundrel => "Scoundrel",
            Self::Expedition => "Expedition",
            Self::Duel => "Duel",
            Self::Caverns => "Caverns",
            Self::Keep => "Keep",
        }
    }

    /// Names one of its modes among those of all the games.
    pub fn mode_title(self, mode: &str) -> String {
        if self == Self::Scoundrel { mode.to_owned() } else { format!("{} {mode}", self.title()) }
    }

    /// Goes up whenever the same moves would lead to another game.
    pub fn rules_version(self) -> u32 {
        1
    }

    /// The moves between a run's checkpoints, which is also how far back its log goes.
    pub fn stride(self) -> usize {
        if matches!(self, Self::Caverns | Self::Keep) { 256 } else { 32 }
    }

    /// Every built-in table.
    pub fn all_content() -> Content {
        let each: Vec<_> = AnySetup::with_every_table().map(|setup| setup.content()).collect();
        Content::of(&each.iter().flat_map(Content::files).collect::<Vec<_>>())
    }

    /// Reads every table as its game would.
    pub fn check(content: &Content) -> Result<(), Faults> {
        let mut faults = Faults::default();
        AnySetup::with_every_table()
            .for_each(|setup| drop(faults.keep(setup.start(Seed(0), content))));
        faults.or(())
    }
}

impl AnySetup {
    /// How a game is played when nothing else is asked for.
    pub fn usual(game: GameId) -> Self {
        match game {
            GameId::Scoundrel => Self::Scoundrel(scoundrel::Setup::default()),
            GameId::Expedition => Self::Expedition(expedition::Setup::default()),
            GameId::Duel => Self::Duel(duel::Setup::default()),
            GameId::Caverns => Self::Caverns(crawl::Setup::default()),
            GameId::Keep => Self::Keep(crawl::Setup::default()),
        }
    }

    pub fn with_every_table() -> impl Iterator<Item = Self> {
        let merchants = Self::Scoundrel(scoundrel::Setup::default().with_merchants(true));
        GameId::ALL.iter().copied().map(Self::usual).chain([merchants])
    }

    /// Names the high-score table that a run of this setup competes in.
    pub fn mode(&self) -> String {
        match self {
            Self::Scoundrel(setup) => setup.mode(),
            Self::Expedition(setup) => format!("rank {}", setup.rank),
            Self::Caverns(setup) | Self::Keep(setup) => setup.difficulty.to_string(),
            Self::Duel(setup) => setup.computer.map_or("two players", duel::Level::word).to_owned(),
        }
    }

    /// The built-in tables that it needs.
    pub fn content(&self) -> Content {
        match self {
            Self::Scoundrel(setup) => setup.content(),
            Self::Expedition(_) => expedition::Tables::built_in_content(),
            Self::Duel(_) => duel::Tables::built_in_content(),
            Self::Caverns(_) => crawl::Tables::built_in_content(Realm::Caverns),
            Self::Keep(_) => crawl::Tables::built_in_content(Realm::Keep),
        }
    }

    /// Whether the solver can play it: Scoundrel, with no variant.
    pub fn is_solvable(&self) -> bool {
        matches!(self, Self::Scoundrel(setup) if !setup.endless && !setup.has_merchants())
    }

    /// Whether the player chose the order of the cards.
    pub fn is_stacked(&self) -> bool {
        matches!(self, Self::Scoundrel(setup) if setup.deck.is_some())
    }

    /// The same choices, for a deal left to chance.
    pub fn shuffled(self) -> Self {
        match self {
            Self::Scoundrel(setup) => Self::Scoundrel(scoundrel::Setup {
                merchants: setup.has_merchants(),
                deck: None,
                ..setup
            }),
            other => other,
        }
    }
}

/// Why a move was not made, in words for the player.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refused(pub String);

impl Refused {
    fn because(why: impl fmt::Display) -> Self {
        Self(why.to_string())
    }
}

/// Writes the enums, and the `match` that forwards each method of [`Game`] to the game inside.
macro_rules! games {
    ($($name:ident($game:ty)),+) => {
        #[derive(Debug, Clone, PartialEq, Eq)]
        #[allow(clippy::large_enum_variant, reason = "few exist at once")]
        pub enum AnyGame { $($name($game)),+ }

        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(tag = "game", content = "setup", rename_all = "lowercase")]
        pub enum AnySetup { $($name(<$game as Rules>::Setup)),+ }

        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        #[allow(clippy::large_enum_variant, reason = "always boxed")]
        pub enum AnySaved { $($name(<$game as Rules>::Saved)),+ }

        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum AnyMove { $($name(<$game as Rules>::Move)),+ }

        #[derive(Debug, Clone, PartialEq, Eq)]
        pub enum AnyEvent { $($name(<$game as Rules>::Event)),+ }

        impl AnySetup {
            pub fn game(&self) -> GameId {
                match self { $(Self::$name(_) => GameId::$name),+ }
            }

            pub fn start(&self, seed: Seed, content: &Content) -> Result<AnyGame, Faults> {
                match self { $(Self::$name(setup) => Rules::start(setup, seed, content).map(AnyGame::$name)),+ }
            }
        }

        impl AnyGame {
            pub fn id(&self) -> GameId {
                match self { $(Self::$name(_) => GameId::$name),+ }
            }

            pub fn read_move(&self, text: &str) -> Result<AnyMove, Refused> {
                match self { $(Self::$name(_) => text.parse().map(AnyMove::$name).map_err(Refused::because)),+ }
            }

            pub fn legal_moves(&self) -> Vec<AnyMove> {
                match self {
                    $(Self::$name(game) => Rules::legal_moves(game).into_iter().map(AnyMove::$name).collect()),+
                }
            }

            pub fn play(&self, mv: AnyMove) -> Result<(Self, Vec<AnyEvent>), Refused> {
                match (self, mv) {
                    $((Self::$name(game), AnyMove::$name(mv)) => {
                        let (next, events) = Rules::play(game, mv).map_err(Refused::because)?;
                        Ok((Self::$name(next), events.into_iter().map(AnyEvent::$name).collect()))
                    })+
                    _ => Err(Refused::because("That is a move of another game.")),
                }
            }

            pub fn outcome(&self) -> Option<Ending> {
                match self { $(Self::$name(game) => Rules::outcome(game)),+ }
            }

            pub fn tally(&self) -> Vec<Term> {
                match self { $(Self::$name(game) => game.tally()),+ }
            }

            pub fn whereabouts(&self) -> String {
                match self { $(Self::$name(game) => game.whereabouts()),+ }
            }

            pub fn load(&self, saved: AnySaved) -> Result<Self, Impossible> {
                match (self, saved) {
                    $((Self::$name(game), AnySaved::$name(saved)) => game.load(saved).map(Self::$name),)+
                    _ => Err(Impossible("a checkpoint is of another game".into())),
                }
            }

            pub fn save(&self) -> AnySaved {
                match self { $(Self::$name(game) => AnySaved::$name(game.save())),+ }
            }
        }

        impl fmt::Display for AnyMove {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(Self::$name(mv) => mv.fmt(f)),+ }
            }
        }

        impl fmt::Display for AnyEvent {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(Self::$name(event) => event.fmt(f)),+ }
            }
        }

        impl GameEvent for AnyEvent {
            fn mood(&self) -> Mood {
                match self { $(Self::$name(event) => event.mood()),+ }
            }

            fn reveals(&self) -> bool {
                match self { $(Self::$name(event) => event.reveals()),+ }
            }
        }
    };
}

games!(Scoundrel(Dungeon), Expedition(Expedition), Duel(Duel), Caverns(Caverns), Keep(Keep));

impl AnyGame {
    /// The engine under the Caverns and the Keep.
    pub fn crawl(&self) -> Option<&Crawl> {
        if let Self::Caverns(Crawling(crawl)) | Self::Keep(Crawling(crawl)) = self {
            Some(crawl)
        } else {
            None
        }
    }

    pub fn awaits_computer(&self) -> bool {
        matches!(self, Self::Duel(duel) if duel.computer_to_move().is_some())
    }

    /// The score if the run stopped here.
    pub fn score(&self) -> i64 {
        self.tally().iter().map(|term| term.points).sum()
    }
}

impl Default for AnySetup {
    fn default() -> Self {
        Self::usual(GameId::default())
    }
}

impl AnyMove {
    pub fn crawl(of: &Crawl, mv: crawl::Move) -> Self {
        if of.sight().is_keep() { Self::Keep(mv) } else { Self::Caverns(mv) }
    }
}

impl AnyEvent {
    pub fn crawl(&self) -> Option<&crawl::Event> {
        if let Self::Caverns(event) | Self::Keep(event) = self { Some(event) } else { None }
    }
}

impl std::str::FromStr for GameId {
    type Err = super::text::UnknownWord;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text)
    }
}
