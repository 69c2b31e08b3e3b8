//! The ways out of a room that are worth comparing.

use crate::games::scoundrel::solver::position::{Kit, Room, Token};
use crate::games::scoundrel::solver::room_exits::each_exit;

/// What the player takes into the next room. After a skip, no card is carried.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Exit {
    pub kit: Kit,
    pub carried: Option<Token>,
}

/// Those that need no skip.
pub fn exits(room: &Room, mut found: impl FnMut(Exit)) {
    each_exit(room, |kit, card| found(Exit { kit, carried: Some(card) }));
}
