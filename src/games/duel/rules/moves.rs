//! The decisions: which card goes to which lane, and what to do between duels.

use std::fmt;
use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use crate::engine::{UnknownMove, Word, place_of};

/// Left and right are the same for both players.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Lane {
    #[default]
    Left,
    Centre,
    Right,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Placement {
    /// A place in the hand.
    pub card: usize,
    pub lane: Lane,
}

/// Places count from 0 here, and from 1 in a move's text form.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// Written as `2:left`.
    Place(Placement),
    /// Takes an offer of the draft for every copy of one of the deck's creatures, and goes on.
    Swap { offer: usize, old: usize },
    /// Goes on to the next duel of a series.
    Next,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(Placement { card, lane }) => write!(f, "{}:{lane}", card + 1),
            Self::Swap { offer, old } => write!(f, "swap:{}:{}", offer + 1, old + 1),
            Self::Next => f.write_str("next"),
        }
    }
}

const ADVICE: &str = "a card's place in your hand and a lane, as in 2:left, 1:centre or 3:right; between duels, next or swap:1:4";

impl FromStr for Move {
    type Err = UnknownMove;

    fn from_str(text: &str) -> Result<Self, UnknownMove> {
        let lower = text.trim().to_lowercase().replace("center", "centre");
        let words: Vec<_> = lower.split([':', ' ']).filter(|word| !word.is_empty()).collect();

        let read = || match words[..] {
            ["next"] => Some(Self::Next),
            ["swap", offer, old] => {
                Some(Self::Swap { offer: place_of(offer)?, old: place_of(old)? })
            }
            [card, lane] => {
                Some(Self::Place(Placement { card: place_of(card)?, lane: Lane::read(lane).ok()? }))
            }
            _ => None,
        };
        read().ok_or_else(|| UnknownMove::new(text, ADVICE))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The duel is over.")]
    Over,
    #[error("There is no such card in your hand.")]
    NoCard,
    #[error("The first card goes in the left lane.")]
    Opening,
    #[error("That lane is taken. You can equip only when no lane of yours is empty.")]
    LaneIsFree,
    #[error("This duel is still to be finished.")]
    UnderWay,
    #[error("The next duel has not begun.")]
    BetweenDuels,
    #[error("The draft has no such swap.")]
    NoSwap,
}
