//! What a player of Scoundrel comes back for: stakes, puzzles, the daily deal, reviews and feats.
//! `Progress` is how far they have come in each. The pages that show them are in `pages`.

pub mod accuracy;
pub mod aftermath;
pub mod daily;
pub mod daily_puzzle;
pub mod delves;
pub mod feats;
pub mod lessons;
pub mod mistakes;
pub mod modes;
pub mod pick;
pub mod puzzles;
pub mod rating;
pub mod recap;
pub mod review;
pub mod skill;
pub mod stakes;
pub mod streak;
pub mod themes;
use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::engine::{Game, Record, Rng, Run, RunId, Seed, joined};
use crate::progress::delves::Delves;
use crate::progress::feats::{FEATS, Feat, Story, Test, Totals};
use crate::progress::puzzles::Puzzle;
use crate::progress::rating::{Standing, tried};
use crate::progress::stakes::{Ladder, highest_won};
use crate::rules::Dungeon;

/// The default is not knowing yet.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The version of the feats.
    version: u32,
    /// How many records the feats were worked out from, and a digest of those.
    counted: usize,
    digest: RunId,
    /// By name.
    feats: BTreeMap<String, Earned>,
    /// The highest one won, and the run that first won it.
    stake: Option<(usize, RunId)>,
    pub puzzle_rating: Option<i32>,
    /// The games in which a run has been finished.
    pub played: BTreeSet<Game>,
    /// The days whose deal has been tried, and those whose puzzle has.
    pub daily_deals: BTreeSet<Date>,
    pub daily_puzzles: BTreeSet<Date>,
    #[serde(default)]
    pub delves: Delves,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Earned {
    run: RunId,
    pub date: Timestamp,
}

impl Progress {
    /// Whether it has been worked out, and with today's feats.
    pub fn is_known(&self) -> bool {
        self.version == feats::VERSION
    }

    /// The progress of a history. Going over the moves of games is slow, so the feats are kept if the
    /// history begins with exactly the runs and journals that they came from.
    pub fn updated(
        &self,
        history: &[Record],
        has_journal: impl Fn(&Record) -> bool,
        load: impl Fn(&Record) -> Option<Run<Dungeon>>,
    ) -> Self {
        let digest = |runs: &[Record]| {
            let of_run = |run| [run_digest(run), u64::from(has_journal(run))];
            RunId(Rng::stream(Seed(0), &runs.iter().flat_map(of_run).collect::<Vec<_>>()).number())
        };
        let is_kept = self.is_known()
            && history.get(..self.counted).is_some_and(|runs| digest(runs) == self.digest);
        let (mut feats, counted) =
            if is_kept { (self.feats.clone(), self.counted) } else { Default::default() };
        let mut totals = Totals::default();
        // A journal that cannot be read may be one that is still being copied here.
        let mut is_complete = true;
        for (at, run) in history.iter().enumerate() {
            let counts = totals.add(run);
            if at < counted {
                continue;
            }
            let mut story = None;
            if counts && has_journal(run) {
                story = load(run).as_ref().and_then(Story::of);
                is_complete &= story.is_some();
            }
            for feat in &FEATS {
                let is_earned = || match feat.test {
                    Test::Totals(test) => test(&totals),
                    Test::Game(test) => story.as_ref().is_some_and(test),
                };
                if !feats.contains_key(feat.name) && is_earned() {
                    feats.insert(feat.name.to_owned(), Earned { run: run.id, date: run.date });
                }
            }
        }
        let day_of_daily_puzzle = |run: &Record| {
            let (number, day) = (tried(run)?, run.day(&TimeZone::UTC));
            (Puzzle::daily_number(day) == number).then_some(day)
        };
        Self {
            version: feats::VERSION,
            counted: history.len(),
            digest: if is_complete { digest(history) } else { RunId::default() },
            feats,
            stake: highest_won(history).map(|(number, run)| (number, run.id)),
            puzzle_rating: Standing::of(history).tries.last().map(|last| last.rating),
            played: history.iter().map(|run| run.game).collect(),
            daily_deals: history.iter().filter_map(daily::day_counted).collect(),
            daily_puzzles: history.iter().filter_map(day_of_daily_puzzle).collect(),
            delves: Delves::of(history),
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
            let ladder = Ladder::built_in();
            let next = ladder.get(number.checked_add(1)?).ok()?;
            Some(format!("Stake {} is unlocked: {}.", next.number, ladder.hardship(next)))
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

/// Changes with anything in a record that a feat could depend on.
fn run_digest(run: &Record) -> u64 {
    let practice = run.practice.map_or(0, |why| why as u64 + 1);
    Rng::stream(Seed(run.result_id().0), &[practice, run.date.as_second() as u64]).number()
}
