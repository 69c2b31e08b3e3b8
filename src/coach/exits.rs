//! The ways out of a room that are worth comparing.

use arrayvec::ArrayVec;

use crate::rules::{Move, ROOM_SIZE, RuleSet};
use crate::solver::position::{CardCode, Hero, Room};
use crate::solver::room_exits::each_exit;

/// Each of four cards can be carried with at most four different heroes, and there is the skip.
pub type Exits = ArrayVec<Exit, 17>;

/// What the player takes into the next room. After a skip, no card is carried.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Exit {
    pub hero: Hero,
    pub carried: Option<CardCode>,
}

impl Exit {
    pub fn by_skipping(room: &Room) -> Self {
        Self { hero: room.hero, carried: None }
    }

    pub fn is_skip(self) -> bool {
        self.carried.is_none()
    }

    /// Whether the room can still be left this way after a move.
    pub fn is_reached_by(self, room: &Room, mv: Move) -> bool {
        room.after_move(mv).map_or(self.is_skip(), |rest| exits(&rest).contains(&self))
    }

    /// How many cards it takes to fill the next room.
    pub fn cards_dealt(self) -> usize {
        ROOM_SIZE - usize::from(!self.is_skip())
    }

    pub fn next_room(self, rules: RuleSet, dealt: &[CardCode], is_last: bool) -> Room {
        let cards = self.carried.iter().chain(dealt).copied().collect();
        Room { rules, hero: self.hero, cards, drank: false, may_skip: !self.is_skip() && !is_last }
    }
}

/// The exits that leave the player alive, with the skip last.
pub fn exits(room: &Room) -> Exits {
    let mut found = Exits::new();
    if room.hero.life > 0 {
        each_exit(room, |hero, card| {
            let exit = Exit { hero, carried: Some(card) };
            // Two monsters of one value lead to the same exits.
            if !found.contains(&exit) {
                found.push(exit);
            }
        });
        found.extend(room.may_skip.then_some(Exit::by_skipping(room)));
    }
    found
}
