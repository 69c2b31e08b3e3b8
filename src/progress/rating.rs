//! The player's Glicko-2 rating, worked out from the history.

use std::collections::BTreeSet;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::puzzles::Puzzle;
use crate::engine::{Game, Record, Rng, RunId, Seed, Status};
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
    let is_try = run.game == Game::Scoundrel && run.status != Status::Abandoned;
    match Mode::read(&run.mode).filter(|_| is_try)? {
        Mode::Puzzle(number) => Some(number),
        Mode::Chosen(_) | Mode::Stake(_) | Mode::Mistake(_) => None,
    }
}

impl Standing {
    pub fn of(history: &[Record]) -> Self {
        let mut seen = BTreeSet::new();
        let mut player = START;
        let first_try = |run: &Record| {
            let puzzle =
                Puzzle::numbered(tried(run).filter(|&number| seen.insert(number))?).ok()?;
            let is_solved = run.status == Status::Won;
            let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
            let opponent = Glicko2Rating {
                rating: puzzle.rating.into(),
                deviation: PUZZLE_DEVIATION,
                ..START
            };
            let rating_before = rounded(player);
            (player, _) = glicko2(&player, &opponent, &outcome, &Glicko2Config::new());
            Some(FirstTry {
                run: run.id,
                puzzle,
                is_solved,
                rating_before,
                rating: rounded(player),
            })
        };
        Self { tries: history.iter().filter_map(first_try).collect() }
    }

    pub fn rating(&self) -> i32 {
        self.tries.last().map_or(rounded(START), |last| last.rating)
    }

    /// The same one until it has been tried. Once all have been, it is the nearest.
    pub fn next_puzzle(&self) -> &'static Puzzle {
        let tried: BTreeSet<_> = self.tries.iter().map(|it| it.puzzle.number).collect();
        let mut all: Vec<_> = Puzzle::all().iter().collect();
        all.sort_by_key(|it| (tried.contains(&it.number), it.rating.abs_diff(self.rating())));
        let untried = all.len() - tried.len();
        let seed = Seed(self.tries.last().map_or(0, |last| last.run.0));
        all[Rng::new(seed).below(untried.min(NEAREST))]
    }
}

fn rounded(player: Glicko2Rating) -> i32 {
    player.rating.round() as i32
}
