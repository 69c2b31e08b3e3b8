//! The lines of a run's journal.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::any::{AnySaved, AnySetup, GameId};
use super::content::Content;
use super::record::{Practice, Record, RunId};
use super::rng::Seed;
use super::text::cleaned;

/// The first line: all that was settled before the first move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    pub id: RunId,
    #[serde(flatten)]
    pub setup: AnySetup,
    pub seed: Seed,
    pub rules_version: u32,
    /// The hash of the content tables, if the run needs any.
    pub content: Option<String>,
    #[serde(deserialize_with = "cleaned")]
    pub name: String,
    pub started: Timestamp,
    pub practice: Option<Practice>,
    pub daily: Option<Date>,
}

impl Header {
    pub const FORMAT: u32 = 1;

    /// For a run that belongs to nobody's history.
    pub fn unstored(setup: AnySetup, seed: Seed, content: &Content) -> Self {
        Self {
            format: Self::FORMAT,
            id: RunId(seed.0),
            rules_version: setup.game().rules_version(),
            setup,
            seed,
            content: content.hash(),
            name: String::new(),
            started: Timestamp::UNIX_EPOCH,
            practice: Some(Practice::Chosen),
            daily: None,
        }
    }

    /// Names the deal. A daily deal's seed is kept back, since it would spoil the day.
    pub fn deal(&self) -> String {
        match (self.daily, &self.setup) {
            (Some(date), _) => format!("daily {date}"),
            (None, setup) if setup.is_stacked() => "set deck".to_owned(),
            (None, _) => format!("seed {}", self.seed),
        }
    }

    /// The campaign that this run pays into. Edited tables have their own; other practice never pays.
    pub fn campaign(&self) -> Option<&str> {
        match (&self.setup, self.practice) {
            (AnySetup::Expedition(setup), None | Some(Practice::Content)) => {
                setup.campaign.as_deref()
            }
            _ => None,
        }
    }

    pub fn slot(&self) -> Slot {
        match (self.practice, self.daily) {
            (Some(Practice::Tutorial), _) => Slot::Tutorial,
            (Some(_), _) => Slot::Practice(self.setup.game()),
            (None, Some(_)) => Slot::Daily,
            (None, None) => Slot::Earnest(self.setup.game()),
        }
    }
}

/// Each slot has its own unfinished run, so that practice never threatens a real one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Earnest(GameId),
    Practice(GameId),
    Daily,
    Tutorial,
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
    /// The state after this many moves.
    Checkpoint {
        moves: usize,
        state: Box<AnySaved>,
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
