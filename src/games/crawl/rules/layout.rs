//! Digging floors. Every loop here is over a fixed list, so digging always ends.

use std::collections::BTreeSet;

use super::floor::{Floor, Tile};
use crate::engine::{Direction, Place, Rng, Word};

pub const CAVERNS: (i16, i16) = (118, 38);
pub const KEEP: (i16, i16) = (55, 19);
const ROOMS: usize = 50;
/// How far a wall across a room may run on each side of its gap.
const LONGEST_WALL: usize = 7;

fn rectangle(left: i16, top: i16, width: i16, height: i16) -> impl Iterator<Item = Place> {
    (top..top + height).flat_map(move |y| (left..left + width).map(move |x| Place(x, y)))
}

fn between(rng: &mut Rng, low: i16, high: i16) -> i16 {
    rng.between(low.into()..=high.into()) as i16
}

/// Returns the floor, and the cells of its rooms.
pub fn caverns(rng: &mut Rng) -> (Floor, Vec<Place>) {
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

pub fn keep(rng: &mut Rng) -> (Floor, Vec<Place>) {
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

/// The cells beyond a place in a straight line.
pub fn ray(from: Place, way: Direction) -> impl Iterator<Item = Place> {
    std::iter::successors(Some(from.step(way)), move |place| Some(place.step(way)))
}

/// Builds a wall from rock to rock with a gap at this place, unless that would cut anything off.
pub fn narrow(floor: &mut Floor, gap: Place, way: Direction) -> bool {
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
    wall.into_iter().filter(|_| fits).for_each(|place| floor.dig(place, Tile::Rock));
    fits
}

/// Cuts a barred niche into the rock beside a cell. Returns the places for its treasure.
pub fn vault(floor: &mut Floor, beside: Place) -> Option<[Place; 3]> {
    let row = |way: Direction, depth: usize, half: usize| {
        let middle = ray(beside, way).nth(depth).unwrap_or(beside);
        way.sides().into_iter().flat_map(move |side| ray(middle, side).take(half)).chain([middle])
    };
    let is_rock = |place| floor.is_inside(place) && floor.tile(place) == Tile::Rock;
    let has_room = |&way: &Direction| (0..3).flat_map(|depth| row(way, depth, 2)).all(is_rock);
    let way = Direction::ALL.iter().copied().find(has_room).filter(|_| floor.is_open(beside))?;
    row(way, 0, 1).for_each(|place| floor.dig(place, Tile::Bars));
    row(way, 1, 1).for_each(|place| floor.dig(place, Tile::Vault));
    row(way, 1, 1).collect::<Vec<_>>().try_into().ok()
}
