//! The streak: puzzles that get harder until the first miss. Each try's record names its step, so
//! the streak and its best are worked out from the history.

use std::collections::BTreeSet;
use std::ops::Range;

use itertools::Itertools;

use super::puzzles::Listing;
use super::rating::Try;
use crate::engine::{Record, Rng, RunId, Seed};
use crate::rules::Series;

const FIRST_RATING: i32 = 700;
/// Each step draws from the next so many rating points.
const RISE: i32 = 75;
/// Few puzzles are harder than this step's, so later steps stay there.
const HARDEST_STEP: usize = 24;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Streak {
    pub best: usize,
    /// The lengths of the streaks that have had no miss, the latest last. There is more than one
    /// only where data folders have been merged.
    unbroken: Vec<usize>,
    latest: Option<Step>,
}

/// A try that counted for a streak.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Step {
    run: RunId,
    outcome: Outcome,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Longer,
    NewBest,
    /// After so many were solved.
    Ended(usize),
}

impl Streak {
    pub fn of(history: &[Record]) -> Self {
        let mut streak = Self::default();
        for it in history.iter().filter_map(Try::of).filter(|it| !it.is_retry) {
            if let Series::Streak(step) = it.series
                && let Some(outcome) = streak.take_step(step, it.is_solved)
            {
                streak.latest = Some(Step { run: it.run, outcome });
            }
        }
        streak
    }

    /// A step counts only if a streak has come up to it. So a second window cannot take back a miss.
    fn take_step(&mut self, step: usize, is_solved: bool) -> Option<Outcome> {
        let solved_before = step.checked_sub(1)?;
        if solved_before > 0 {
            let at = self.unbroken.iter().rposition(|&length| length == solved_before)?;
            self.unbroken.remove(at);
        }
        if !is_solved {
            return Some(Outcome::Ended(solved_before));
        }
        self.unbroken.push(step);
        let outcome = if step > self.best { Outcome::NewBest } else { Outcome::Longer };
        self.best = self.best.max(step);
        Some(outcome)
    }

    /// How many have been solved since the last miss.
    pub fn length(&self) -> usize {
        self.unbroken.last().copied().unwrap_or(0)
    }

    pub fn next_step(&self) -> usize {
        self.length() + 1
    }

    /// What a run did to the streak, if it is the latest that counted.
    pub fn outcome_of(&self, run: RunId) -> Option<Outcome> {
        self.latest.filter(|step| step.run == run).map(|step| step.outcome)
    }

    /// The same one until it has been tried, so that leaving a hard puzzle does not bring another.
    /// Once a step's own puzzles have all been seen, it takes the nearest that has not.
    pub fn next_puzzle(&self, seen: &BTreeSet<usize>) -> Option<Listing> {
        let ratings = ratings_of(self.next_step());
        let seed = Seed(self.latest.map_or(0, |step| step.run.0));
        let lot = |it: &Listing| Rng::stream(seed, &[it.number as u64]).number();
        let distance = |it: &Listing| {
            let nearest = it.rating.clamp(ratings.start, ratings.end - 1);
            (seen.contains(&it.number), it.rating.abs_diff(nearest))
        };
        Listing::for_practice().min_set_by_key(distance).into_iter().min_by_key(lot)
    }
}

fn ratings_of(step: usize) -> Range<i32> {
    let lowest = FIRST_RATING + RISE * (step.min(HARDEST_STEP) as i32 - 1);
    lowest..lowest + RISE
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_whose_puzzles_have_all_been_seen_takes_an_unseen_one() {
        let own = Listing::all().filter(|it| ratings_of(1).contains(&it.rating));
        let seen = own.map(|it| it.number).collect();
        let next = Streak::default().next_puzzle(&seen).unwrap();
        assert!(ratings_of(2).contains(&next.rating), "{next:?}");
    }

    #[test]
    fn every_step_has_puzzles_for_many_streaks() {
        for step in 1..=HARDEST_STEP + 1 {
            let ratings = ratings_of(step);
            let puzzles = Listing::for_practice().filter(|it| ratings.contains(&it.rating));
            assert!(puzzles.count() >= 50, "step {step}");
        }
    }
}
