//! Advice on one position.

use std::fmt::Display;

use crate::coach::{Advice, Aim, Coach, Explanation, Reason, Score};
use crate::engine::{Chance, joined};
use crate::rules::{Dungeon, Move, View};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint<M> {
    pub best: M,
    /// What to do and why.
    pub words: String,
    /// The chance after each move. Empty where no true figure can be given.
    pub chances: Vec<(M, Chance)>,
    pub aim: Aim,
    /// The best score after each move that is certain to win.
    pub scores: Vec<(M, Score)>,
    /// The moves that do the same as another, and so are not read out.
    pub repeats: Vec<M>,
    pub explanation: Box<Explanation>,
}

impl<M: PartialEq> Hint<M> {
    /// With no chances, and no parts for the board to place.
    pub fn in_words(best: M, words: String) -> Self {
        let explanation = Box::default();
        Self {
            best,
            words,
            chances: Vec::new(),
            aim: Aim::Win,
            scores: Vec::new(),
            repeats: Vec::new(),
            explanation,
        }
    }

    pub fn chance(&self, mv: M) -> Option<Chance> {
        self.chances.iter().find(|(other, _)| *other == mv).map(|&(_, chance)| chance)
    }

    pub fn score(&self, mv: M) -> Option<Score> {
        self.scores.iter().find(|(other, _)| *other == mv).map(|&(_, score)| score)
    }

    /// As plain mode tells it.
    pub fn line(&self) -> String
    where
        M: Display + Copy,
    {
        let entry = |&(mv, chance): &(M, Chance)| match self.score(mv) {
            Some(score) => format!("{mv} {chance} (scores {score})"),
            None => format!("{mv} {chance}"),
        };
        let different = self.chances.iter().filter(|(mv, _)| !self.repeats.contains(mv));
        let chances = joined(different.map(entry), ", ");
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
        let (best, aim) = (advice.best(), advice.aim);
        let score = advice.score(best).map(|it| format!(", scoring {it}")).unwrap_or_default();
        let chance =
            advice.chance(best).map(|it| format!(" ({it} {aim}{score})")).unwrap_or_default();
        Self {
            best,
            words: format!("Best: {}{chance}. {reason}", best.describe()),
            chances: advice.chances().to_vec(),
            aim,
            scores: advice.scores().to_vec(),
            repeats: advice.repeats.clone(),
            explanation: Box::new(reason.explanation(aim)),
        }
    }
}
