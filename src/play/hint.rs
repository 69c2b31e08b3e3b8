//! Advice on one position.

use std::fmt::Display;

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

/// The same reason as a hint's words, in parts that a board can place.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Explanation {
    /// The moves that are planned after the best one.
    pub then: String,
    /// A label, and what the best move and a worse one lead to. The first row names the two.
    pub rows: Vec<(&'static str, [String; 2])>,
    /// The weightiest first.
    pub sentences: Vec<String>,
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
