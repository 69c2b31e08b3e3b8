//! The ways out of a room that are worth comparing.

use crate::games::scoundrel::solver::position::{CardCode, Hero, Room};
use crate::games::scoundrel::solver::room_exits::each_exit;

/// What the player takes into the next room. After a skip, no card is carried.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Exit {
    pub hero: Hero,
    pub carried: Option<CardCode>,
}

/// Calls `found` with each exit that is reached by playing the room, and not by skipping it.
pub fn exits(room: &Room, mut found: impl FnMut(Exit)) {
    each_exit(room, |hero, card| found(Exit { hero, carried: Some(card) }));
}
