//! Skill: the title that a player's latest games earn, and the kinds of mistake in them.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::accuracy::Losses;
use crate::coach::{Cause, Comparison, Reason, Way};
use crate::engine::{Chance, Game, Record, Status};
use crate::rules::{Dungeon, Kind, Mode, Weapon};

/// A title is earned over this many of the latest games.
pub const TITLE_GAMES: usize = 10;
/// Beyond this stake weak play gets too high an accuracy, and so would earn too high a title.
pub const HARDEST_TITLE_STAKE: usize = 6;

/// Ten games that put less than this at risk were over too soon to show skill. It is about a
/// quarter of what ten whole classic games do.
const LEAST_AT_RANDOM: u32 = 40_000;
/// The title of such games is that of this accuracy, at most.
const MOST_FOR_SHORT_GAMES: u8 = 24;

/// The best first. `cargo bench --bench coach -- titles` shows what each accuracy wins.
pub const TITLES: [Title; 6] = [
    Title {
        name: "Master",
        least: 95,
        play: "is close to the coach's, and wins about 9 classic deals in 10",
    },
    Title { name: "Expert", least: 85, play: "wins about 5 classic deals in 6" },
    Title { name: "Adept", least: 50, play: "wins more classic deals than it loses" },
    Title { name: "Journeyman", least: 25, play: "wins about 1 classic deal in 3" },
    Title { name: "Apprentice", least: 10, play: "wins a classic deal now and then" },
    Title { name: "Novice", least: 0, play: "seldom wins yet" },
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Title {
    pub name: &'static str,
    /// The accuracy that earns it.
    pub least: u8,
    /// To follow "Such play".
    pub play: &'static str,
}

/// What the records keep of a review.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    /// Those of the moves made before any hint or undo made the run practice.
    pub losses: Losses,
    pub mistakes: Vec<Mistake>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub moves_made: usize,
    pub kind: MistakeKind,
    /// The chance before it, and what it took from that, in hundredths of a point.
    pub before: i32,
    pub cost: i32,
    /// Whether it was graded a mistake or a blunder, and not only an inaccuracy.
    pub is_serious: bool,
}

/// How a run bears on the title.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bearing {
    /// It is one of the ten games.
    Whole,
    /// It began ranked, and was abandoned or became practice. It counts only if it lowers the
    /// accuracy, so that a player gains neither by dropping bad games nor by playing easy starts.
    CutShort,
}

impl Bearing {
    /// A player who chose the life or the cards could make every decision plain, so such a game
    /// has no bearing. Nor has a variant, since the coach's chances there are less sure.
    pub fn of(run: &Record) -> Option<Self> {
        let is_standard = match Mode::read(&run.mode) {
            _ if run.game != Game::Scoundrel => false,
            Some(Mode::Chosen(setup)) => {
                setup.is_solvable() && setup.life.is_none() && setup.without.is_none()
            }
            Some(Mode::Stake(number)) => number <= HARDEST_TITLE_STAKE,
            Some(Mode::Puzzle(..) | Mode::Mistake(_)) | None => false,
        };
        match run.practice {
            _ if !is_standard => None,
            None if run.status == Status::Abandoned => Some(Self::CutShort),
            None => Some(Self::Whole),
            Some(why) => why.began_ranked().then_some(Self::CutShort),
        }
    }
}

/// What the latest games say of the player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Skill {
    /// How many whole games it rests on, and how many that were cut short.
    pub games: usize,
    pub cut_short: usize,
    /// How many ranked games that were begun among them have not ended.
    pub unfinished: usize,
    pub accuracy: u8,
    /// Whether the games were too short to bear out the title that the accuracy would earn.
    pub is_unproved: bool,
    mistakes: Vec<Mistake>,
}

/// The mistakes of one kind.
pub struct Habit {
    pub kind: MistakeKind,
    pub times: usize,
    /// The mean chance before them, and after.
    pub before: Chance,
    pub after: Chance,
}

