//! What the history adds up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::any::GameId;
use super::record::{Practice, Record};
use super::rules::Status;

const SCORES_KEPT: usize = 100;

/// Practice is counted, and otherwise left out.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Statistics {
    pub runs: usize,
    pub wins: usize,
    pub abandoned: usize,
    pub practice: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub best_score: Option<i64>,
    /// Of the latest runs that were played to the end, oldest first.
    pub scores: Vec<Score>,
    /// The deadliest first.
    pub killers: Vec<Killer>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Score {
    pub score: i64,
    pub won: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Killer {
    pub cause: String,
    pub deaths: usize,
}

impl Statistics {
    pub fn of<'a>(history: impl IntoIterator<Item = &'a Record>) -> Self {
        let (mut sum, mut deaths) = (Self::default(), BTreeMap::<&str, usize>::new());
        for record in history {
            if let Some(why) = record.practice {
                sum.practice += 1;
                // Or an undo would be a way out of any run that was going badly.
                if Practice::began_in_earnest(why) && record.can_be_won() {
                    sum.streak = 0;
                }
                continue;
            }
            let won = record.status == Status::Won;
            sum.runs += 1;
            sum.wins += usize::from(won);
            if record.can_be_won() {
                sum.streak = if won { sum.streak + 1 } else { 0 };
            }
            sum.best_streak = sum.best_streak.max(sum.streak);
            if record.status == Status::Abandoned {
                sum.abandoned += 1;
            } else {
                sum.best_score = sum.best_score.max(Some(record.score));
                sum.scores.push(Score { score: record.score, won });
            }
            if !record.cause.is_empty() {
                *deaths.entry(&record.cause).or_default() += 1;
            }
        }
        sum.scores.drain(..sum.scores.len().saturating_sub(SCORES_KEPT));
        sum.killers = deaths
            .into_iter()
            .map(|(cause, deaths)| Killer { cause: cause.into(), deaths })
            .collect();
        sum.killers.sort_by_key(|killer| Reverse(killer.deaths));
        sum
    }

    /// Scores of different modes do not compare, so each has its own.
    pub fn by_mode(history: &[Record]) -> BTreeMap<(GameId, &str), Self> {
        let mut modes = BTreeMap::<_, Vec<_>>::new();
        for record in history {
            modes.entry((record.game, record.mode.as_str())).or_default().push(record);
        }
        modes.into_iter().map(|(mode, records)| (mode, Self::of(records))).collect()
    }

    pub fn win_percent(&self) -> usize {
        (self.wins * 100 + self.runs / 2).checked_div(self.runs).unwrap_or(0)
    }
}
