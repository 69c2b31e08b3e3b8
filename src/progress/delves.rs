//! How far a player has come in Delve, from which its heroes, wares and depths are unlocked.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::engine::{Game, Practice, Record, Status};

/// What a run's record keeps of it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Descent {
    pub hero: String,
    pub depth: usize,
    pub floors: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Delves {
    /// Cleared in all runs together, practice too.
    pub floors: usize,
    /// By hero: the deepest that a ranked run has won.
    pub deepest: BTreeMap<String, usize>,
    /// The score of each day's first try.
    pub daily: BTreeMap<Date, i64>,
}

impl Delves {
    pub fn of(history: &[Record]) -> Self {
        let mut delves = Self::default();
        for record in history.iter().filter(|record| record.game == Game::Delve) {
            delves.add(record);
        }
        delves
    }

    pub fn add(&mut self, record: &Record) {
        let Some(Ok(descent)) = record.haul.as_ref().map(|haul| haul.read::<Descent>()) else {
            return;
        };
        if record.practice == Some(Practice::Content) {
            return;
        }
        self.floors = self.floors.saturating_add(descent.floors);
        if record.status == Status::Won && record.is_ranked() {
            let deepest = self.deepest.entry(descent.hero).or_default();
            *deepest = descent.depth.max(*deepest);
        }
        if let Some(date) = record.daily
            && record.practice.is_none_or(Practice::began_ranked)
        {
            self.daily.entry(date).or_insert(record.score);
        }
    }

    /// A win with any hero opens the next depth for all of them.
    pub fn deepest_won(&self) -> usize {
        self.deepest.values().copied().max().unwrap_or(0)
    }
}
