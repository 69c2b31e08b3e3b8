//! Advice on one position.

use std::fmt::Display;

use crate::coach::{Advice, Coach, Explanation, Reason};
use crate::engine::{Chance, joined};
use crate::rules::{Dungeon, Move, View};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint<M> {
    pub best: M,
    /// What to do and why.
    pub words: String,
    /// The chance of winning after each move. Empty where no true figure can be given.
    pub chances: Vec<(M, Chance)>,
    pub explanation: Explanation,
}

impl<M: PartialEq> Hint<M> {
    /// With no chances, and no parts for the board to place.
    pub fn in_words(best: M, words: String) -> Self {
        Self { best, words, chances: Vec::new(), explanation: Explanation::default() }
    }

    pub fn chance(&self, mv: M) -> Option<Chance> {
        self.chances.iter().find(|(other, _)| *other == mv).map(|&(_, chance)| chance)
    }

    /// As plain mode tells it.
    pub fn line(&self) -> String
    where
        M: Display,
    {
        let chances =
            joined(self.chances.iter().map(|(mv, chance)| format!("{mv} {chance}")), ", ");
        let label = if chances.is_empty() { "" } else { " Chances: " };
        format!("{} Type {}.{label}{chances}", self.words, self.best)
    }
}

impl Hint<Move> {
    /// The coach's advice on a position. There is none once the game is over.
    pub fn of(dungeon: &Dungeon) -> Option<Self> {
        let view = View::from(dungeon);
        let mut coach = Coach::new();
        let advice = coach.advise(&view)?;
        Some(Self::explaining(&advice, &coach.reason(&view, &advice, None)?))
    }

    pub fn explaining(advice: &Advice, reason: &Reason) -> Self {
        let best = advice.best();
        let chance = advice.chance(best).map(|it| format!(" ({it} to win)")).unwrap_or_default();
        Self {
            best,
            words: format!("Best: {}{chance}. {reason}", best.describe()),
            chances: advice.chances().to_vec(),
            explanation: reason.explanation(),
        }
    }
}
