//! A run as it is stored. This form is the same for every game.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::content::Content;
use super::record::{Json, Record, RunId};
use super::rng::Seed;
use super::rules::{Game, Practice, Rules};
use super::text::cleaned;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Journal {
    pub header: Header,
    pub content: Arc<Content>,
    pub entries: Vec<Entry>,
}

/// The first line: all that was settled before the first move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    pub id: RunId,
    pub game: Game,
    pub setup: Json,
    pub seed: Seed,
    pub rules_version: u32,
    /// The hash of the content tables, if the run needs any.
    pub content: Option<String>,
    #[serde(deserialize_with = "cleaned")]
    pub name: String,
    pub started: Timestamp,
    pub practice: Option<Practice>,
    pub daily: Option<Date>,
    /// Whether the player knew the deal from an earlier try, so that it is never the first.
    #[serde(default, rename = "retry", skip_serializing_if = "std::ops::Not::not")]
    pub is_retry: bool,
}

impl Header {
    pub const FORMAT: u32 = 1;
    /// Games change by their tables, which a run carries with it, so this has never had to rise.
    pub const RULES_VERSION: u32 = 1;

    /// For a run that belongs to nobody's history.
    pub fn unstored<R: Rules>(setup: &R::Setup, seed: Seed, content: &Content) -> Self {
        Self {
            format: Self::FORMAT,
            id: RunId(seed.0),
            game: R::game(setup),
            setup: Json::of(setup),
            seed,
            rules_version: Self::RULES_VERSION,
            content: content.hash(),
            name: String::new(),
            started: Timestamp::UNIX_EPOCH,
            practice: Some(Practice::Chosen),
            daily: None,
            is_retry: false,
        }
    }

    pub fn slot(&self) -> Slot {
        match (self.practice, self.daily) {
            (Some(Practice::Tutorial), _) => Slot::Tutorial,
            (Some(Practice::Puzzle), _) => Slot::Puzzle(self.setup.clone(), self.seed),
            (Some(_), _) => Slot::Practice(self.game),
            (None, Some(_)) => Slot::Daily(self.game),
            (None, None) => Slot::Ranked(self.game),
        }
    }
}

/// Each slot has its own unfinished run, so that practice never threatens a real one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Slot {
    Ranked(Game),
    Practice(Game),
    Daily(Game),
    Tutorial,
    /// Each puzzle has its own.
    Puzzle(Json, Seed),
}

/// Any later line. `millis` is the run's clock.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    Move {
        text: String,
        millis: u64,
    },
    Undo {
        millis: u64,
    },
    /// The state after this many moves, under the name of its game.
    Checkpoint {
        moves: usize,
        state: BTreeMap<Game, Json>,
    },
    Practice(Practice),
    Name(#[serde(deserialize_with = "cleaned")] String),
    /// The player left. The start menu reads this line alone.
    Rest {
        millis: u64,
        #[serde(deserialize_with = "cleaned")]
        whereabouts: String,
    },
    End(Box<Record>),
}
