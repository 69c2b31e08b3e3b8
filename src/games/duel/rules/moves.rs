//! A turn's one decision: which card goes to which lane.

use std::fmt;
use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use crate::engine::{UnknownMove, Word};

/// Left and right are the same for both players.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Lane {
    #[default]
    Left,
    Centre,
    Right,
}

/// Written as `2:left`, with the hand counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub card: usize,
    pub lane: Lane,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.card + 1, self.lane)
    }
}

const ADVICE: &str = "a card's place in your hand and a lane, as in 2:left, 1:centre or 3:right";

impl FromStr for Move {
    type Err = UnknownMove;

    fn from_str(text: &str) -> Result<Self, UnknownMove> {
        let read = || {
            let (card, lane) = text.trim().split_once([':', ' '])?;
            Some(Self {
                card: card.parse::<usize>().ok()?.checked_sub(1)?,
                lane: Lane::read(&lane.to_lowercase().replace("center", "centre")).ok()?,
            })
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
}
