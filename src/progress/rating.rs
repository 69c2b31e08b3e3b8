//! The player's Glicko-2 rating, worked out from the history.

use std::collections::BTreeSet;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::puzzles::Puzzle;
use crate::engine::{Practice, Record, Rng, RunId, Seed, Status};
use crate::rules::Mode;

/// A newcomer begins among the easier puzzles, and a few tries move this far.
const START: Glicko2Rating = Glicko2Rating { rating: 1000.0, deviation: 300.0, volatility: 0.06 };
const PUZZLE_DEVIATION: f64 = 100.0;
/// The next puzzle is one of so many that are nearest to the player's rating.
const NEAREST: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standing {
    /// The first try of each puzzle, oldest first.
    pub tries: Vec<FirstTry>,
    /// The numbers of the puzzles that have been tried, whether or not that was rated.
    pub seen: BTreeSet<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FirstTry {
    pub run: RunId,
    pub puzzle: &'static Puzzle,
    pub is_solved: bool,
    pub rating_before: i32,
    pub rating: i32,
}

/// The number of the puzzle that a run tried. One that was left unfinished told the player nothing
/// but that their moves were right, so it is no try.
pub fn tried(run: &Record) -> Option<usize> {
    if run.practice != Some(Practice::Puzzle) || run.status == Status::Abandoned {
        return None;
    }
    match Mode::read(&run.mode)? {
        Mode::Puzzle(number) => Some(number),
        Mode::Chosen(_) | Mode::Stake(_) | Mode::Mistake(_) => None,
    }
}

impl Standing {
    pub fn of(history: &[Record]) -> Self {
        let mut standing =
            Self { tries: Vec::new(), seen: history.iter().filter_map(tried).collect() };
        let mut rated = BTreeSet::new();
        let mut player = START;
        for run in history.iter().filter(|run| !run.is_retry) {
            let Some(Ok(puzzle)) = tried(run).map(Puzzle::numbered) else { continue };
            if !rated.insert(puzzle.number) {
                continue;
            }
            let is_solved = run.status == Status::Won;
            let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
            let opponent = Glicko2Rating {
                rating: puzzle.rating.into(),
                deviation: PUZZLE_DEVIATION,
                ..START
            };
            let rating_before = rounded(player);
            (player, _) = glicko2(&player, &opponent, &outcome, &Glicko2Config::new());
            standing.tries.push(FirstTry {
                run: run.id,
                puzzle,
                is_solved,
                rating_before,
                rating: rounded(player),
            });
        }
        standing
    }

    pub fn rating(&self) -> i32 {
        self.tries.last().map_or(rounded(START), |last| last.rating)
    }

    /// The same one until it has been tried. Once all have been, it is the nearest.
    pub fn next_puzzle(&self) -> &'static Puzzle {
        let mut all: Vec<_> = Puzzle::all().iter().collect();
        all.sort_by_key(|it| (self.seen.contains(&it.number), it.rating.abs_diff(self.rating())));
        let untried = all.iter().filter(|it| !self.seen.contains(&it.number)).count();
        let seed = Seed(self.tries.last().map_or(0, |last| last.run.0));
        all[Rng::new(seed).below(untried.min(NEAREST))]
    }
}

fn rounded(player: Glicko2Rating) -> i32 {
    player.rating.round() as i32
}
