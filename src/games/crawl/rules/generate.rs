//! Making floors. Every loop here is over a fixed list, so generation always ends.

use std::collections::BTreeSet;

use super::floor::{Floor, Monster, Thing, Tile};
use super::tables::{Behaviour, Realm, Tables};
use crate::engine::{Place, Rng, Seed};

pub const CAVERNS: (i16, i16) = (118, 38);
pub const KEEP: (i16, i16) = (55, 19);
const FLOOR_STREAM: u64 = 0;
const ROOMS: usize = 50;
const POOLS: usize = 4;
/// No monster starts this near to the way in.
const SAFE_DISTANCE: u32 = 9;

/// Returns the floor, and where the hero comes in.
pub fn floor(tables: &Tables, depth: usize, monster_percent: i32, seed: Seed) -> (Floor, Place) {
    let rng = &mut Rng::stream(seed, &[FLOOR_STREAM, depth as u64]);
    let (mut floor, mut spots) =
        if tables.realm == Realm::Caverns { caverns(rng) } else { keep(rng) };
    rng.shuffle(&mut spots);
    let start = spots.pop().unwrap_or(Place(1, 1));
    let dragon = tables.dragon().filter(|_| depth == tables.depths);
    let furthest = (0..spots.len())
        .filter(|&at| dragon.is_none() || can_be_avoided(&floor, spots[at], start))
        .take(8)
        .max_by_key(|&at| spots[at].distance(start));
    let goal = furthest.map_or(start, |at| spots.remove(at));
    let monster = |kind: usize, place| Monster {
        kind,
        place,
        health: tables.monsters[kind].health,
        seen: None,
    };
    match dragon {
        Some(dragon) => {
            floor.monsters.push(monster(dragon, goal));
            spots.retain(|place| place.distance(goal) > 1);
        }
        None => floor.dig(goal, Tile::Down),
    }
    if tables.realm == Realm::Keep {
        floor.dig(start, if depth > 1 { Tile::Up } else { Tile::Open });
        spots.drain(..POOLS).for_each(|place| floor.dig(place, Tile::Water));
    }

    // Every weapon lies on its floor, so the gear that slays the dragon can always be found.
    let weapons = (0..tables.weapons.len())
        .filter(|&weapon| tables.weapons[weapon].depth == depth)
        .map(Thing::Weapon);
    let kinds: Vec<_> = (0..tables.items.len()).collect();
    let items = (0..tables.items_a_floor)
        .filter_map(|_| rng.weighted(&kinds, |&item| tables.items[item].weight))
        .map(|&item| Thing::Item(item));
    floor.things = weapons.chain(items).filter_map(|thing| Some((spots.pop()?, thing))).collect();

    let lives_here = |kind: &usize| {
        tables.monsters[*kind].depths.contains(&depth)
            && tables.monsters[*kind].behaviour != Behaviour::Dragon
    };
    let kinds: Vec<_> = (0..tables.monsters.len()).filter(lives_here).collect();
    let count = (tables.monsters_at_first + tables.more_monsters * (depth as i32 - 1))
        * monster_percent
        / 100;
    let monster_places = spots
        .into_iter()
        .filter(|place| place.distance(start) > SAFE_DISTANCE)
        .take(count as usize);
    floor
        .monsters
        .extend(monster_places.filter_map(|place| Some(monster(*rng.pick(&kinds)?, place))));
    (floor, start)
}

/// Whether a dragon at `lair` would leave the start, the corner where the hero wakes, and a path
/// to every other cell out of its reach.
fn can_be_avoided(floor: &Floor, lair: Place, start: Place) -> bool {
    let is_safe = |place: &Place| floor.is_open(*place) && place.distance(lair) > 1;
    let walked = pathfinding::prelude::bfs_reach(start, |place| place.neighbours().filter(is_safe));
    [start, Place(1, 1)].iter().all(is_safe)
        && walked.count() == floor.tiles.places().filter(is_safe).count()
}

