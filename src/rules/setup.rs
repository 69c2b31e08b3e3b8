//! What is chosen before the first card is dealt.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, IntoStaticStr, VariantArray};

use super::card::{Card, Deck};
use super::moves::Move;
use crate::engine::{Rng, Seed, UnknownWord, Word};

/// Life starts here and never exceeds it.
pub const MAX_LIFE: i32 = 20;

/// One of the three common readings of the rules.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, IntoStaticStr, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum RuleSet {
    /// Every potion heals, and a weapon strikes up to and including its rating.
    #[default]
    Classic,
    /// Only the first potion of a room heals, and a last potion at full life adds to the score.
    Official,
    /// As `Official`, but a weapon strikes only below its rating.
    Strict,
}

impl FromStr for RuleSet {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        Self::read(text)
    }
}

impl RuleSet {
    /// Every rule set, in the order in which they are offered.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// The word that stands for this rule set in files and on the command line.
    pub fn word(self) -> &'static str {
        self.into()
    }

    pub(crate) fn one_potion_a_room(self) -> bool {
        self != Self::Classic
    }

    pub(crate) fn last_potion_scores(self) -> bool {
        self != Self::Classic
    }

    /// The strongest monster that a weapon of this rating can strike.
    pub(crate) fn reach(self, rating: u8) -> u8 {
        if self == Self::Strict { rating.saturating_sub(1) } else { rating }
    }
}

/// A rule set, its variants and house rules, and perhaps a deck in a chosen order.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub(crate) rules: RuleSet,
    #[serde(default)]
    pub(crate) endless: bool,
    #[serde(default)]
    pub(crate) merchants: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) deck: Option<Deck>,
    /// The starting life, if it is less than full.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) life: Option<i32>,
    /// The cards taken out of the deck, sorted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) without: Option<Deck>,
    /// Whether to deal only seeds that can be won. The caller picks them: the rules deal any seed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) winnable: bool,
    /// The stake that the other fields came from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) stake: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) task: Option<Task>,
}

impl Setup {
    /// The whole dungeon, shuffled by the seed, with no variants.
    pub fn new(rules: RuleSet) -> Self {
        Self { rules, ..Self::default() }
    }

    /// Reshuffles a cleared dungeon and plays on, until death.
    #[must_use]
    pub fn with_endless(self, endless: bool) -> Self {
        Self { endless, ..self }
    }

    /// Shuffles the two jokers in. A chosen deck has only the jokers that it names.
    #[must_use]
    pub fn with_merchants(self, merchants: bool) -> Self {
        Self { merchants, ..self }
    }

    /// Deals these cards in this order. The seed still decides merchants and later laps.
    #[must_use]
    pub fn with_deck(self, deck: Deck) -> Self {
        Self { deck: Some(deck), ..self }
    }

    /// Starts with this much life, kept within 1 and 20. Potions still heal up to 20.
    #[must_use]
    pub fn with_life(self, life: i32) -> Self {
        let life = if life < MAX_LIFE { Some(life.max(1)) } else { None };
        Self { life, ..self }
    }

    /// Takes these cards out of the deck, and leaves the others in their order.
    #[must_use]
    pub fn without(self, cards: impl IntoIterator<Item = Card>) -> Self {
        Self { without: Deck::new(cards.into_iter().sorted().dedup()).ok(), ..self }
    }

    pub(crate) fn starting_life(&self) -> i32 {
        self.life.unwrap_or(MAX_LIFE).clamp(1, MAX_LIFE)
    }

    pub(crate) fn removed(&self) -> &[Card] {
        self.without.as_ref().map_or(&[], Deck::cards)
    }

    /// The cards of a deal, top first.
    pub(crate) fn cards(&self, seed: Seed) -> Vec<Card> {
        let mut cards = match &self.deck {
            Some(deck) => deck.cards().to_vec(),
            None => self.shuffled_cards(seed),
        };
        cards.retain(|card| !self.removed().contains(card));
        cards
    }

    fn shuffled_cards(&self, seed: Seed) -> Vec<Card> {
        let mut cards: Vec<_> =
            if self.merchants { Card::all().collect() } else { Card::dungeon().collect() };
        Rng::new(seed).shuffle(&mut cards);
        cards
    }

    pub(crate) fn has_merchants(&self) -> bool {
        self.deck.as_ref().map_or(self.merchants, Deck::has_jokers)
    }

    /// Whether the solver can play it.
    pub(crate) fn is_solvable(&self) -> bool {
        !self.endless && !self.has_merchants()
    }
}

/// What makes a game a puzzle: where it begins, and what the player must do.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    /// The moves that lead from the deal to the puzzle's position.
    pub moves: Vec<Move>,
    pub goal: Goal,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Win the built-in puzzle of this number. The order of the deck is shown.
    Win {
        number: usize,
        #[serde(default, skip_serializing_if = "Series::is_rated")]
        series: Series,
    },
    /// Make one of the answers, where the player once went wrong. The deck stays hidden.
    Improve {
        answers: Vec<Move>,
        #[serde(default)]
        blunder: Option<Move>,
    },
    /// Win an ending whose order is known, which the player once lost by this move.
    Finish { mistake: Move },
}

