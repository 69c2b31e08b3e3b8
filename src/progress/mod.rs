//! What a player of Scoundrel comes back for: stakes, puzzles, the daily deal, reviews and feats.
//! `Progress` is how far they have come in each. The pages that show them are in `pages`.

pub mod daily;
pub mod feats;
pub mod lessons;
pub mod mistakes;
pub mod modes;
pub mod puzzles;
pub mod rating;
pub mod recap;
pub mod review;
pub mod skill;
pub mod stakes;
use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::engine::{Record, Run, RunId, joined};
use crate::progress::feats::{FEATS, Feat, Story, Test, Totals};
use crate::progress::puzzles::Puzzle;
use crate::progress::rating::{Standing, tried};
use crate::progress::stakes::{Ladder, highest_won};
use crate::rules::Dungeon;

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
    /// Whether it was worked out with today's feats.
    pub fn is_current(&self) -> bool {
        self.version == feats::VERSION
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
