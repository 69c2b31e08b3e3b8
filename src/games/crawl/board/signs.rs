//! The characters that stand for the ground and the things on it.

use crate::engine::Place;
use crate::games::crawl::rules::{Sight, Thing, Tile};
use crate::ui::widgets::Tone;

/// Indexed by [`wall_joints`].
const WALL_LINES: [char; 16] =
    ['#', '│', '─', '└', '│', '│', '┌', '├', '─', '┘', '─', '┴', '┐', '┤', '┬', '┼'];

/// What is in view and what is remembered differ in shape as well as in tone.
pub fn terrain(sight: Sight, place: Place, tile: Tile) -> (char, Tone) {
    let lit = sight.is_visible(place);
    match tile {
        Tile::Rock if sight.is_keep() => {
            (WALL_LINES[wall_joints(sight, place)], if lit { Tone::Plain } else { Tone::Dim })
        }
        Tile::Rock if lit => ('#', Tone::Accent),
        Tile::Rock => ('#', Tone::Dim),
        Tile::Open if lit => ('·', Tone::Plain),
        Tile::Open => ('.', Tone::Dim),
        Tile::Door => ('\'', if lit { Tone::Accent } else { Tone::Dim }),
        Tile::ClosedDoor => ('+', Tone::Accent),
        Tile::Bars => ('=', Tone::Accent),
        Tile::Gate => ('^', Tone::Red),
        Tile::Vault => (':', Tone::Dim),
        Tile::Water => ('~', Tone::Weapon),
        Tile::Up => ('<', Tone::Good),
        Tile::Down => ('>', Tone::Good),
    }
}

/// One bit for each neighbour that a wall joins, from north clockwise.
pub fn wall_joints(sight: Sight, place: Place) -> usize {
    let joins = |next| {
        let is_built = |tile| !matches!(tile, Tile::Open | Tile::Water | Tile::Up | Tile::Down);
        sight.tile(next).is_some_and(is_built)
    };
    place.neighbours().enumerate().filter(|it| joins(it.1)).map(|(way, _)| 1 << way).sum()
}

/// The glyph of the thing or the ground at a place.
pub fn sign(sight: Sight, place: Place) -> (char, Tone) {
    match sight.thing_at(place) {
        Some(Thing::Item(item)) => {
            (sight.tables().items[item].glyph, sight.tables().items[item].hue.into())
        }
        Some(Thing::Weapon(_)) => (')', Tone::Weapon),
        None => terrain(sight, place, sight.tile(place).unwrap_or(Tile::Rock)),
    }
}
