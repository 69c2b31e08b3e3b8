//! Computer players of Scoundrel.

#![warn(missing_docs)]

pub mod evaluation;
mod greedy;
mod student;

pub use greedy::greedy;
pub(crate) use student::points as student_points;
pub use student::student;

use crate::coach::Coach;
use crate::rules::{Move, View};

/// A computer player. Any `FnMut(&View) -> Move` is one. [`evaluate`](crate::evaluate) measures it.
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
