//! How far the player has come, all of it worked out from the history.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::feats::{self, FEATS, Feat, Story, Test, Totals};
use super::puzzles::collection::Puzzle;
use super::puzzles::rating::{Standing, tried};
use super::stakes::ladder::{Ladder, highest_won};
use crate::engine::{Json, Record, Run, RunId, joined};
use crate::rules::Dungeon;
use crate::shell::Session;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The version of the feats.
    version: u32,
    /// How many records have been gone over, and the last of them.
    counted: usize,
    last: Option<RunId>,
    /// By name.
    feats: BTreeMap<String, Earned>,
    /// The highest one won, and the run that first won it.
    stake: Option<(usize, RunId)>,
    pub puzzle_rating: Option<i32>,
    pub last_daily_deal: Option<Date>,
    pub last_daily_puzzle: Option<Date>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Earned {
    run: RunId,
    pub date: Timestamp,
}

impl Progress {
    pub fn of(session: &Session) -> Self {
        Self::read(session.progress.as_ref())
    }

    pub fn read(stored: Option<&Json>) -> Self {
        let progress = stored.and_then(|json| json.read::<Self>().ok());
        progress.filter(|it| it.version == feats::VERSION).unwrap_or_default()
    }

    /// Only the games that have ended since it was last worked out have their moves gone over.
    pub fn updated(
        &self,
        history: &[Record],
        load: impl Fn(RunId) -> Option<Run<Dungeon>>,
    ) -> Self {
        if history.is_empty() {
            return Self::default();
        }
        let id_at = |count: usize| Some(history.get(count.checked_sub(1)?)?.id);
        let known =
            Some(self).filter(|it| id_at(it.counted) == it.last).cloned().unwrap_or_default();
        let mut feats = known.feats;
        let mut totals = Totals::default();
        for (at, run) in history.iter().enumerate() {
            let counts = totals.add(run);
            if at < known.counted {
                continue;
            }
            let story = counts.then(|| Story::of(&load(run.id)?)).flatten();
            let is_earned = |feat: &&Feat| match feat.test {
                _ if feats.contains_key(feat.name) => false,
                Test::Totals(test) => test(&totals),
                Test::Game(test) => story.as_ref().is_some_and(test),
            };
            let new: Vec<_> = FEATS.iter().filter(is_earned).collect();
            let earned = Earned { run: run.id, date: run.date };
            feats.extend(new.into_iter().map(|feat| (feat.name.to_owned(), earned)));
        }
        let as_daily_puzzle = |run: &Record| {
            let number = tried(run)?;
            Some(run.day(&TimeZone::UTC)).filter(|&day| Puzzle::daily_number(day) == number)
        };
        Self {
            version: feats::VERSION,
            counted: history.len(),
            last: id_at(history.len()),
            feats,
            stake: highest_won(history).map(|(number, run)| (number, run.id)),
            puzzle_rating: Standing::of(history).tries.last().map(|last| last.rating),
            last_daily_deal: history.iter().filter_map(|run| run.daily).max(),
            last_daily_puzzle: history.iter().rev().find_map(as_daily_puzzle),
        }
    }

    pub fn stakes_won(&self) -> usize {
        self.stake.map_or(0, |(number, _)| number)
    }

    pub fn earned(&self, feat: &Feat) -> Option<Earned> {
        self.feats.get(feat.name).copied()
    }

    /// What a run unlocked and earned, in sentences.
    pub fn honours(&self, run: RunId) -> Vec<String> {
        let unlocked = self.stake.filter(|&(_, by)| by == run).and_then(|(number, _)| {
            let next = Ladder::built_in().get(number.checked_add(1)?).ok()?.clone();
            Some(format!("Stake {} is unlocked: {}.", next.number, next.name))
        });
        let is_new = |feat: &&Feat| self.earned(feat).is_some_and(|earned| earned.run == run);
        let feats = match FEATS.iter().filter(is_new).collect::<Vec<_>>()[..] {
            [] => None,
            [feat] => Some(format!("New feat, {}: {}.", feat.name, feat.task)),
            ref all => Some(format!("New feats: {}.", joined(all.iter().map(|it| it.name), ", "))),
        };
        unlocked.into_iter().chain(feats).collect()
    }
}
