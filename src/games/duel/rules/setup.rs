//! What is chosen before a duel: the opponent and the decks.

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::engine::{UnknownWord, Word};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Display, IntoStaticStr, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl std::str::FromStr for Level {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        Self::read(text)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The level of the computer in seat 1, or `None` for two players at one keyboard.
    pub computer: Option<Level>,
    /// Each seat's deck, as an index into the table of decks.
    pub decks: [usize; 2],
}

impl Default for Setup {
    fn default() -> Self {
        Self { computer: Some(Level::Normal), decks: [0, 1] }
    }
}
