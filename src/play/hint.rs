//! Advice on one position.

use std::fmt::Display;

pub use crate::coach::Explanation;
use crate::engine::{Chance, joined};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint<Move> {
    pub best: Move,
    /// What to do and why.
    pub words: String,
    /// The chance of winning after each move. Empty where no true figure can be given.
    pub chances: Vec<(Move, Chance)>,
    pub explanation: Explanation,
}

impl<Move: PartialEq> Hint<Move> {
    /// With no chances, and no parts for the board to place.
    pub fn in_words(best: Move, words: String) -> Self {
        Self { best, words, chances: Vec::new(), explanation: Explanation::default() }
    }

    pub fn chance(&self, mv: Move) -> Option<Chance> {
        self.chances.iter().find(|(other, _)| *other == mv).map(|&(_, chance)| chance)
    }

    /// As plain mode tells it.
    pub fn line(&self) -> String
    where
        Move: Display,
    {
        let chances =
            joined(self.chances.iter().map(|(mv, chance)| format!("{mv} {chance}")), ", ");
        let label = if chances.is_empty() { "" } else { " Chances: " };
        format!("{} Type {}.{label}{chances}", self.words, self.best)
    }
}
