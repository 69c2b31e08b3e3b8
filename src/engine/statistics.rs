//! What the history adds up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::record::Record;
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
    /// A run in a mode that cannot be won says nothing about a streak.
    pub fn of<'a>(
        history: impl IntoIterator<Item = &'a Record>,
        can_be_won: impl Fn(&Record) -> bool,
    ) -> Self {
        let mut sum = Self::default();
        let mut deaths = BTreeMap::<&str, usize>::new();
        for record in history {
            if let Some(why) = record.practice {
                sum.practice += 1;
                // Otherwise an undo would save the streak from any run that was going badly.
                if why.began_ranked() && can_be_won(record) {
                    sum.streak = 0;
                }
                continue;
            }
            let won = record.status == Status::Won;
            sum.runs += 1;
            sum.wins += usize::from(won);
            if can_be_won(record) {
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

    pub fn win_percent(&self) -> usize {
        (self.wins * 100 + self.runs / 2).checked_div(self.runs).unwrap_or(0)
    }
}