impl Skill {
    /// The latest run comes first. There is none until a whole game has had a choice that mattered.
    pub fn of<'a>(runs: impl IntoIterator<Item = (Bearing, &'a Assessment)>) -> Option<Self> {
        let (mut whole, mut cut_short) = (Vec::new(), Vec::new());
        for (bearing, assessment) in runs {
            match bearing {
                _ if whole.len() == TITLE_GAMES => break,
                Bearing::Whole => whole.push(assessment),
                Bearing::CutShort => cut_short.push(assessment.losses),
            }
        }
        let losses: Losses = whole.iter().map(|game| game.losses).sum();
        let accuracy = losses.accuracy()?;
        cut_short.retain(|losses| losses.accuracy().is_some_and(|it| it < accuracy));
        let accuracy = cut_short.iter().copied().chain([losses]).sum::<Losses>().accuracy()?;
        Some(Self {
            games: whole.len(),
            cut_short: cut_short.len(),
            unfinished: 0,
            accuracy,
            is_unproved: losses.at_random < LEAST_AT_RANDOM && accuracy > MOST_FOR_SHORT_GAMES,
            mistakes: whole.iter().flat_map(|game| game.mistakes.iter().copied()).collect(),
        })
    }

    pub fn with_unfinished(self, unfinished: usize) -> Self {
        Self { unfinished, ..self }
    }

    /// There is none before the tenth game. Nor is there while several are unfinished, as they can
    /// be in several windows, since those may be the bad ones.
    pub fn title(&self) -> Option<Title> {
        let accuracy = if self.is_unproved { MOST_FOR_SHORT_GAMES } else { self.accuracy };
        let earned = TITLES.into_iter().find(|title| accuracy >= title.least);
        if self.games < TITLE_GAMES || self.unfinished > 1 { None } else { earned }
    }

    pub fn next_title(&self) -> Option<Title> {
        TITLES.into_iter().rfind(|title| self.accuracy < title.least)
    }

    /// The commonest first.
    pub fn habits(&self) -> Vec<Habit> {
        let mistakes = self.mistakes.iter().sorted_by_key(|it| it.kind).collect_vec();
        let habits = mistakes.chunk_by(|a, b| a.kind == b.kind).map(|same| {
            let mean = |hundredths: fn(&Mistake) -> i32| {
                let total: f32 = same.iter().map(|it| hundredths(it) as f32).sum();
                Chance::from_fraction(total / 10_000.0 / same.len() as f32)
            };
            Habit {
                kind: same[0].kind,
                times: same.len(),
                before: mean(|it| it.before),
                after: mean(|it| it.before.saturating_sub(it.cost)),
            }
        });
        habits.sorted_by_key(|it| (it.times, it.before.less(it.after))).rev().collect()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MistakeKind {
    #[strum(serialize = "miscounted ending")]
    MiscountedEnding,
    #[strum(serialize = "missed skip")]
    MissedSkip,
    #[strum(serialize = "needless skip")]
    NeedlessSkip,
    #[strum(serialize = "wasted potion")]
    WastedPotion,
    #[strum(serialize = "weapon replaced early")]
    ReplacedWeapon,
    #[strum(serialize = "dulled weapon")]
    DulledWeapon,
    #[strum(serialize = "needless damage")]
    NeedlessDamage,
    #[strum(serialize = "wrong card carried")]
    WrongCardCarried,
    #[strum(serialize = "misplayed merchant room")]
    MerchantRoom,
    #[strum(serialize = "weak finish")]
    WeakFinish,
}

impl MistakeKind {
    /// What is wrong with the worse way of a reason. It agrees with the cause that the reason gives.
    pub fn of(dungeon: &Dungeon, reason: &Reason) -> Option<Self> {
        let comparison = match reason {
            Reason::Comparison(comparison) => comparison,
            Reason::Gamble(_) => return Some(Self::MerchantRoom),
            Reason::Finish(_) => return Some(Self::WeakFinish),
            Reason::AllEqual { .. } | Reason::Hopeless { .. } => return None,
        };
        let Comparison { better, worse, cause, win, .. } = &**comparison;
        let replaces = dungeon.weapon().is_some() && worse.faced(Kind::Weapon).next().is_some();
        let value = |way: &Way| way.weapon().map(Weapon::value);
        let cause = if let Cause::Mixed(Some(greatest)) = cause { greatest } else { cause };
        Some(match cause {
            _ if win.is_some() => Self::MiscountedEnding,
            _ if better.is_skip() => Self::MissedSkip,
            _ if worse.is_skip() => Self::NeedlessSkip,
            Cause::Life(swing) if swing.card.kind() == Kind::Potion => Self::WastedPotion,
            Cause::Life(_) | Cause::Death(_) => Self::NeedlessDamage,
            Cause::Weapon(_) if value(worse) == value(better) => Self::DulledWeapon,
            Cause::Weapon(_) if worse.faced(Kind::Weapon).next().is_some() => Self::ReplacedWeapon,
            Cause::Keeps(card) if card.kind() == Kind::Weapon && replaces => Self::ReplacedWeapon,
            Cause::Keeps(card) if card.kind() == Kind::Potion && worse.wasted() > 0 => {
                Self::WastedPotion
            }
            _ if worse.carried == better.carried => Self::NeedlessDamage,
            _ => Self::WrongCardCarried,
        })
    }

    /// How to make it less often.
    pub fn remedy(self) -> &'static str {
        match self {
            Self::MiscountedEnding => "Once the order is known, add up each room before you move.",
            Self::MissedSkip => "Skip a room that costs much, or that would waste good cards.",
            Self::NeedlessSkip => "Play a cheap room, so that you can still skip a bad one.",
            Self::WastedPotion => "Take your blows before you drink, or carry the potion on.",
            Self::ReplacedWeapon => "Spend the old weapon before you take up the new one.",
            Self::DulledWeapon => "Strike the strongest first, and fight the small barehanded.",
            Self::NeedlessDamage => "Arm yourself first, and strike when the weapon loses little.",
            Self::WrongCardCarried => "Choose the card to carry first: a good weapon or a potion.",
            Self::MerchantRoom => "Use your weapon before a merchant, and keep life to spare.",
            Self::WeakFinish => "Once you are safe, play for the life that you end with.",
        }
    }
}
