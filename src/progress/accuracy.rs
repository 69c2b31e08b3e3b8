//! Accuracy: what a player's moves lost, beside what moves made at random would have lost.
//!
//! A hard deal offers more to lose than an easy one, so only that share can be compared between
//! deals. A loss is counted in log odds, in which 99% → 95% is about as bad as 60% → 50%.

use std::iter::Sum;

use serde::{Deserialize, Serialize};

use crate::coach::Advice;
use crate::engine::Chance;
use crate::rules::{Dungeon, Move};

/// For wherever an accuracy is shown. It fits a row of a page at 80 columns.
pub const MEANING: &str =
    "An accuracy of 0% is no better than random moves, and 100% is the coach's.";

/// It is added to the chances of winning and of losing, so that a certainty has finite odds.
const DOUBT: f64 = 0.1;
/// What a point of score is worth in log odds, once a win is certain.
const POINT_OF_SCORE: f64 = 0.1;
/// No one decision offers more than this, so that a plain trap is no great credit to avoid.
const MOST_AT_RANDOM: f64 = 1.5;
/// Even a weak player avoids most of what random moves lose. This power spreads players out.
const SPREAD: i32 = 4;

/// The losses of one decision or of many, in thousandths of log odds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Losses {
    pub played: u32,
    pub at_random: u32,
}

impl Losses {
    pub fn of(dungeon: &Dungeon, advice: &Advice, played: Move) -> Self {
        // The table warns of a move that kills at once, so avoiding it earns nothing.
        let is_safe = |mv: &Move| dungeon.preview(*mv).is_ok_and(|preview| !preview.is_deadly());
        let safe: Vec<_> = dungeon.legal_moves().into_iter().filter(is_safe).collect();
        let total: f64 = safe.iter().map(|&mv| loss(advice, mv)).sum();
        let at_random = (total / safe.len().max(1) as f64).min(MOST_AT_RANDOM);
        Self { played: thousandths(loss(advice, played)), at_random: thousandths(at_random) }
    }

    /// From 100% for the coach's play to 0% for random moves. There is none if no choice mattered.
    pub fn accuracy(self) -> Option<u8> {
        if self == Self::default() {
            return None;
        }
        let share_lost = f64::from(self.played) / f64::from(self.at_random.max(1));
        let accuracy = (1.0 - share_lost).max(0.0).powi(SPREAD);
        Some((accuracy * 100.0).round() as u8)
    }
}

impl Sum for Losses {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |total, losses| Self {
            played: total.played.saturating_add(losses.played),
            at_random: total.at_random.saturating_add(losses.at_random),
        })
    }
}

/// What a move loses beside the best one, in log odds.
fn loss(advice: &Advice, mv: Move) -> f64 {
    let best = advice.best();
    if let Some((most, score)) = advice.score(best).zip(advice.score(mv)) {
        return POINT_OF_SCORE * most.points_above(score).max(0.0);
    }
    let chances = advice.chance(best).zip(advice.chance(mv));
    chances.map_or(0.0, |(before, after)| (log_odds(before) - log_odds(after)).max(0.0))
}

fn log_odds(chance: Chance) -> f64 {
    libm::log((chance.fraction() + DOUBT) / (1.0 - chance.fraction() + DOUBT))
}

fn thousandths(loss: f64) -> u32 {
    (loss * 1000.0).round() as u32
}
