//! The ground of the Caverns in the lit theme: stone by torchlight.

use super::pen::{CORNER, LEFT, Pen, TOP};
use crate::engine::Place;
use crate::games::crawl::rules::{Sight, Tile};
use crate::ui::widgets::{Paint, Rect, Tone};

const DARKNESS: Paint = Paint::new(0x0c0a0e, 232);
const GLINT: Paint = Paint::new(0xfff2c8, 230);
pub const MARKED: Paint = Paint::new(0x8a1418, 88);

/// The ground and the rock of each depth, in full light.
const STONE: [[Paint; 2]; 6] = [
    [Paint::new(0x4a3620, 236), Paint::new(0xc08c50, 137)],
    [Paint::new(0x2c4222, 235), Paint::new(0x7ea858, 65)],
    [Paint::new(0x1e3c4a, 236), Paint::new(0x58a0b8, 67)],
    [Paint::new(0x3c2c52, 235), Paint::new(0x9878c8, 97)],
    [Paint::new(0x3c3c40, 236), Paint::new(0xbcb8a8, 144)],
    [Paint::new(0x502c1c, 235), Paint::new(0xd8703c, 130)],
];
/// Cold, so that marks stand out in a lair.
const LAIR_STONE: [Paint; 2] = [Paint::new(0x28303e, 235), Paint::new(0x8c9cb8, 103)];
const REMEMBERED_STONE: [Paint; 2] = [Paint::new(0x12131c, 233), Paint::new(0x2c3048, 237)];

pub fn draw(sight: Sight, place: Place, cell: Rect, pen: &mut Pen) {
    let tile = sight.tile(place);
    let ground = ground(sight, place);
    // A fixed scatter of grain, so that the eye can follow the map as it scrolls.
    let has_grain =
        (i32::from(place.0) * 7 + i32::from(place.1) * 13 + i32::from(place.0 / 5)) % 3 == 0;
    let (filler, grain) = match tile {
        Some(Tile::Rock) => (if has_grain { '▒' } else { '░' }, ground.dimmed(70)),
        _ => (' ', Paint { index: 240, ..ground.toward(GLINT, 7) }),
    };
    let style = pen.ink_on(grain, ground);
    for at in cell.positions() {
        pen.painter.put(at, filler, style);
    }
    match tile {
        Some(Tile::Bars) => pen.face(place, ['╫'; 2], Tone::Accent.style()),
        Some(Tile::Open) if has_grain => pen.put(place, (0, 0), '▗', style),
        _ => {}
    }
    if pen.is_large() {
        split_border(sight, place, pen);
    }
}

/// Where rock, ground and darkness meet, each gets half of the border between their cells.
fn split_border(sight: Sight, place: Place, pen: &mut Pen) {
    let Place(x, y) = place;
    let [corner, north, west] = [Place(x - 1, y - 1), Place(x, y - 1), Place(x - 1, y)];
    let stuff = |place| sight.tile(place).map(|tile| tile == Tile::Rock);
    let differs = |other| stuff(other) != stuff(place);
    let Some(stranger) = [north, west, corner].into_iter().find(|&it| differs(it)) else { return };
    let own = ground(sight, place);
    let [above, beside, across] =
        [north, west, stranger].map(|it| pen.ink_on(ground(sight, it), own));
    if differs(north) {
        for offset in TOP {
            pen.put(place, offset, '▀', above);
        }
    }
    if differs(west) {
        pen.put(place, LEFT, '▌', beside);
    }
    // Indexed by one bit for each of the three that differs.
    const QUARTERS: [char; 8] = [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛'];
    let bits = [corner, north, west].into_iter().enumerate().filter(|it| differs(it.1));
    pen.put(place, CORNER, QUARTERS[bits.map(|(bit, _)| 1 << bit).sum::<usize>()], across);
}

pub fn ground(sight: Sight, place: Place) -> Paint {
    let Some(tile) = sight.tile(place) else { return DARKNESS };
    let stone = |[ground, rock]: [Paint; 2]| if tile == Tile::Rock { rock } else { ground };
    if !sight.is_visible(place) {
        return stone(REMEMBERED_STONE);
    }
    let depth = (sight.depth() - 1) % STONE.len();
    let lit = stone(if sight.is_in_lair(place) { LAIR_STONE } else { STONE[depth] });
    // The torch has few steps of brightness, to keep frames small.
    let hero = sight.hero().place;
    let distance = (place.0.abs_diff(hero.0).pow(2) + place.1.abs_diff(hero.1).pow(2)).isqrt();
    Paint { index: lit.index, ..DARKNESS.toward(lit, 100 - distance.min(9) / 2 * 13) }
}
