//! A deck in a chosen order.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::card::{Card, Kind, ParseCardError};
use crate::engine::{joined, words};

/// One or more different cards, top first. Written as `7D QS 10H`.
#[derive(Debug, Clone, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Deck(Vec<Card>);

/// Why some cards do not make a deck. Places count from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DeckError {
    /// There are no cards.
    #[error("a deck needs at least one card")]
    Empty,
    /// The card at this place came earlier too.
    #[error("card {0}: {1} is in the deck twice")]
    Repeated(usize, Card),
    /// The word at this place is not a card.
    #[error("card {0}: {1}")]
    Unreadable(usize, ParseCardError),
}

impl Deck {
    /// Makes a deck of these cards, top first.
    pub fn new(cards: impl IntoIterator<Item = Card>) -> Result<Self, DeckError> {
        let mut deck = Vec::new();
        for card in cards {
            if deck.contains(&card) {
                return Err(DeckError::Repeated(deck.len() + 1, card));
            }
            deck.push(card);
        }
        if deck.is_empty() { Err(DeckError::Empty) } else { Ok(Self(deck)) }
    }

    /// The cards, top first.
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    pub(crate) fn has_jokers(&self) -> bool {
        self.0.iter().any(|card| card.kind() == Kind::Merchant)
    }
}

impl FromStr for Deck {
    type Err = DeckError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(word, place): (&str, _)| {
            word.parse().map_err(|why| DeckError::Unreadable(place, why))
        };
        Self::new(words(text).zip(1..).map(read).collect::<Result<Vec<_>, _>>()?)
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0, " "))
    }
}
