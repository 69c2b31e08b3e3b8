//! Making a floor: its layout, and then its stairs, things and monsters. Nothing here retries until
//! it succeeds, so generation ends for every seed.

use super::floor::{CORNER, Floor, Lair, Monster, Stance, Thing, Tile};
use super::kinds::Behaviour;
use super::layout::{LAIR_WIDTH, build_wall, dig_caverns, dig_keep, dig_lair, dig_vault};
use super::tables::{Realm, Tables};
use crate::engine::{Direction, Place, Rng, Seed};

const FLOOR_STREAM: u64 = 0;
/// Nothing is placed this near a sleeping dragon, because fetching it would wake her.
const DRAGON_CLEARANCE: u32 = 7;

/// Returns the floor, and where the hero comes in.
pub fn generate_floor(
    tables: &Tables,
    depth: usize,
    monster_percent: i32,
    seed: Seed,
) -> (Floor, Place) {
    let rng = &mut Rng::stream(seed, &[FLOOR_STREAM, depth as u64]);
    let boss = boss_with_a_lair(tables, depth);
    let mut floor = Floor::of_rock(tables.numbers.size);
    let (width, height) = tables.numbers.size;
    let size = (if boss.is_some() { width - LAIR_WIDTH } else { width }, height);
    let mut spots = match tables.realm {
        Realm::Caverns => dig_caverns(&mut floor, size, tables.numbers.rooms, rng),
        Realm::Keep => dig_keep(&mut floor, size, tables.numbers.spare_doors, rng),
    };
    if let Some(boss) = boss {
        let lair = dig_lair(&mut floor, tables.dragon() == Some(boss));
        fill_lair(&mut floor, lair, boss, tables);
    }
    rng.shuffle(&mut spots);
    add_narrow_places(&mut floor, &spots, tables.numbers.narrow_places);
    add_vaults(&mut floor, &spots, tables, rng);
    if tables.numbers.has_doors {
        close_doors(&mut floor);
    }
    spots.retain(|&place| floor.is_open(place));
    let start = spots.pop().unwrap_or(CORNER);
    if boss.is_none() {
        place_goal(&mut floor, &mut spots, start, depth, tables);
    }
    if tables.realm == Realm::Keep {
        floor.dig(start, if depth > 1 { Tile::Up } else { Tile::Open });
        for place in spots.drain(..tables.numbers.pools.min(spots.len())) {
            floor.dig(place, Tile::Water);
        }
    }

    // Every weapon lies on its floor, so the gear that slays the dragon can always be found.
    let mut things: Vec<_> = tables.weapons_at(depth).map(Thing::Weapon).collect();
    let kinds: Vec<_> = (0..tables.items.len()).collect();
    for _ in 0..tables.numbers.items_a_floor {
        if let Some(&item) = rng.weighted(&kinds, |&item| tables.items[item].weight) {
            things.push(Thing::Item(item));
        }
    }
    for thing in things {
        if let Some(place) = spots.pop() {
            floor.things.push((place, thing));
        }
    }

    let numbers = &tables.numbers;
    let count = numbers.monsters_at_first + numbers.more_monsters * (depth as i32 - 1);
    spots.retain(|place| place.distance(start) > tables.numbers.safe_distance);
    spots.truncate((count * monster_percent / 100) as usize);
    add_monsters(&mut floor, &spots, start, depth, tables, rng);
    (floor, start)
}

/// The dragon, or the guardian of these stairs, if it is to have a room of its own.
fn boss_with_a_lair(tables: &Tables, depth: usize) -> Option<usize> {
    let dragon = if depth == tables.numbers.depths { tables.dragon() } else { None };
    let boss = dragon.or(tables.monsters.iter().position(|it| it.guards == Some(depth)))?;
    (tables.numbers.has_lairs && !tables.monsters[boss].is_rooted()).then_some(boss)
}

/// Lays the boss on its bed, and its pack along the lair's far side.
fn fill_lair(floor: &mut Floor, lair: Lair, boss: usize, tables: &Tables) {
    floor.monsters.push(Monster::new(boss, lair.bed, Stance::Asleep, tables));
    let Place(x, y) = lair.bed;
    let beds = [0, 1].into_iter().flat_map(|east| [-2, 2, -1, 1].map(|it| Place(x + east, y + it)));
    for (&kind, bed) in tables.monsters[boss].pack.iter().zip(beds) {
        floor.monsters.push(Monster::new(kind, bed, Stance::Asleep, tables));
    }
}

/// Tries a wall at each spot, along each axis by turns, until `wanted` walls are built.
fn add_narrow_places(floor: &mut Floor, spots: &[Place], wanted: i32) {
    let ways = [Direction::North, Direction::East].into_iter().cycle();
    let mut built = 0;
    for (&gap, way) in spots.iter().zip(ways) {
        if built == wanted {
            break;
        }
        if build_wall(floor, gap, way) {
            built += 1;
        }
    }
}

