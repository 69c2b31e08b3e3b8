//! What a player can see.

use std::collections::BTreeSet;

use super::card::Card;
use super::dungeon::{Dungeon, Outcome, ROOM_SIZE, State};
use super::event::Preview;
use super::hero::{Hero, Weapon};
use super::merchant::{Bargain, BargainTable};
use super::moves::{Move, Refusal};
use super::setup::RuleSet;
use crate::engine::{Rng, Seed};

/// All that a player sees of a [`Dungeon`]. Make one with `View::from(&dungeon)`.
///
/// It has no field for the seed and holds the unseen cards as a set, so a bot cannot cheat with it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    rules: RuleSet,
    endless: bool,
    hero: Hero,
    room: [Option<Card>; ROOM_SIZE],
    unseen: BTreeSet<Card>,
    /// The same cards as a list. Each question of a bot copies them, and a set is slow to go through.
    sorted_unseen: Vec<Card>,
    skipped: Vec<Card>,
    faced: Vec<Card>,
    room_begun: bool,
    drank_here: bool,
    skipped_last: bool,
    room_number: u32,
    lap: u32,
    slain: u32,
    bargains: BargainTable,
}

impl From<&Dungeon> for View {
    fn from(dungeon: &Dungeon) -> Self {
        let state = &dungeon.state;
        let unseen: BTreeSet<Card> = state.unseen.iter().copied().collect();
        Self {
            rules: state.rules,
            endless: state.endless,
            hero: state.hero.clone(),
            room: state.room,
            sorted_unseen: unseen.iter().copied().collect(),
            unseen,
            skipped: state.skipped.clone(),
            faced: state.faced.clone(),
            room_begun: state.room_begun,
            drank_here: state.drank_here,
            skipped_last: state.skipped_last,
            room_number: state.room_number,
            lap: state.lap,
            slain: state.slain,
            bargains: dungeon.bargains.clone(),
        }
    }
}

impl View {
    /// The rule set in force.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Whether a cleared dungeon is dealt again.
    pub fn is_endless(&self) -> bool {
        self.endless
    }

    /// The player's life, at most 20. The last blow may take it below zero.
    pub fn life(&self) -> i32 {
        self.hero.life
    }

    /// The weapon in hand.
    pub fn weapon(&self) -> Option<&Weapon> {
        self.hero.weapon.as_ref()
    }

    /// The cards on the table, from left to right.
    pub fn room(&self) -> impl Iterator<Item = Card> + use<> {
        self.room.into_iter().flatten()
    }

    /// The room by place, from left to right. A faced card leaves a gap until the next room.
    pub fn places(&self) -> [Option<Card>; ROOM_SIZE] {
        self.room
    }

    /// The cards not yet dealt in this lap. They all come before the skipped ones.
    pub fn unseen(&self) -> &BTreeSet<Card> {
        &self.unseen
    }

    /// The skipped cards at the bottom of the deck, in the order in which they will return.
    pub fn skipped(&self) -> &[Card] {
        &self.skipped
    }

    /// The cards faced in this lap, oldest first.
    pub fn faced(&self) -> &[Card] {
        &self.faced
    }

    /// How many cards are still to come, unseen or skipped.
    pub fn deck_size(&self) -> usize {
        self.unseen.len() + self.skipped.len()
    }

    /// The number of this room, from 1. Skipped rooms count.
    pub fn room_number(&self) -> u32 {
        self.room_number
    }

    /// The number of this lap, from 1. Only an endless game has a second.
    pub fn lap(&self) -> u32 {
        self.lap
    }

    /// Whether a potion has been drunk in this room.
    pub fn drank_here(&self) -> bool {
        self.drank_here
    }

    /// What a merchant may do, each with its chance in percent. Empty without jokers.
    pub fn bargains(&self) -> impl Iterator<Item = (&Bargain, u8)> {
        self.bargains.odds()
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.sorted_dungeon().outcome()
    }

    /// The final score, once there is one.
    pub fn score(&self) -> Option<i64> {
        self.sorted_dungeon().score()
    }

    /// Every move that is allowed, from left to right and then the skip.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.sorted_dungeon().legal_moves()
    }

    /// Says why a move is not allowed, if it is not.
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        self.sorted_dungeon().check(mv)
    }

    /// What a move would do, as far as the player may know.
    pub fn preview(&self, mv: Move) -> Result<Preview, Refusal> {
        self.sorted_dungeon().preview(mv)
    }

    /// A random position that has this view, for a bot to play ahead in. `seed` decides the order
    /// of the unseen cards, the merchants' rolls and any later laps.
    pub fn sample(&self, seed: u64) -> Dungeon {
        let mut dungeon = self.sorted_dungeon();
        dungeon.state.seed = Seed(seed);
        Rng::new(Seed(seed)).shuffle(&mut dungeon.state.unseen);
        dungeon
    }

    /// The position that the built-in bots plan in. It ends with this lap and has the built-in
    /// merchants. The coach reads the laps to come and the merchants' odds from the view itself.
    pub(crate) fn single_lap_dungeon(&self) -> Dungeon {
        let state = State { endless: false, room_number: 1, lap: 1, ..self.sorted_dungeon().state };
        Dungeon { state, bargains: BargainTable::built_in() }
    }

    /// A position that has this view, with seed 0 and the unseen cards sorted.
    fn sorted_dungeon(&self) -> Dungeon {
        let state = State {
            rules: self.rules,
            endless: self.endless,
            seed: Seed(0),
            hero: self.hero.clone(),
            room: self.room,
            unseen: self.sorted_unseen.clone(),
            skipped: self.skipped.clone(),
            faced: self.faced.clone(),
            room_begun: self.room_begun,
            drank_here: self.drank_here,
            skipped_last: self.skipped_last,
            room_number: self.room_number,
            lap: self.lap,
            slain: self.slain,
        };
        Dungeon { state, bargains: self.bargains.clone() }
    }
}