fn rectangle(left: i16, top: i16, width: i16, height: i16) -> impl Iterator<Item = Place> {
    (top..top + height).flat_map(move |y| (left..left + width).map(move |x| Place(x, y)))
}

fn between(rng: &mut Rng, low: i16, high: i16) -> i16 {
    rng.between(low.into()..=high.into()) as i16
}

/// Returns the floor, and the cells of its rooms.
fn caverns(rng: &mut Rng) -> (Floor, Vec<Place>) {
    let (width, height) = CAVERNS;
    let mut floor = Floor::of_rock(CAVERNS);
    let across = [1, 2].map(|third| third * height / 3 + between(rng, -3, 2));
    let down = [1, 2, 3].map(|quarter| quarter * width / 4 + between(rng, -8, 8));
    let corridors = across
        .iter()
        .flat_map(|&y| rectangle(1, y, width - 2, 2))
        .chain(down.iter().flat_map(|&x| rectangle(x, 1, 2, height - 2)));
    corridors.for_each(|place| floor.dig(place, Tile::Open));

    let mut cells = BTreeSet::new();
    let mut centres = Vec::new();
    for _ in 0..ROOMS {
        let wide = between(rng, 5, 9);
        let high = between(rng, 5, 9);
        let (left, top) = (between(rng, 1, width - 1 - wide), between(rng, 1, height - 1 - high));
        cells.extend(rectangle(left, top, wide, high));
        centres.push(Place(left + wide / 2, top + high / 2));
    }
    cells.iter().for_each(|&place| floor.dig(place, Tile::Open));

    // A room that is cut off gets a tunnel to the nearer horizontal corridor.
    let mut reached: BTreeSet<_> = floor.reachable(Place(1, across[0])).collect();
    for Place(x, y) in centres {
        if !reached.contains(&Place(x, y)) {
            let corridor = across[usize::from(y.abs_diff(across[1]) < y.abs_diff(across[0]))];
            (y.min(corridor)..=y.max(corridor)).for_each(|y| floor.dig(Place(x, y), Tile::Open));
            reached = floor.reachable(Place(x, y)).collect();
        }
    }
    (floor, cells.into_iter().collect())
}

/// Picks the positions of the walls along one axis, including the two outer walls.
fn walls(length: i16, narrowest: i16, widest: i16, rng: &mut Rng) -> Vec<i16> {
    let mut walls = vec![0];
    let mut at = 0;
    while length - 1 - at > widest + 1 {
        at += between(rng, narrowest, widest.min(length - 3 - at - narrowest).max(narrowest)) + 1;
        walls.push(at);
    }
    walls.push(length - 1);
    walls
}

fn keep(rng: &mut Rng) -> (Floor, Vec<Place>) {
    let mut floor = Floor::of_rock(KEEP);
    let xs = walls(KEEP.0, 4, 9, rng);
    let ys = walls(KEEP.1, 2, 5, rng);
    let mut cells = Vec::new();
    let mut doors = Vec::new();
    for (x, y) in xs.windows(2).flat_map(|x| ys.windows(2).map(move |y| (x, y))) {
        cells.extend(rectangle(x[0] + 1, y[0] + 1, x[1] - x[0] - 1, y[1] - y[0] - 1));
        doors.push(Place(x[1], between(rng, y[0] + 1, y[1] - 1)));
        doors.push(Place(between(rng, x[0] + 1, x[1] - 1), y[1]));
    }
    cells.iter().for_each(|&place| floor.dig(place, Tile::Open));
    doors.retain(|&door| floor.is_inside(door));
    rng.shuffle(&mut doors);
    for (doors_made, door) in doors.into_iter().enumerate() {
        if floor.reachable(Place(1, 1)).count() == cells.len() + doors_made {
            break;
        }
        floor.dig(door, Tile::Door);
    }
    (floor, cells)
}
