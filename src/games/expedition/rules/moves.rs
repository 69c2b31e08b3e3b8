//! What a player can do in the dungeon.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::engine::{Direction, UnknownMove, Word, place_of};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Display, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Loot {
    Coin,
    Crystal,
}

/// Indices count from 0 here, and from 1 in a move's text form.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Go(Direction),
    Take(Loot),
    /// Casts a card from the deck list, between fights.
    Cast(usize),
    /// Goes home. This is only allowed at the entrance.
    Leave,
    /// Picks one of an event's choices, or a reward.
    Choose(usize),
    /// Plays a card from the hand.
    Play(usize),
    EndTurn,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Go(way) => write!(f, "{way}"),
            Self::Take(loot) => write!(f, "take:{loot}"),
            Self::Cast(place) => write!(f, "cast:{}", place + 1),
            Self::Leave => f.write_str("leave"),
            Self::Choose(choice) => write!(f, "choose:{}", choice + 1),
            Self::Play(place) => write!(f, "play:{}", place + 1),
            Self::EndTurn => f.write_str("end"),
        }
    }
}

const ADVICE: &str = "one such as north, take:coin, cast:3, leave, choose:1, play:2 or end";

impl FromStr for Move {
    type Err = UnknownMove;

    fn from_str(text: &str) -> Result<Self, UnknownMove> {
        let lower = text.trim().to_lowercase();
        let (verb, object) = lower.split_once([':', ' ']).unwrap_or((&lower, ""));

        let mv = match (verb, object) {
            ("take", _) => Loot::read(object).ok().map(Self::Take),
            ("cast", _) => place_of(object).map(Self::Cast),
            ("choose", _) => place_of(object).map(Self::Choose),
            ("play", _) => place_of(object).map(Self::Play),
            ("leave", "") => Some(Self::Leave),
            ("end", "") => Some(Self::EndTurn),
            _ => Direction::from_name(&lower).map(Self::Go),
        };
        mv.ok_or_else(|| UnknownMove::new(text, ADVICE))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The expedition is over.")]
    Over,
    #[error("A fight cannot be fled. Play a card, or end your turn.")]
    Fighting,
    #[error("You have no plays left. End your turn.")]
    NoPlays,
    #[error("You must make your choice first.")]
    Choosing,
    #[error("That is not something that you can do now.")]
    NotNow,
    #[error("There is no door that way.")]
    NoDoor,
    #[error("There is no {0} here.")]
    NoLoot(Loot),
    #[error("You can only leave from the entrance.")]
    NotAtTheEntrance,
    #[error("There is no such card.")]
    NoCard,
    #[error("Loot does nothing but take up room.")]
    OnlyLoot,
    #[error("That card works only in a fight.")]
    NeedsAFight,
    #[error("That card has been cast on the map once in this dungeon.")]
    AlreadyCast,
    #[error("You do not carry enough loot.")]
    CannotPay,
}