/// Digs vaults beside the first spots that have room, and fills them with lasting bonuses.
fn add_vaults(floor: &mut Floor, spots: &[Place], tables: &Tables, rng: &mut Rng) {
    let lasting: Vec<_> =
        (0..tables.items.len()).filter(|&item| tables.items[item].boon.is_lasting()).collect();
    let mut dug = 0;
    for &beside in spots {
        if dug == tables.numbers.vaults {
            break;
        }
        let Some(vault) = dig_vault(floor, beside) else { continue };
        dug += 1;
        for place in vault {
            if let Some(&item) = rng.pick(&lasting) {
                floor.things.push((place, Thing::Item(item)));
            }
        }
    }
}

fn close_doors(floor: &mut Floor) {
    for place in floor.tiles.places() {
        if floor.tile(place) == Tile::Door {
            floor.dig(place, Tile::ClosedDoor);
        }
    }
}

/// Places the dragon on the Keep's last floor, and elsewhere the stairs down and any guardian.
fn place_goal(
    floor: &mut Floor,
    spots: &mut Vec<Place>,
    start: Place,
    depth: usize,
    tables: &Tables,
) {
    let dragon = if depth == tables.numbers.depths { tables.dragon() } else { None };
    let furthest = (0..spots.len())
        .filter(|&at| dragon.is_none() || can_be_avoided(floor, spots[at], start))
        .take(8)
        .max_by_key(|&at| spots[at].distance(start));
    let goal = furthest.map_or(start, |at| spots.remove(at));
    if let Some(dragon) = dragon {
        let (stance, clearance) = if tables.monsters[dragon].is_rooted() {
            (Stance::Ready, 1)
        } else {
            (Stance::Asleep, DRAGON_CLEARANCE)
        };
        floor.monsters.push(Monster::new(dragon, goal, stance, tables));
        spots.retain(|place| place.distance(goal) > clearance);
        return;
    }
    floor.dig(goal, Tile::Down);
    if let Some(guardian) = tables.monsters.iter().position(|it| it.guards == Some(depth)) {
        add_pack(floor, guardian, goal, start, tables);
    }
}

fn add_monsters(
    floor: &mut Floor,
    spots: &[Place],
    start: Place,
    depth: usize,
    tables: &Tables,
    rng: &mut Rng,
) {
    let lives_here = |kind: &usize| {
        let species = &tables.monsters[*kind];
        species.depths.contains(&depth)
            && species.behaviour != Behaviour::Dragon
            && species.guards.is_none()
    };
    let kinds: Vec<_> = (0..tables.monsters.len()).filter(lives_here).collect();
    let can_be_guarded = |&&(place, thing): &&(Place, Thing)| {
        matches!(thing, Thing::Item(_))
            && floor.is_open(place)
            && place.distance(start) > tables.numbers.safe_distance
    };
    let mut unguarded: Vec<_> = floor.things.iter().filter(can_be_guarded).map(|it| it.0).collect();
    for &place in spots {
        let Some(&kind) = rng.pick(&kinds) else { return };
        if !tables.monsters[kind].pack.is_empty() {
            add_pack(floor, kind, unguarded.pop().unwrap_or(place), start, tables);
        } else if floor.is_free(place) {
            floor.monsters.push(Monster::new(kind, place, Stance::Ready, tables));
        }
    }
}

/// Places a leader and its pack, asleep around the place that they guard.
fn add_pack(floor: &mut Floor, leader: usize, guarded: Place, start: Place, tables: &Tables) {
    let kinds = [&[leader][..], &tables.monsters[leader].pack].concat();
    let room = pathfinding::prelude::bfs_reach(guarded, |place| {
        place.neighbours().filter(|&next| floor.is_clear(next) && floor.tile(next) != Tile::Gate)
    });
    let is_bed = |&place: &Place| {
        floor.is_free(place) && place.distance(start) > tables.numbers.safe_distance
    };
    let beds: Vec<_> = room.skip(1).take(3 * kinds.len()).filter(is_bed).collect();
    let sleeper = |(kind, place)| Monster::new(kind, place, Stance::Asleep, tables);
    floor.monsters.extend(kinds.into_iter().zip(beds).map(sleeper));
}

/// Whether a dragon at `lair` would leave the start, the corner where the hero wakes, and a path
/// to every other cell out of its reach.
fn can_be_avoided(floor: &Floor, lair: Place, start: Place) -> bool {
    let is_safe = |place: &Place| floor.is_open(*place) && place.distance(lair) > 1;
    let walked = pathfinding::prelude::bfs_reach(start, |place| place.neighbours().filter(is_safe));
    [start, CORNER].iter().all(is_safe)
        && walked.count() == floor.tiles.places().filter(is_safe).count()
}
