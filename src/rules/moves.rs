//! What a player can do, and why they sometimes cannot.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::card::{Card, ParseCardError};
use crate::engine::excerpt;

/// A decision. Written as `7D`, `bare:QS` or `skip`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
#[non_exhaustive]
pub enum Move {
    /// Face a card of the room. A monster is fought with the weapon if that can strike it.
    Face(Card),
    /// Fight a monster without the weapon.
    Barehanded(Card),
    /// Put the room under the deck.
    Skip,
}

impl Move {
    /// In words, as in `fight Q♠ barehanded`.
    pub(crate) fn describe(self) -> String {
        match self {
            Self::Face(card) => format!("engage {card:#}"),
            Self::Barehanded(card) => format!("fight {card:#} barehanded"),
            Self::Skip => "skip the room".to_owned(),
        }
    }

    /// For a table or a list, as in `bare Q♠`.
    pub(crate) fn in_short(self) -> String {
        match self {
            Self::Face(card) => format!("{card:#}"),
            Self::Barehanded(card) => format!("bare {card:#}"),
            Self::Skip => "skip".to_owned(),
        }
    }

    /// To begin a sentence, as in `Engaging Q♠`.
    pub(crate) fn as_subject(self) -> String {
        match self {
            Self::Face(card) => format!("Engaging {card:#}"),
            Self::Barehanded(card) => format!("Fighting {card:#} bare"),
            Self::Skip => "Skipping".to_owned(),
        }
    }

    /// The card that it faces.
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Face(card) | Self::Barehanded(card) => Some(card),
            Self::Skip => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Face(card) => write!(f, "{card}"),
            Self::Barehanded(card) => write!(f, "bare:{card}"),
            Self::Skip => f.write_str("skip"),
        }
    }
}

/// Text that names no move.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// It has the form of a move, but no such card exists.
    #[error(transparent)]
    Card(#[from] ParseCardError),
    /// It does not have the form of a move.
    #[error("`{0}` is not a move: write a card such as 7D, bare:QS to fight barehanded, or skip")]
    Unknown(String),
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        match text.split_once([':', ' ']) {
            Some((verb, card)) if verb.eq_ignore_ascii_case("bare") => {
                Ok(Self::Barehanded(card.parse()?))
            }
            None if text.eq_ignore_ascii_case("skip") => Ok(Self::Skip),
            None if (2..=3).contains(&text.chars().count()) => Ok(Self::Face(text.parse()?)),
            _ => text.parse().map(Self::Face).map_err(|_| ParseMoveError::Unknown(excerpt(text))),
        }
    }
}

/// Why the rules forbid a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has been won or lost.
    #[error("The game is over.")]
    GameOver,
    /// The card is not on the table.
    #[error("{0:#} is not in the room.")]
    NotInRoom(Card),
    /// Only monsters are fought.
    #[error("{0:#} is not a monster, so it cannot be fought barehanded.")]
    NotAMonster(Card),
    /// The last room was skipped.
    #[error("You cannot skip two rooms in a row.")]
    SkippedLastRoom,
    /// A card of this room has been faced.
    #[error("You cannot skip a room once you have faced a card in it.")]
    RoomBegun,
    /// There is no other room to go to.
    #[error("You cannot skip the last room: the deck is empty.")]
    DeckEmpty,
}
