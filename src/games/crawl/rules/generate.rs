//! Making a floor: its layout, and then its stairs, things and monsters. Nothing here retries until
//! it succeeds, so generation ends for every seed.

use std::collections::BTreeSet;

use super::floor::{CORNER, Floor, Monster, Stance, Thing, Tile, ray};
use super::kinds::Behaviour;
use super::tables::{Realm, Tables};
use crate::engine::{Direction, Place, Rng, Seed, Word};

const FLOOR_STREAM: u64 = 0;
const POOLS: usize = 4;
/// No monster starts this near to the way in.
const SAFE_DISTANCE: u32 = 9;
/// Nothing is placed this near a sleeping dragon, because fetching it would wake her.
const DRAGON_CLEARANCE: u32 = 7;
const CAVERNS_SIZE: (i16, i16) = (118, 38);
pub const KEEP_SIZE: (i16, i16) = (55, 19);
const ROOMS: usize = 50;
/// How far a wall across a room may run on each side of its gap.
const LONGEST_WALL: usize = 7;

/// Returns the floor, and where the hero comes in.
pub fn generate_floor(
    tables: &Tables,
    depth: usize,
    monster_percent: i32,
    seed: Seed,
) -> (Floor, Place) {
    let rng = &mut Rng::stream(seed, &[FLOOR_STREAM, depth as u64]);
    let (mut floor, mut spots) =
        if tables.realm == Realm::Caverns { dig_caverns(rng) } else { dig_keep(rng) };
    rng.shuffle(&mut spots);
    add_narrow_places(&mut floor, &spots, tables.numbers.narrow_places);
    add_vaults(&mut floor, &spots, tables, rng);
    if tables.numbers.has_doors {
        close_doors(&mut floor);
    }
    spots.retain(|&place| floor.is_open(place));
    let start = spots.pop().unwrap_or(CORNER);
    place_goal(&mut floor, &mut spots, start, depth, tables);
    if tables.realm == Realm::Keep {
        floor.dig(start, if depth > 1 { Tile::Up } else { Tile::Open });
        for place in spots.drain(..POOLS) {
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
    spots.retain(|place| place.distance(start) > SAFE_DISTANCE);
    spots.truncate((count * monster_percent / 100) as usize);
    add_monsters(&mut floor, &spots, start, depth, tables, rng);
    (floor, start)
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

/// Places a leader and its pack, asleep around the place that they guard.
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
    [start, CORNER].iter().all(is_safe)
        && walked.count() == floor.tiles.places().filter(is_safe).count()
}

fn rectangle(left: i16, top: i16, width: i16, height: i16) -> impl Iterator<Item = Place> {
    (top..top + height).flat_map(move |y| (left..left + width).map(move |x| Place(x, y)))
}

fn between(rng: &mut Rng, low: i16, high: i16) -> i16 {
    rng.between(low.into()..=high.into()) as i16
}

/// Returns the floor, and the cells of its rooms.
fn dig_caverns(rng: &mut Rng) -> (Floor, Vec<Place>) {
    let (width, height) = CAVERNS_SIZE;
    let mut floor = Floor::of_rock(CAVERNS_SIZE);
    let across = [1, 2].map(|third| third * height / 3 + between(rng, -3, 2));
    let down = [1, 2, 3].map(|quarter| quarter * width / 4 + between(rng, -8, 8));
    for y in across {
        floor.dig_all(rectangle(1, y, width - 2, 2), Tile::Open);
    }
    for x in down {
        floor.dig_all(rectangle(x, 1, 2, height - 2), Tile::Open);
    }

    let mut cells = BTreeSet::new();
    let mut centres = Vec::new();
    for _ in 0..ROOMS {
        let wide = between(rng, 5, 9);
        let high = between(rng, 5, 9);
        let (left, top) = (between(rng, 1, width - 1 - wide), between(rng, 1, height - 1 - high));
        cells.extend(rectangle(left, top, wide, high));
        centres.push(Place(left + wide / 2, top + high / 2));
    }
    floor.dig_all(cells.iter().copied(), Tile::Open);

    // A room that is cut off gets a tunnel to the nearer horizontal corridor.
    let mut reached: BTreeSet<_> = floor.reachable(Place(1, across[0])).collect();
    for Place(x, y) in centres {
        if !reached.contains(&Place(x, y)) {
            let [upper, lower] = across;
            let corridor = if y.abs_diff(lower) < y.abs_diff(upper) { lower } else { upper };
            let tunnel = (y.min(corridor)..=y.max(corridor)).map(|y| Place(x, y));
            floor.dig_all(tunnel, Tile::Open);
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
        // Leave space for one more room of the narrowest size, if possible.
        let longest = widest.min(length - 3 - at - narrowest).max(narrowest);
        at += between(rng, narrowest, longest) + 1;
        walls.push(at);
    }
    walls.push(length - 1);
    walls
}

/// Digs a grid of rooms, and opens random doors until all are joined. Returns the floor, and the
/// cells of its rooms.
fn dig_keep(rng: &mut Rng) -> (Floor, Vec<Place>) {
    let (width, height) = KEEP_SIZE;
    let mut floor = Floor::of_rock(KEEP_SIZE);
    let xs = walls(width, 4, 9, rng);
    let ys = walls(height, 2, 5, rng);
    let mut cells = Vec::new();
    let mut doors = Vec::new();
    for (x, y) in xs.windows(2).flat_map(|x| ys.windows(2).map(move |y| (x, y))) {
        cells.extend(rectangle(x[0] + 1, y[0] + 1, x[1] - x[0] - 1, y[1] - y[0] - 1));
        doors.push(Place(x[1], between(rng, y[0] + 1, y[1] - 1)));
        doors.push(Place(between(rng, x[0] + 1, x[1] - 1), y[1]));
    }
    floor.dig_all(cells.iter().copied(), Tile::Open);
    doors.retain(|&door| floor.is_inside(door));
    rng.shuffle(&mut doors);
    for (doors_made, door) in doors.into_iter().enumerate() {
        if floor.reachable(CORNER).count() == cells.len() + doors_made {
            break;
        }
        floor.dig(door, Tile::Door);
    }
    (floor, cells)
}

/// Builds a wall from rock to rock with a gap at this place, unless that would cut anything off.
/// Returns whether the wall was built.
fn build_wall(floor: &mut Floor, gap: Place, way: Direction) -> bool {
    let arms = [way, way.opposite()].map(|way| {
        ray(gap, way).take_while(|&it| floor.is_open(it)).take(LONGEST_WALL + 1).collect::<Vec<_>>()
    });
    let wall = arms.concat();
    let is_flanked =
        |place: &Place| way.sides().iter().all(|&side| floor.is_open(place.step(side)));
    // With open ground along both faces, every path across can go round by the gap.
    let fits = floor.is_open(gap)
        && wall.len() >= 3
        && arms.iter().all(|arm| arm.len() <= LONGEST_WALL)
        && wall.iter().chain([&gap]).all(is_flanked);
    if fits {
        floor.dig_all(wall, Tile::Rock);
    }
    fits
}

/// Cuts a barred niche into the rock beside a cell. Returns the places for its treasure.
fn dig_vault(floor: &mut Floor, beside: Place) -> Option<Vec<Place>> {
    if !floor.is_open(beside) {
        return None;
    }
    // A row of cells across `way`, `depth` cells into the rock, with `half` on each side.
    let row = |way: Direction, depth: usize, half: usize| {
        let middle = ray(beside, way).nth(depth).unwrap_or(beside);
        way.sides().into_iter().flat_map(move |side| ray(middle, side).take(half)).chain([middle])
    };
    let is_rock = |place| floor.is_inside(place) && floor.tile(place) == Tile::Rock;
    let has_room = |&way: &Direction| (0..3).flat_map(|depth| row(way, depth, 2)).all(is_rock);
    let way = Direction::ALL.iter().copied().find(has_room)?;
    floor.dig_all(row(way, 0, 1), Tile::Bars);
    floor.dig_all(row(way, 1, 1), Tile::Vault);
    Some(row(way, 1, 1).collect())
}
