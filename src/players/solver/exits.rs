//! The ways to face all but one card of a room and live.

use std::ops::Range;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use crate::players::position::{Kit, Room, Token};
use crate::rules::scoundrel::{Kind, ROOM_SIZE};

/// Three cards leave at most four pairs of weapon and reach, and each pair has one best life.
type Kits = ArrayVec<Kit, 4>;

/// The most rooms remembered at once: few enough to stay in the processor's cache.
const CAPACITY: usize = 28_000;

/// What the player takes out of a room.
#[derive(Debug, Clone, Copy)]
pub struct Exit {
    pub kit: Kit,
    pub carried: Token,
}

/// Remembers the exits of rooms, since searches meet the same few again and again. They depend on
/// nothing but the room, so what one search leaves here cannot sway the next.
#[derive(Debug, Default)]
pub struct Exits {
    known: FxHashMap<u64, Range<u32>>,
    exits: Vec<Exit>,
}

impl Exits {
    /// The exits that no other with the same carried card outdoes, grouped by that card.
    pub fn of(&mut self, room: &Room) -> &[Exit] {
        if self.known.len() >= CAPACITY {
            self.known.clear();
            self.exits.clear();
        }
        let cards = sorted(room);
        let range = self.known.entry(key(room, cards)).or_insert_with(|| {
            let start = self.exits.len() as u32;
            let cards = cards.into_iter().take(room.cards.len()).map(Token).collect();
            list(&Room { cards, ..room.clone() }, &mut self.exits);
            start..self.exits.len() as u32
        });
        &self.exits[range.start as usize..range.end as usize]
    }
}

/// The cards in rising order, then any gaps. Their places on the table matter only to a skip.
fn sorted(room: &Room) -> [u8; ROOM_SIZE] {
    let mut cards =
        std::array::from_fn(|place| room.cards.get(place).map_or(u8::MAX, |card| card.0));
    for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (cards[a], cards[b]) = (cards[a].min(cards[b]), cards[a].max(cards[b]));
    }
    cards
}

/// All that the exits depend on, with nothing lost.
fn key(room: &Room, [a, b, c, d]: [u8; ROOM_SIZE]) -> u64 {
    let Kit { life, weapon, reach } = room.kit;
    let rules = (room.rules as u8) << 1 | u8::from(room.drank);
    u64::from_le_bytes([a, b, c, d, life as u8, weapon, reach, rules])
}

fn list(room: &Room, exits: &mut Vec<Exit>) {
    let is_potion = |&place: &usize| room.cards[place].kind() == Kind::Potion;
    let potions: usize = (0..room.cards.len()).filter(is_potion).map(|place| 1 << place).sum();
    let all = (1 << room.cards.len()) - 1;
    // The best kits after each set of cards, whatever the order in which they were faced.
    let mut after: [Kits; 1 << ROOM_SIZE] = Default::default();
    after[0].push(room.kit);
    for faced in 0..all {
        let (done, later) = after.split_at_mut(faced + 1);
        let mut left: usize = all - faced;
        if left.is_power_of_two() {
            let carried = room.cards[left.ilog2() as usize];
            exits.extend(done[faced].iter().map(|&kit| Exit { kit, carried }));
            continue;
        }
        let heals = !(room.rules.one_potion_a_room() && (room.drank || faced & potions != 0));
        while left != 0 {
            let place = left.trailing_zeros() as usize;
            left &= left - 1;
            let (card, kits) = (room.cards[place], &mut later[(1 << place) - 1]);
            for kit in &done[faced] {
                if card.kind() == Kind::Monster
                    && let Some(struck) = kit.struck(card.value(), room.rules)
                {
                    keep(kits, struck);
                }
                keep(kits, kit.faced(card, heals));
            }
        }
    }
}

fn keep(kits: &mut Kits, kit: Kit) {
    if kit.life > 0 && !kits.iter().any(|other| other.is_at_least(kit)) {
        while let Some(outdone) = kits.iter().position(|&other| kit.is_at_least(other)) {
            kits.swap_remove(outdone);
        }
        kits.push(kit);
    }
}
