//! The laps of an endless run, as its record tells them.

use super::rules::{Card, Dungeon, Kind, Setup};
use crate::engine::{GameId, Rules};

pub fn is_endless(game: &GameId, mode: &str) -> bool {
    *game == Dungeon::ID && Setup::every_mode().any(|setup| setup.endless && setup.mode() == mode)
}

/// The lap in which a run of the whole deck died. Each lap before it scored every monster.
pub fn reached(score: i64) -> i64 {
    let monsters = Card::dungeon().filter(|card| card.kind() == Kind::Monster);
    score / monsters.map(|card| i64::from(card.value())).sum::<i64>() + 1
}
