//! A cache of the exits of rooms.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::rules::ROOM_SIZE;
use crate::solver::position::{CardCode, Hero, Room};
use crate::solver::room_exits::each_exit;

/// The most rooms remembered at once: few enough to stay in the processor's cache.
const CAPACITY: usize = 28_000;

/// What the player takes out of a room.
#[derive(Debug, Clone, Copy)]
pub struct Exit {
    pub hero: Hero,
    pub carried: CardCode,
}

/// Searches meet the same few rooms again and again. Exits depend only on the room, so what one
/// search leaves in the cache cannot change the next one's answer.
#[derive(Debug, Default)]
pub struct ExitCache {
    known: FxHashMap<u64, Range<u32>>,
    exits: Vec<Exit>,
}

impl ExitCache {
    /// The room's exits, grouped by carried card. Dominated ones are left out.
    pub fn of(&mut self, room: &Room) -> &[Exit] {
        if self.known.len() >= CAPACITY {
            self.known.clear();
            self.exits.clear();
        }
        let cards = sorted(room);
        let range = self.known.entry(key(room, cards)).or_insert_with(|| {
            let start = self.exits.len() as u32;
            let cards = cards.into_iter().take(room.cards.len()).map(CardCode).collect();
            each_exit(&Room { cards, ..room.clone() }, |hero, carried| {
                self.exits.push(Exit { hero, carried })
            });
            start..self.exits.len() as u32
        });
        &self.exits[range.start as usize..range.end as usize]
    }
}

/// The cards in rising order, then any gaps. Their places on the table matter only to a skip.
fn sorted(room: &Room) -> [u8; ROOM_SIZE] {
    let mut cards =
        std::array::from_fn(|place| room.cards.get(place).map_or(u8::MAX, |card| card.0));
    // This is a sorting network for four items, which needs no branches.
    for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        let lower = cards[a].min(cards[b]);
        cards[b] = cards[a].max(cards[b]);
        cards[a] = lower;
    }
    cards
}

/// Packs all that the exits depend on, so that equal keys mean equal exits.
fn key(room: &Room, [a, b, c, d]: [u8; ROOM_SIZE]) -> u64 {
    let Hero { life, weapon, reach } = room.hero;
    let rules = (room.rules as u8) << 1 | u8::from(room.drank);
    u64::from_le_bytes([a, b, c, d, life as u8, weapon, reach, rules])
}
