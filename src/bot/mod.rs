//! Computer players of Scoundrel, and how to measure one over many games.

#[cfg(feature = "app")]
pub mod players;
#[cfg(feature = "app")]
mod simple;

use std::fmt;

use crate::coach::Coach;
use crate::engine::interval;
use crate::rules::{Dungeon, Move, Outcome, Refusal, Setup, View};

#[cfg(feature = "app")]
pub use self::simple::{card_worth, greedy, rule_of_thumb, student, student_points};

/// A computer player. Any `FnMut(&View) -> Move` is one. [`evaluate`] measures it.
pub trait Bot {
    /// Chooses one of [`View::legal_moves`]. Call it only while the game is not over.
    fn choose(&mut self, view: &View) -> Move;
}

impl<F: FnMut(&View) -> Move> Bot for F {
    fn choose(&mut self, view: &View) -> Move {
        self(view)
    }
}

/// Makes the move that it advises. A finished game gets a skip, which the rules refuse.
impl Bot for Coach {
    fn choose(&mut self, view: &View) -> Move {
        self.best_move(view).unwrap_or(Move::Skip)
    }
}

/// Only an endless game can last this long.
const MAX_MOVES: usize = 20_000;

/// The results of [`evaluate`]. It prints as one line.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evaluation {
    /// The number of games played.
    pub games: usize,
    /// The number of games won. An endless game is never won.
    pub wins: usize,
    /// The number of endless games that were stopped at the move limit.
    pub unfinished: usize,
    /// The sum of the scores. An unfinished game scores the monsters slain so far.
    pub total_score: i64,
}

/// A bot chose a move that the rules refuse.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the bot chose `{mv}` as move {number} of seed {seed}: {refusal}")]
#[non_exhaustive]
pub struct IllegalMove {
    /// The seed of the game.
    pub seed: u64,
    /// The number of the move, from 1.
    pub number: usize,
    /// The move.
    pub mv: Move,
    /// Why it was refused.
    pub refusal: Refusal,
}

/// Has a bot play one game for each seed, in order. An endless game is stopped after 20,000 moves.
/// The first illegal move ends the evaluation with an error.
pub fn evaluate(
    bot: &mut (impl Bot + ?Sized),
    setup: &Setup,
    seeds: impl IntoIterator<Item = u64>,
) -> Result<Evaluation, IllegalMove> {
    let mut results = Evaluation::default();
    for seed in seeds {
        let mut dungeon = Dungeon::new(setup, seed);
        let mut number = 0;
        while dungeon.outcome().is_none() && number < MAX_MOVES {
            number += 1;
            let mv = bot.choose(&View::from(&dungeon));
            (dungeon, _) =
                dungeon.play(mv).map_err(|refusal| IllegalMove { seed, number, mv, refusal })?;
        }
        results.games += 1;
        results.wins += usize::from(dungeon.outcome() == Some(Outcome::Won));
        results.unfinished += usize::from(dungeon.outcome().is_none());
        results.total_score += dungeon.score().unwrap_or(dungeon.slain_total().into());
    }
    Ok(results)
}

impl Evaluation {
    /// The share of the games won, from 0 to 1. It is 0 if there were no games.
    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// The two ends of Wilson's 95% interval for the win rate. It is 0 to 1 if there were no games.
    pub fn interval(&self) -> (f64, f64) {
        if self.games == 0 { (0.0, 1.0) } else { interval(self.wins, self.games) }
    }

    /// The mean score of all the games. It is 0 if there were none.
    pub fn mean_score(&self) -> f64 {
        self.total_score as f64 / self.games.max(1) as f64
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = self.interval();
        write!(f, "won {} of {}: {:.1}%", self.wins, self.games, self.win_rate() * 100.0)?;
        write!(f, " (95% interval {:.1} to {:.1})", low * 100.0, high * 100.0)?;
        write!(f, ", mean score {:.1}", self.mean_score())?;
        if self.unfinished > 0 {
            write!(f, ", {} unfinished", self.unfinished)?;
        }
        Ok(())
    }
}
