//! A run's id, and the line that it leaves in the history.

use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, IntoStaticStr, VariantArray};

use super::game_id::GameId;
use super::json::Json;
use super::rng::Seed;
use super::rules::Status;
use super::text::cleaned;

/// A number and nothing else, so that no file can make an id that is a path.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct RunId(pub u64);

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for RunId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// Why a run stays out of the high scores.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Display, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Practice {
    Chosen,
    Repeat,
    Tutorial,
    Content,
    Undo,
    Hint,
    Locked,
    Puzzle,
    Friend,
}

impl Practice {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Chosen => "the deal was chosen",
            Self::Repeat => "the deal had been played before",
            Self::Tutorial => "it was the tutorial or a lesson",
            Self::Content => "the tables were edited",
            Self::Undo => "a move was taken back",
            Self::Hint => "a hint was taken",
            Self::Locked => "the stake was still locked",
            Self::Puzzle => "it was a puzzle",
            Self::Friend => "two people played",
        }
    }

    /// Whether a run like this counted when it began.
    pub fn began_ranked(self) -> bool {
        matches!(self, Self::Undo | Self::Hint)
    }
}

/// A finished run, in short.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub format: u32,
    pub id: RunId,
    pub game: GameId,
    #[serde(deserialize_with = "cleaned")]
    pub mode: String,
    #[serde(deserialize_with = "cleaned")]
    pub name: String,
    pub status: Status,
    pub score: i64,
    pub date: Timestamp,
    pub millis: u64,
    pub moves: usize,
    pub seed: Seed,
    pub practice: Option<Practice>,
    pub daily: Option<Date>,
    /// What killed the player. Empty if nothing did.
    #[serde(default, deserialize_with = "cleaned")]
    pub cause: String,
    /// What the run adds to its campaign.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub haul: Option<Json>,
}

impl Record {
    pub const FORMAT: u32 = 1;

    pub fn day(&self, zone: &TimeZone) -> Date {
        zone.to_datetime(self.date).date()
    }

    /// What sets it apart from an ordinary run.
    pub fn note(&self) -> &'static str {
        match (self.practice, self.daily) {
            (Some(Practice::Puzzle), _) => "puzzle",
            (Some(_), _) => "practice",
            (None, Some(_)) => "daily",
            (None, None) => "",
        }
    }

    pub fn is_ranked(&self) -> bool {
        self.practice.is_none() && self.status != Status::Abandoned
    }
}
