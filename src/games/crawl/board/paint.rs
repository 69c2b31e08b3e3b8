//! The colours of the map in the lit theme: torchlight in the Caverns, graph paper in the Keep.

use crate::engine::Place;
use crate::games::crawl::rules::{Sight, Tile};
use crate::ui::widgets::Paint;

const DARKNESS: Paint = Paint::new(0x0c0a0e, 232);
pub const MARKED: Paint = Paint::new(0x8a1418, 88);
const SCENT: Paint = Paint::new(0xb878e0, 183);
const WATER: Paint = Paint::new(0x1e4080, 24);
pub const WOOD: Paint = Paint::new(0x6a3a16, 94);

/// The ground and the rock of each depth of the Caverns, in full light.
const STONE: [[Paint; 2]; 6] = [
    [Paint::new(0x4a3620, 236), Paint::new(0xc08c50, 137)],
    [Paint::new(0x2c4222, 235), Paint::new(0x7ea858, 65)],
    [Paint::new(0x1e3c4a, 236), Paint::new(0x58a0b8, 67)],
    [Paint::new(0x3c2c52, 235), Paint::new(0x9878c8, 97)],
    [Paint::new(0x3c3c40, 236), Paint::new(0xbcb8a8, 144)],
    [Paint::new(0x502c1c, 235), Paint::new(0xd8703c, 130)],
];
const REMEMBERED_STONE: [Paint; 2] = [Paint::new(0x12131c, 233), Paint::new(0x2c3048, 237)];

/// The paper, and the ink of the walls on each floor of the Keep. The dark hues among 256
/// colours are harsh, so there the walls are in pencil.
const BLANK_PAPER: Paint = Paint::new(0x8e9490, 245);
const DRAWN_PAPER: Paint = Paint::new(0xbcbca8, 250);
const LIT_PAPER: Paint = Paint::new(0xfff2c8, 230);
const RULING: Paint = Paint::new(0x5888b8, 110);
const FAINT_RULING_INDEX: u8 = 103;
const INK: [Paint; 6] = [
    Paint::new(0x26345c, 239),
    Paint::new(0x20463c, 239),
    Paint::new(0x4a3220, 239),
    Paint::new(0x40285a, 239),
    Paint::new(0x2a2a30, 238),
    Paint::new(0x5c1c20, 238),
];

/// How bright the torch is on a cell in view, in percent. It has few steps, to keep frames small.
fn light(sight: Sight, place: Place) -> Option<u16> {
    if !sight.is_visible(place) {
        return None;
    }
    let hero = sight.hero().place;
    let distance = (place.0.abs_diff(hero.0).pow(2) + place.1.abs_diff(hero.1).pow(2)).isqrt();
    Some(100 - distance.min(9) / 2 * 13)
}

/// The background of a cell. Unseen cells of the Caverns have only darkness.
pub fn ground(sight: Sight, (place, tile): (Place, Option<Tile>), shows_scent: bool) -> Paint {
    let depth = (sight.depth() - 1) % STONE.len();
    let stone = |[ground, rock]: [Paint; 2]| if tile == Some(Tile::Rock) { rock } else { ground };
    let paint = match (tile, sight.is_keep()) {
        (None, false) => DARKNESS,
        (None, true) => BLANK_PAPER,
        (Some(Tile::Water), _) => WATER,
        (Some(Tile::ClosedDoor), _) => WOOD,
        (Some(Tile::Rock), true) => INK[depth],
        (Some(_), true) => match light(sight, place) {
            Some(light) => DRAWN_PAPER.toward(LIT_PAPER, light + 10),
            None => DRAWN_PAPER,
        },
        (Some(_), false) => match light(sight, place) {
            Some(light) => {
                let lit = stone(STONE[depth]);
                Paint { index: lit.index, ..DARKNESS.toward(lit, light) }
            }
            None => stone(REMEMBERED_STONE),
        },
    };
    if shows_scent && let scent @ 1.. = sight.scent(place) {
        return paint.toward(SCENT, 50 + scent.min(200) as u16 / 4);
    }
    paint
}

/// The colour of the grid's lines on a cell of the paper.
pub fn ruling(paper: Paint) -> Paint {
    let index = if paper == BLANK_PAPER { FAINT_RULING_INDEX } else { RULING.index };
    Paint { index, ..paper.toward(RULING, 35) }
}

/// For the grain of the ground and the rock, which is only just darker or lighter.
pub fn grain(ground: Paint, is_rock: bool) -> Paint {
    if is_rock { ground.dimmed(70) } else { Paint { index: 240, ..ground.toward(LIT_PAPER, 7) } }
}
