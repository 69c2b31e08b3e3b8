//! The ground in a theme that paints nothing.

use super::pen::{CORNER, LEFT, Pen, TOP};
use super::signs::terrain;
use super::viewport::Scale;
use crate::engine::Place;
use crate::games::crawl::rules::{Sight, Tile};
use crate::ui::widgets::Tone;

pub fn draw(sight: Sight, place: Place, shows_scent: bool, pen: &mut Pen) {
    let Some(tile) = sight.tile(place) else { return };
    let (glyph, tone) = match sight.scent(place) {
        scent @ 1.. if shows_scent && tile == Tile::Open => {
            (['░', '▒', '▓'][(scent as usize / 34).min(2)], Tone::Magic)
        }
        _ => terrain(sight, place, tile),
    };
    let style = tone.style();
    pen.put(place, (0, 0), glyph, style);
    if tile != Tile::Rock || pen.viewport.scale == Scale::Narrow {
        return;
    }
    // A wall runs on to meet its neighbours.
    let is_wall = |x, y| sight.tile(Place(place.0 + x, place.1 + y)) == Some(Tile::Rock);
    let mut strokes = Vec::new();
    match (sight.is_keep(), pen.is_large()) {
        (true, false) if is_wall(1, 0) => strokes.push(((1, 0), '─')),
        (true, false) => {}
        (false, false) => strokes.push(((1, 0), '#')),
        (true, true) => {
            if is_wall(-1, 0) {
                strokes.extend((-3..0).map(|across| ((across, 0), '─')));
            }
            if is_wall(0, -1) {
                strokes.push(((0, -1), '│'));
            }
        }
        (false, true) => {
            let mut offsets = vec![(-1, 0), (1, 0)];
            if is_wall(-1, 0) {
                offsets.push(LEFT);
            }
            if is_wall(0, -1) {
                offsets.extend(TOP);
            }
            if is_wall(-1, 0) && is_wall(0, -1) && is_wall(-1, -1) {
                offsets.push(CORNER);
            }
            strokes.extend(offsets.into_iter().map(|offset| (offset, '#')));
        }
    }
    for (offset, stroke) in strokes {
        pen.put(place, offset, stroke, style);
    }
}