/// How a built-in puzzle came to be played.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Series {
    #[default]
    Rated,
    /// As practice at its theme.
    Theme,
    /// As this step of a streak, from 1.
    Streak(usize),
    /// By its number, though it is far above the player's rating.
    Unrated,
}

impl Series {
    fn is_rated(&self) -> bool {
        *self == Self::Rated
    }
}

/// The summary of a setup that a run's record keeps.
///
/// Written as `strict+endless`, `classic+life 15+without 10H`, `stake 3`, `puzzle 12`,
/// `puzzle 12, by theme`, `puzzle 12, unrated` or `puzzle 12, streak 3`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mode {
    /// A rule set with any variants and house rules.
    Chosen(Setup),
    Stake(usize),
    Puzzle(usize, Series),
    /// A puzzle made from one of the player's own mistakes. It holds the move's number, from 1.
    Mistake(usize),
}

impl Mode {
    pub fn of(setup: &Setup) -> Self {
        match (&setup.task, setup.stake) {
            (Some(task), _) => match task.goal {
                Goal::Win { number, series } => Self::Puzzle(number, series),
                Goal::Improve { .. } | Goal::Finish { .. } => Self::Mistake(task.moves.len() + 1),
            },
            (None, Some(stake)) => Self::Stake(stake),
            (None, None) => Self::Chosen(setup.clone()),
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        let number = |prefix| text.strip_prefix(prefix)?.parse().ok();
        if let Some(stake) = number("stake ") {
            Some(Self::Stake(stake))
        } else if let Some(puzzle) = text.strip_prefix("puzzle ") {
            read_puzzle(puzzle)
        } else if let Some(mistake) = number("mistake at move ") {
            Some(Self::Mistake(mistake))
        } else {
            read_setup(text).map(Self::Chosen)
        }
    }

    pub fn is_endless(&self) -> bool {
        matches!(self, Self::Chosen(setup) if setup.endless)
    }

    /// Whether its runs begin at the deal, as a puzzle's do not.
    pub fn is_whole_game(&self) -> bool {
        matches!(self, Self::Chosen(_) | Self::Stake(_))
    }

    /// Whether its runs are whole games that the solver can play.
    pub fn is_solvable_game(&self) -> bool {
        match self {
            Self::Chosen(setup) => setup.is_solvable(),
            Self::Stake(_) => true,
            Self::Puzzle(..) | Self::Mistake(_) => false,
        }
    }
}

fn read_puzzle(text: &str) -> Option<Mode> {
    let (number, series) = match text.split_once(", ") {
        None => (text, Series::Rated),
        Some((number, "by theme")) => (number, Series::Theme),
        Some((number, "unrated")) => (number, Series::Unrated),
        Some((number, step)) => {
            (number, Series::Streak(step.strip_prefix("streak ")?.parse().ok()?))
        }
    };
    Some(Mode::Puzzle(number.parse().ok()?, series))
}

fn read_setup(text: &str) -> Option<Setup> {
    let mut parts = text.split('+');
    let mut setup = Setup::new(parts.next()?.parse().ok()?);
    for part in parts {
        setup = match part.split_once(' ').unwrap_or((part, "")) {
            ("endless", "") => setup.with_endless(true),
            ("merchants", "") => setup.with_merchants(true),
            ("life", life) => setup.with_life(life.parse().ok()?),
            ("without", cards) => Setup { without: Some(cards.parse().ok()?), ..setup },
            _ => return None,
        };
    }
    Some(setup)
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stake(number) => write!(f, "stake {number}"),
            Self::Puzzle(number, Series::Rated) => write!(f, "puzzle {number}"),
            Self::Puzzle(number, Series::Theme) => write!(f, "puzzle {number}, by theme"),
            Self::Puzzle(number, Series::Unrated) => write!(f, "puzzle {number}, unrated"),
            Self::Puzzle(number, Series::Streak(step)) => {
                write!(f, "puzzle {number}, streak {step}")
            }
            Self::Mistake(number) => write!(f, "mistake at move {number}"),
            Self::Chosen(setup) => {
                let endless = if setup.endless { "+endless" } else { "" };
                let merchants = if setup.has_merchants() { "+merchants" } else { "" };
                write!(f, "{}{endless}{merchants}", setup.rules)?;
                if let Some(life) = setup.life {
                    write!(f, "+life {life}")?;
                }
                if let Some(cards) = &setup.without {
                    write!(f, "+without {cards}")?;
                }
                Ok(())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mode_reads_back() {
        let modes = ["classic", "strict+endless+merchants+life 15+without 10D 10H", "stake 3"];
        let puzzles =
            ["puzzle 12", "puzzle 12, by theme", "puzzle 12, streak 3", "mistake at move 7"];
        for text in modes.into_iter().chain(puzzles) {
            assert_eq!(Mode::read(text).map(|mode| mode.to_string()), Some(text.to_owned()));
        }
        assert_eq!(Mode::read("classic+luck"), None);
    }
}
