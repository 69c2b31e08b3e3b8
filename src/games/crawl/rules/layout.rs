//! Digging a floor's rooms, corridors, walls, vaults and lair out of the rock.

use std::collections::BTreeSet;

use super::floor::{CORNER, Floor, Lair, Tile, ray};
use crate::engine::{Direction, Place, Rng, Word};

/// How far a wall across a room may run on each side of its gap.
const LONGEST_WALL: usize = 7;
/// The columns that a lair takes from the east of a floor.
pub const LAIR_WIDTH: i16 = 10;

/// The gate is to the left of the middle row. `B` is the boss's bed.
type Plan = [&'static str; 2 * Lair::REACH as usize + 1];

#[rustfmt::skip]
const DRAGONS_CAVE: Plan = [
    "###....##",
    "#.......#",
    "...#.....",
    ".........",
    "......B..",
    ".........",
    "...#.....",
    "#.......#",
    "###....##",
];

#[rustfmt::skip]
const GUARDIANS_HALL: Plan = [
    ".........",
    ".#..#..#.",
    ".........",
    ".........",
    "......B.>",
    ".........",
    ".........",
    ".#..#..#.",
    ".........",
];

/// Digs a lair in the rock at the east of a floor, and joins its gate to the rest.
pub fn dig_lair(floor: &mut Floor, is_dragons: bool) -> Lair {
    let (width, height) = floor.tiles.size();
    let x = width - LAIR_WIDTH - 1;
    let middle = height / 2;
    let is_beside_a_room = |&y: &i16| floor.tile(Place(x - 1, y)) == Tile::Open;
    let gate = Place(x, [middle, middle + 1].into_iter().find(is_beside_a_room).unwrap_or(middle));
    let is_rock = |&place: &Place| floor.is_inside(place) && floor.tile(place) == Tile::Rock;
    let tunnel: Vec<_> = ray(gate, Direction::West).take_while(is_rock).collect();
    floor.dig_all(tunnel, Tile::Open);
    floor.dig(gate, Tile::Gate);

    let mut lair = Lair { gate, bed: gate };
    let plan = if is_dragons { DRAGONS_CAVE } else { GUARDIANS_HALL };
    for (row, y) in plan.iter().zip(gate.1 - Lair::REACH..) {
        for (sign, x) in row.chars().zip(gate.0 + 1..) {
            let tile = match sign {
                '#' => Tile::Rock,
                '>' => Tile::Down,
                _ => Tile::Open,
            };
            floor.dig(Place(x, y), tile);
            if sign == 'B' {
                lair.bed = Place(x, y);
            }
        }
    }
    floor.lair = Some(lair);
    lair
}

fn rectangle(left: i16, top: i16, width: i16, height: i16) -> impl Iterator<Item = Place> {
    (top..top + height).flat_map(move |y| (left..left + width).map(move |x| Place(x, y)))
}

fn between(rng: &mut Rng, low: i16, high: i16) -> i16 {
    rng.between(low.into()..=high.into()) as i16
}

/// Digs corridors and rooms in this much of a floor, from its west side. Returns the rooms' cells.
pub fn dig_caverns(
    floor: &mut Floor,
    (width, height): (i16, i16),
    rooms: i32,
    rng: &mut Rng,
) -> Vec<Place> {
    // Evenly spaced, give or take a few cells.
    let mut corridors = |length: i16, count: i16, (before, beyond): (i16, i16)| -> Vec<i16> {
        let spot = |at: i16| at * length / (count + 1) + between(rng, before, beyond);
        (1..=count).map(spot).map(|it| it.clamp(1, length - 3)).collect()
    };
    let across = corridors(height, (height / 19).max(1), (-3, 2));
    let down = corridors(width, (width / 30).max(1), (-8, 8));
    for &y in &across {
        floor.dig_all(rectangle(1, y, width - 2, 2), Tile::Open);
    }
    for x in down {
        floor.dig_all(rectangle(x, 1, 2, height - 2), Tile::Open);
    }

    let mut cells = BTreeSet::new();
    let mut centres = Vec::new();
    for _ in 0..rooms {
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
            let corridor = across.iter().copied().min_by_key(|&it| y.abs_diff(it)).unwrap_or(y);
            let tunnel = (y.min(corridor)..=y.max(corridor)).map(|y| Place(x, y));
            floor.dig_all(tunnel, Tile::Open);
            reached = floor.reachable(Place(x, y)).collect();
        }
    }
    cells.into_iter().collect()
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

/// Digs a grid of rooms in this much of a floor, and opens random doors until all are joined,
/// and then a few more. Returns the rooms' cells.
pub fn dig_keep(
    floor: &mut Floor,
    (width, height): (i16, i16),
    spare_doors: usize,
    rng: &mut Rng,
) -> Vec<Place> {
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
    doors.retain(|&Place(x, y)| x < width - 1 && y < height - 1);
    rng.shuffle(&mut doors);
    let mut doors_made = 0;
    while doors_made < doors.len() && floor.reachable(CORNER).count() < cells.len() + doors_made {
        floor.dig(doors[doors_made], Tile::Door);
        doors_made += 1;
    }
    floor.dig_all(doors.into_iter().skip(doors_made).take(spare_doors), Tile::Door);
    cells
}

/// Builds a wall from rock to rock with a gap at this place, unless that would cut anything off.
/// Returns whether the wall was built.
pub fn build_wall(floor: &mut Floor, gap: Place, way: Direction) -> bool {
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
pub fn dig_vault(floor: &mut Floor, beside: Place) -> Option<Vec<Place>> {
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
