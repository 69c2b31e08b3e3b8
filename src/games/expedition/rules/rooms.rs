//! The dungeon's rooms, and how they are laid out and filled.

use serde::{Deserialize, Serialize};

use super::numbers::Size;
use super::tables::Tables;
use crate::engine::{Place, Rng};

pub const ENTRANCE: Place = Place(0, 0);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub place: Place,
    pub holds: Contents,
    /// Loot lying on the floor.
    pub coins: u32,
    pub crystals: u32,
    pub visited: bool,
    pub scouted: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Contents {
    Nothing,
    Relic,
    /// The kind of each enemy, nearest first.
    Enemies(Vec<usize>),
    Boss(Vec<usize>),
}

impl Room {
    fn empty(place: Place) -> Self {
        Self {
            place,
            holds: Contents::Nothing,
            coins: 0,
            crystals: 0,
            visited: false,
            scouted: false,
        }
    }

    fn add_loot(&mut self, Tables { numbers, .. }: &Tables, rng: &mut Rng) {
        let cards = rng.between(numbers.least_loot..=numbers.most_loot) as u32;
        self.crystals = 0;
        for _ in 0..cards {
            if rng.percent(numbers.crystals) {
                self.crystals += 1;
            }
        }
        self.coins = cards - self.crystals;
    }

    pub fn is_known(&self) -> bool {
        self.visited || self.scouted
    }

    pub fn has_boss(&self) -> bool {
        matches!(self.holds, Contents::Boss(_))
    }

    pub fn is_guarded(&self) -> bool {
        matches!(self.holds, Contents::Enemies(_) | Contents::Boss(_))
    }

    pub fn loot(&self) -> u32 {
        self.coins + self.crystals
    }
}

/// The rooms in the order in which they were made: the entrance first and the boss last.
pub fn generate_rooms(tables: &Tables, rank: usize, size: Size, rng: &mut Rng) -> Vec<Room> {
    let count = tables.numbers.rooms[size as usize] as usize;
    let mut rooms = vec![Room { visited: true, ..Room::empty(ENTRANCE) }];
    while rooms.len() < count {
        let free_sides = |room: &Room| -> Vec<Place> {
            room.place
                .neighbours()
                .filter(|&side| rooms.iter().all(|other| other.place != side))
                .collect()
        };
        let mut open: Vec<_> = rooms.iter().map(free_sides).collect();
        let is_last = rooms.len() + 1 == count;
        if is_last {
            keep_distant(&mut open, tables.numbers.boss_distance as u32);
        }
        open.retain(|sides| !sides.is_empty());
        let Some(&place) = rng.pick(&open).and_then(|sides| rng.pick(sides)) else { break };
        rooms.push(random_room(place, is_last, tables, rank, rng));
    }
    if tables.numbers.always_has_loot && rooms.iter().all(|room| room.loot() == 0) {
        // The loot goes in the furthest room, and in the boss's only if there is no other.
        let preference = |room: &&mut Room| (!room.has_boss(), room.place.distance(ENTRANCE));
        if let Some(room) = rooms.iter_mut().skip(1).max_by_key(preference) {
            room.add_loot(tables, rng);
        }
    }
    rooms
}

/// Keeps the places that are this far from the entrance, or the furthest if none is.
fn keep_distant(open: &mut [Vec<Place>], distance: u32) {
    let furthest = open.iter().flatten().map(|place| place.distance(ENTRANCE)).max().unwrap_or(0);
    for sides in open {
        sides.retain(|place| place.distance(ENTRANCE) >= distance.min(furthest));
    }
}

fn random_room(place: Place, is_last: bool, tables: &Tables, rank: usize, rng: &mut Rng) -> Room {
    let numbers = &tables.numbers;
    let mut room = Room::empty(place);
    let roll = rng.between(0..=99);
    if is_last {
        let row = random_row(tables, rank, rng);
        let boss = rng.pick(&tables.enemy_kinds(rank, true)).copied();
        let escort = boss.map_or(1, |boss| tables.enemies[boss].escort as usize);
        let escort = row.into_iter().cycle().take(escort);
        room.holds = Contents::Boss(escort.chain(boss).collect());
    } else if place.distance(ENTRANCE) == 1 || roll < numbers.enemy_rooms {
        room.holds = Contents::Enemies(random_row(tables, rank, rng));
    } else if roll < numbers.enemy_rooms + numbers.loot_rooms {
        room.add_loot(tables, rng);
        room.holds =
            if rng.percent(numbers.relic_rooms) { Contents::Relic } else { Contents::Nothing };
    }
    room
}

/// Picks the kinds for a row of ordinary enemies.
pub fn random_row(tables: &Tables, rank: usize, rng: &mut Rng) -> Vec<usize> {
    let kinds = tables.enemy_kinds(rank, false);
    let count = rng.between(tables.rank(rank).enemies.clone());
    let mut row = Vec::new();
    for _ in 0..count {
        row.extend(rng.pick(&kinds));
    }
    row
}
