//! Making a floor: its layout, and then its stairs, things and monsters.

use super::floor::{Floor, Monster, Stance, Thing, Tile};
use super::kinds::{Behaviour, Realm};
use super::layout;
use super::tables::Tables;
use crate::engine::{Direction, Place, Rng, Seed};

const FLOOR_STREAM: u64 = 0;
const POOLS: usize = 4;
/// No monster starts this near to the way in.
const SAFE_DISTANCE: u32 = 9;
/// Nothing lies so near a sleeping dragon that fetching it would wake her.
const DRAGONS_NOSE: u32 = 7;

/// Returns the floor, and where the hero comes in.
pub fn floor(tables: &Tables, depth: usize, monster_percent: i32, seed: Seed) -> (Floor, Place) {
    let rng = &mut Rng::stream(seed, &[FLOOR_STREAM, depth as u64]);
    let (mut floor, mut spots) =
        if tables.realm == Realm::Caverns { layout::caverns(rng) } else { layout::keep(rng) };
    rng.shuffle(&mut spots);
    add_features(&mut floor, &spots, tables, rng);
    spots.retain(|&place| floor.is_open(place));
    let start = spots.pop().unwrap_or(Place(1, 1));
    place_goal(&mut floor, &mut spots, start, depth, tables);
    if tables.realm == Realm::Keep {
        floor.dig(start, if depth > 1 { Tile::Up } else { Tile::Open });
        spots.drain(..POOLS).for_each(|place| floor.dig(place, Tile::Water));
    }

    // Every weapon lies on its floor, so the gear that slays the dragon can always be found.
    let weapons = tables.weapons_at(depth).map(Thing::Weapon);
    let kinds: Vec<_> = (0..tables.items.len()).collect();
    let items = (0..tables.numbers.items_a_floor)
        .filter_map(|_| rng.weighted(&kinds, |&item| tables.items[item].weight))
        .map(|&item| Thing::Item(item));
    floor.things.extend(weapons.chain(items).filter_map(|thing| Some((spots.pop()?, thing))));

    let numbers = &tables.numbers;
    let count = numbers.monsters_at_first + numbers.more_monsters * (depth as i32 - 1);
    spots.retain(|place| place.distance(start) > SAFE_DISTANCE);
    spots.truncate((count * monster_percent / 100) as usize);
    add_monsters(&mut floor, &spots, start, depth, tables, rng);
    (floor, start)
}

fn add_features(floor: &mut Floor, spots: &[Place], tables: &Tables, rng: &mut Rng) {
    let numbers = &tables.numbers;
    let gaps = spots.iter().zip([Direction::North, Direction::East].into_iter().cycle());
    let built = gaps.filter(|&(&gap, way)| layout::narrow(floor, gap, way));
    built.take(numbers.narrow_places as usize).for_each(drop);

    let lasting: Vec<_> =
        (0..tables.items.len()).filter(|&item| tables.items[item].boon.is_lasting()).collect();
    let vaults = spots.iter().filter_map(|&beside| layout::vault(floor, beside));
    let places: Vec<_> = vaults.take(numbers.vaults as usize).flatten().collect();
    let treasure = |place| Some((place, Thing::Item(*rng.pick(&lasting)?)));
    floor.things.extend(places.into_iter().filter_map(treasure));

    for place in floor.tiles.places().filter(|_| numbers.has_doors) {
        if floor.tile(place) == Tile::Door {
            floor.dig(place, Tile::ClosedDoor);
        }
    }
}

/// The stairs down with any guardian, or the dragon.
fn place_goal(
    floor: &mut Floor,
    spots: &mut Vec<Place>,
    start: Place,
    depth: usize,
    tables: &Tables,
) {
    let dragon = tables.dragon().filter(|_| depth == tables.numbers.depths);
    let furthest = (0..spots.len())
        .filter(|&at| dragon.is_none() || can_be_avoided(floor, spots[at], start))
        .take(8)
        .max_by_key(|&at| spots[at].distance(start));
    let goal = furthest.map_or(start, |at| spots.remove(at));
    if let Some(dragon) = dragon {
        let (stance, room) = match tables.monsters[dragon].is_rooted() {
            true => (Stance::Ready, 1),
            false => (Stance::Asleep, DRAGONS_NOSE),
        };
        floor.monsters.push(Monster::new(dragon, goal, stance, tables));
        spots.retain(|place| place.distance(goal) > room);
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
            && place.distance(start) > SAFE_DISTANCE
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

/// A pack sleeps round the place that it guards.
fn add_pack(floor: &mut Floor, leader: usize, guarded: Place, start: Place, tables: &Tables) {
    let kinds = [&[leader][..], &tables.monsters[leader].pack].concat();
    let room = pathfinding::prelude::bfs_reach(guarded, |place| {
        place.neighbours().filter(|&next| floor.is_clear(next))
    });
    let is_bed = |&place: &Place| floor.is_free(place) && place.distance(start) > SAFE_DISTANCE;
    let beds: Vec<_> = room.skip(1).take(3 * kinds.len()).filter(is_bed).collect();
    let sleeper = |(kind, place)| Monster::new(kind, place, Stance::Asleep, tables);
    floor.monsters.extend(kinds.into_iter().zip(beds).map(sleeper));
}

/// Whether a dragon at `lair` would leave the start, the corner where the hero wakes, and a path
/// to every other cell out of its reach.
fn can_be_avoided(floor: &Floor, lair: Place, start: Place) -> bool {
    let is_safe = |place: &Place| floor.is_open(*place) && place.distance(lair) > 1;
    let walked = pathfinding::prelude::bfs_reach(start, |place| place.neighbours().filter(is_safe));
    [start, Place(1, 1)].iter().all(is_safe)
        && walked.count() == floor.tiles.places().filter(is_safe).count()
}
