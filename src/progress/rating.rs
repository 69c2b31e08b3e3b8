//! The player's Glicko-2 rating, worked out from the history.

use std::collections::BTreeSet;

use itertools::Itertools;
use jiff::Timestamp;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::puzzles::Listing;
use crate::engine::{Practice, Record, Rng, RunId, Seed, Status};
use crate::rules::{Mode, Series};

/// A newcomer begins among the easier puzzles, and a few tries move this far.
const START: Glicko2Rating = Glicko2Rating { rating: 1000.0, deviation: 300.0, volatility: 0.06 };
/// No run of misses takes a rating below this.
const FLOOR: f64 = 100.0;
const PUZZLE_DEVIATION: f64 = 100.0;
/// What a day without a rated puzzle adds to the square of the deviation. A settled deviation
/// doubles in about three months.
const VARIANCE_A_DAY: f64 = 120.0;
/// The next puzzle is one of so many that are nearest to the player's rating.
const NEAREST: usize = 12;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Standing {
    /// The rated tries, oldest first.
    pub tries: Vec<FirstTry>,
    /// The first tries that were practice by theme, oldest first.
    pub by_theme: Vec<Try>,
    /// The numbers of the puzzles in which a move has been made, in any finished or abandoned run.
    pub seen: BTreeSet<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FirstTry {
    pub run: RunId,
    pub puzzle: Listing,
    pub is_solved: bool,
    pub rating_before: i32,
    pub rating: i32,
    deviation: i32,
    date: Timestamp,
}

/// A finished try at a built-in puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Try {
    pub run: RunId,
    pub puzzle: Listing,
    pub series: Series,
    pub is_solved: bool,
    pub is_retry: bool,
    date: Timestamp,
}

impl Try {
    /// One that was abandoned is neither solved nor missed, so it is no try.
    pub fn of(run: &Record) -> Option<Self> {
        if run.practice != Some(Practice::Puzzle) || run.status == Status::Abandoned {
            return None;
        }
        let Mode::Puzzle(number, series) = Mode::read(&run.mode)? else { return None };
        Some(Self {
            run: run.id,
            puzzle: Listing::numbered(number).ok()?,
            series,
            is_solved: run.status == Status::Won,
            is_retry: run.is_retry,
            date: run.date,
        })
    }
}

/// The number of the puzzle that a run tried.
pub fn tried(run: &Record) -> Option<usize> {
    Try::of(run).map(|it| it.puzzle.number)
}

/// The number of the puzzle in which a run made a move.
fn touched(run: &Record) -> Option<usize> {
    if run.practice != Some(Practice::Puzzle) || run.moves == 0 {
        return None;
    }
    let Mode::Puzzle(number, _) = Mode::read(&run.mode)? else { return None };
    Some(number)
}

impl Standing {
    pub fn of(history: &[Record]) -> Self {
        let seen = history.iter().filter_map(touched).collect();
        let mut standing = Self { seen, ..Self::default() };
        let mut player = START;
        let tries = history.iter().filter_map(Try::of).filter(|it| !it.is_retry);
        for first in tries.unique_by(|it| it.puzzle.number) {
            match first.series {
                Series::Rated => player = standing.rate(player, first),
                Series::Theme => standing.by_theme.push(first),
                Series::Streak(_) | Series::Unrated => {}
            }
        }
        standing
    }

    /// Notes a try, and returns the player's rating after it.
    fn rate(&mut self, mut player: Glicko2Rating, first: Try) -> Glicko2Rating {
        let Try { run, puzzle, is_solved, date, .. } = first;
        if let Some(last) = self.tries.last() {
            player.deviation = grown(player.deviation, last.date, date);
        }
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let opponent =
            Glicko2Rating { rating: puzzle.rating.into(), deviation: PUZZLE_DEVIATION, ..START };
        let (mut after, _) = glicko2(&player, &opponent, &outcome, &Glicko2Config::new());
        after.rating = after.rating.max(FLOOR);
        self.tries.push(FirstTry {
            run,
            puzzle,
            is_solved,
            rating_before: rounded(player.rating),
            rating: rounded(after.rating),
            deviation: rounded(after.deviation),
            date,
        });
        after
    }

    pub fn rating(&self) -> i32 {
        self.tries.last().map_or(rounded(START.rating), |last| last.rating)
    }

    /// How unsure the rating is by now.
    pub fn deviation(&self, now: Timestamp) -> i32 {
        let since = |last: &FirstTry| grown(last.deviation.into(), last.date, now);
        rounded(self.tries.last().map_or(START.deviation, since))
    }

    /// One near the rating, which stays the same until it has been tried. Once all have been, it is
    /// any of the nearest.
    pub fn next_among(&self, puzzles: impl Iterator<Item = Listing>) -> Option<Listing> {
        let is_seen = |it: &Listing| self.seen.contains(&it.number);
        let distance = |it: &Listing| (is_seen(it), it.rating.abs_diff(self.rating()), it.number);
        let mut nearest = puzzles.k_smallest_by_key(NEAREST, distance).collect_vec();
        if !nearest.iter().all(is_seen) {
            nearest.retain(|it| !is_seen(it));
        }
        let seed = Seed(self.tries.last().map_or(0, |last| last.run.0));
        Rng::new(seed).pick(&nearest).copied()
    }
}

/// A deviation after the whole days between two times. It never passes a newcomer's.
fn grown(deviation: f64, from: Timestamp, to: Timestamp) -> f64 {
    let days = (to.duration_since(from).as_hours() / 24).max(0) as f64;
    (deviation * deviation + VARIANCE_A_DAY * days).sqrt().min(START.deviation)
}

fn rounded(number: f64) -> i32 {
    number.round() as i32
}
