//! The laps of an endless run, as its record tells them.

use crate::engine::{GameId, Rules};
use crate::rules::{Card, Dungeon, Kind, Mode};

/// The laps of one endless mode.
#[derive(Debug, Clone, Copy)]
pub struct Laps {
    score_a_lap: i64,
}

impl Laps {
    /// There are none in a mode that has an end.
    pub fn of(game: &GameId, mode: &str) -> Option<Self> {
        let mode = Mode::read(mode).filter(|mode| *game == Dungeon::ID && mode.is_endless());
        let Mode::Chosen(setup) = mode? else { return None };
        let is_dealt =
            |card: &Card| card.kind() == Kind::Monster && !setup.removed().contains(card);
        let values = Card::dungeon().filter(is_dealt).map(|card| i64::from(card.value()));
        Some(Self { score_a_lap: values.sum() })
    }

    /// The lap in which a run with this score died. Each lap before it scored every monster.
    pub fn reached(self, score: i64) -> i64 {
        score / self.score_a_lap.max(2) + 1
    }
}
