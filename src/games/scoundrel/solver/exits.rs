//! The exits of the rooms that have been met.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::games::scoundrel::rules::ROOM_SIZE;
use crate::games::scoundrel::solver::position::{Kit, Room, Token};
use crate::games::scoundrel::solver::room_exits::each_exit;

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
            each_exit(&Room { cards, ..room.clone() }, |kit, carried| {
                self.exits.push(Exit { kit, carried })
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
