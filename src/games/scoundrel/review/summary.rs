//! A review in words.

use super::decision::{Decision, Grade};
use super::grading::Review;
use super::skill::points;
use crate::engine::{Chance, count, joined};

/// Luck of less than this many hundredths of a point is not worth a word.
const PLAIN_LUCK: i32 = 500;

impl Review {
    /// The findings: the moves, the chance, and the deal.
    pub fn summary(&self) -> [String; 3] {
        [self.moves_in_words(), self.chance_in_words(), self.deal_in_words()]
    }

    /// A line for each mistake, with its reason.
    pub fn mistakes_in_words(&self) -> impl Iterator<Item = String> {
        self.decisions.iter().zip(1..).filter_map(|(decision, number): (_, u32)| {
            let Decision { room, played, before, after, hint, .. } = decision;
            Some(format!(
                "Move {number}, room {room}: {played} took you from {before} to {after} ({}, {}). {}",
                decision.grade(),
                decision.mistake?,
                hint.words
            ))
        })
    }

    fn moves_in_words(&self) -> String {
        let Some(accuracy) = self.accuracy() else { return "No decision mattered.".to_owned() };
        let [blunders, mistakes, inaccuracies] =
            [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy]
                .map(|grade| self.decisions.iter().filter(|it| it.grade() == grade).count());
        let slips = [
            (blunders, count(blunders, "blunder")),
            (mistakes, count(mistakes, "mistake")),
            (inaccuracies, count(inaccuracies, "inaccuracy")),
        ];
        let slips = joined(slips.into_iter().filter(|it| it.0 > 0).map(|it| it.1), ", ");
        let slips = if slips.is_empty() { "no mistakes" } else { &slips };
        format!("Accuracy {accuracy}%, with {slips}.")
    }

    /// The sum of what was given up can pass 100, since luck gives some back, so the mean is told.
    fn chance_in_words(&self) -> String {
        let play = match self.assessment().given_up_a_decision() {
            Some(mean @ 5..) => format!("gave up {} a decision", points(mean)),
            Some(_) | None => "gave up next to nothing".to_owned(),
        };
        let cards = match self.luck() {
            PLAIN_LUCK.. => "The cards were kind.",
            luck if luck <= -PLAIN_LUCK => "The cards were unkind.",
            _ => "Luck had little part.",
        };
        format!("You began at {} and {play}. {cards}", self.start())
    }

    fn deal_in_words(&self) -> String {
        match &self.last_chance {
            None => "This deal could not be won, even with every card known.".to_owned(),
            Some(_) if self.finish == Chance::SURE && self.winning_line().is_none() => {
                "You won it. Only the chance of winning is graded, not the score.".to_owned()
            }
            Some(last) if last.moves_made == self.decisions.len() => {
                "This deal could still be won when you left it.".to_owned()
            }
            Some(last) => format!(
                "With every card known, move {} was the last chance to win.",
                last.moves_made + 1
            ),
        }
    }
}
