//! What a player can see.

use super::card::Card;
use super::dungeon::{Dungeon, ROOM_SIZE, State};
use super::hero::Hero;
use super::merchant::Wares;
use super::setup::RuleSet;
use crate::engine::rng::Seed;

/// The table, which cards are still to come, and the order of the skipped ones.
///
/// It has no place for the seed, and holds the unseen cards as a set, so nothing that is given one
/// can cheat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    rules: RuleSet,
    endless: bool,
    hero: Hero,
    room: [Option<Card>; ROOM_SIZE],
    /// One bit a card.
    unseen: u64,
    skipped: Vec<Card>,
    room_begun: bool,
    drank_here: bool,
    skipped_last: bool,
}

impl From<&Dungeon> for View {
    fn from(dungeon: &Dungeon) -> Self {
        let state = &dungeon.state;
        let bits = Card::all().enumerate().filter(|(_, card)| state.unseen.contains(card));
        Self {
            rules: state.rules,
            endless: state.endless,
            hero: state.hero.clone(),
            room: state.room,
            unseen: bits.map(|(bit, _)| 1 << bit).sum(),
            skipped: state.skipped.clone(),
            room_begun: state.room_begun,
            drank_here: state.drank_here,
            skipped_last: state.skipped_last,
        }
    }
}

impl View {
    pub(crate) fn is_endless(&self) -> bool {
        self.endless
    }

    /// A game of one lap that would look like this, with the unseen cards sorted.
    pub(crate) fn imagine(&self) -> Dungeon {
        let unseen = Card::all().enumerate().filter(|(bit, _)| self.unseen >> bit & 1 == 1);
        let state = State {
            rules: self.rules,
            endless: false,
            seed: Seed(0),
            hero: self.hero.clone(),
            room: self.room,
            unseen: unseen.map(|(_, card)| card).collect(),
            skipped: self.skipped.clone(),
            faced: Vec::new(),
            room_begun: self.room_begun,
            drank_here: self.drank_here,
            skipped_last: self.skipped_last,
            room_number: 1,
            lap: 1,
            slain: 0,
        };
        Dungeon { state, wares: Wares::built_in() }
    }
}
