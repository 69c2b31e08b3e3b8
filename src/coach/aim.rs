//! What the coach plays for: a win or the laps to come, and then the score.

use std::fmt;

use crate::engine::Chance;
use crate::rules::{Dungeon, Kind, View};

/// What the coach's chances are chances of.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Aim {
    #[default]
    Win,
    /// An endless game cannot be won. The aim is to clear this lap and the next, so that the life
    /// and weapon carried into the next count.
    Laps,
}

impl Aim {
    pub fn of(view: &View) -> Self {
        if view.is_endless() { Self::Laps } else { Self::Win }
    }

    pub fn win_chance(self, chance: Chance) -> Option<f64> {
        (self == Self::Win).then(|| chance.fraction())
    }

    pub fn lap_chance(self, chance: Chance) -> Option<f64> {
        (self != Self::Win).then(|| chance.fraction())
    }

    /// For a card or a table, where there is little room.
    pub fn label(self) -> &'static str {
        match self {
            Self::Win => "to win",
            Self::Laps => "to last",
        }
    }
}

/// To follow a chance, as in `90% to win`.
impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win => f.write_str("to win"),
            Self::Laps => f.write_str("to last this lap and the next"),
        }
    }
}

/// What a certain win scores with the best play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    tenths: i32,
    /// Otherwise it is a mean over the order of the cards, or over a merchant's rolls.
    is_exact: bool,
}

impl Score {
    pub(super) fn new(points: f64, dungeon: &Dungeon) -> Self {
        Self { tenths: (points * 10.0).round() as i32, is_exact: Self::is_exact_in(dungeon) }
    }

    /// Whether nothing is left to chance: the order is known, and no merchant is to come.
    pub(super) fn is_exact_in(dungeon: &Dungeon) -> bool {
        let has_merchant =
            dungeon.room().chain(dungeon.deck()).any(|card| card.kind() == Kind::Merchant);
        dungeon.unseen().len() <= 1 && !has_merchant
    }

    pub fn points(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    pub fn points_above(self, other: Self) -> f64 {
        f64::from(self.tenths - other.tenths) / 10.0
    }

    /// Whether it is a whole point or more below the other. Less is within the error of a mean.
    pub fn falls_short_of(self, other: Self) -> bool {
        other.points_above(self) >= 1.0
    }
}

/// As in `17`, or `about 16.5`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let about = if self.is_exact { "" } else { "about " };
        write!(f, "{about}{}", self.points())
    }
}
