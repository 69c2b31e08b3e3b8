//! What is chosen before a run: the opponent and the decks.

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

/// Who sits in seat 1, and for how many duels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contest {
    Computer(Level),
    /// Each opponent in the table of opponents in turn, with a draft after each win.
    Gauntlet,
    Friend,
    /// Against a friend, until one has won twice.
    Match,
}

impl Contest {
    pub fn is_between_people(self) -> bool {
        matches!(self, Self::Friend | Self::Match)
    }

    pub fn is_series(self) -> bool {
        matches!(self, Self::Gauntlet | Self::Match)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Setup {
    pub contest: Contest,
    /// Each seat's deck, as an index into the table of decks. A gauntlet ignores the second.
    pub decks: [usize; 2],
}

impl Default for Setup {
    fn default() -> Self {
        Self { contest: Contest::Computer(Level::Normal), decks: [0, 1] }
    }
}

/// A [`Setup`] as it is written in a journal. `series` is optional, because single duels omit it.
#[derive(Serialize, Deserialize)]
struct Stored {
    computer: Option<Level>,
    decks: [usize; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    series: Option<StoredSeries>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredSeries {
    Gauntlet,
    Match,
}

impl From<Stored> for Setup {
    fn from(Stored { computer, decks, series }: Stored) -> Self {
        let contest = match series {
            Some(StoredSeries::Gauntlet) => Contest::Gauntlet,
            Some(StoredSeries::Match) => Contest::Match,
            None => computer.map_or(Contest::Friend, Contest::Computer),
        };
        Self { contest, decks }
    }
}

impl From<Setup> for Stored {
    fn from(Setup { contest, decks }: Setup) -> Self {
        let (computer, series) = match contest {
            Contest::Computer(level) => (Some(level), None),
            Contest::Gauntlet => (None, Some(StoredSeries::Gauntlet)),
            Contest::Friend => (None, None),
            Contest::Match => (None, Some(StoredSeries::Match)),
        };
        Self { computer, decks, series }
    }
}
