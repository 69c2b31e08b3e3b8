//! Drawing the part of a floor that is on the screen.

use super::update::{Map, Msg};
use crate::engine::Place;
use crate::games::crawl::rules::{Sight, Thing, Tile};
use crate::widgets::{Canvas, Rect, Tone};

pub fn draw<const IS_KEEP: bool>(
    sight: Sight,
    map: Map<IS_KEEP>,
    hero_tone: Tone,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let (centre, (width, height), monsters) =
        (map.looking.unwrap_or(sight.hero().place), sight.size(), sight.monsters());
    let (left, top) = (origin(centre.0, width, area.width), origin(centre.1, height, area.height));
    let cell = |Place(x, y): Place| {
        let (x, y) =
            (u16::try_from(i32::from(x) - left).ok()?, u16::try_from(i32::from(y) - top).ok()?);
        (x < area.width && y < area.height).then(|| Rect::new(area.x + x, area.y + y, 1, 1))
    };
    for (place, at) in (0..height)
        .flat_map(|y| (0..width).map(move |x| Place(x, y)))
        .filter_map(|place| Some((place, cell(place)?)))
    {
        let Some(tile) = sight.tile(place) else { continue };
        let (glyph, tone) = match sight.scent(place) {
            scent @ 1.. if map.shows_scent && tile == Tile::Open => {
                (['░', '▒', '▓'][(scent as usize / 34).min(2)], Tone::Magic)
            }
            _ => terrain(sight, place, tile),
        };
        canvas.put(at, glyph, tone.style());
        canvas.on_click(at, Msg::GoTo(Some(place)));
    }
    for (step, bracket) in [(-1, '['), (1, ']')] {
        let beside = map.looking.and_then(|Place(x, y)| cell(Place(x + step, y)));
        beside.into_iter().for_each(|at| canvas.put(at, bracket, Tone::Accent.style().bold()));
    }
    canvas.select(cell(centre).unwrap_or_default());
    let occupied = sight
        .things()
        .into_iter()
        .map(|thing| thing.0)
        .chain(monsters.iter().map(|monster| monster.place));
    let marks = occupied
        .map(|place| (place, look(sight, place)))
        .chain([(sight.hero().place, ('@', hero_tone))]);
    for (place, (glyph, tone)) in marks {
        cell(place).into_iter().for_each(|at| canvas.put(at, glyph, tone.style().bold()));
    }
}

/// The first cell shown along one axis. The view moves in strides, so that most steps redraw little.
fn origin(centre: i16, length: i16, room: u16) -> i32 {
    let centre = i32::from(centre);
    let spare = i32::from(length) - i32::from(room);
    let room = i32::from(room);
    let stride = (room / 5).max(1);
    if spare <= 0 {
        spare / 2
    } else {
        (centre / stride * stride + stride / 2 - room / 2).clamp(0, spare)
    }
}

/// What is in view and what is remembered differ in shape as well as in tone.
fn terrain(sight: Sight, place: Place, tile: Tile) -> (char, Tone) {
    let lit = sight.is_visible(place);
    match tile {
        Tile::Rock if sight.is_keep() => {
            (wall(sight, place), if lit { Tone::Plain } else { Tone::Dim })
        }
        Tile::Rock if lit => ('#', Tone::Accent),
        Tile::Rock => ('#', Tone::Dim),
        Tile::Open if lit => ('·', Tone::Plain),
        Tile::Open => ('.', Tone::Dim),
        Tile::Door => ('\'', if lit { Tone::Accent } else { Tone::Dim }),
        Tile::Water => ('~', Tone::Weapon),
        Tile::Up => ('<', Tone::Good),
        Tile::Down => ('>', Tone::Good),
    }
}

/// A line that joins the walls and doorways known to stand beside it.
fn wall(sight: Sight, place: Place) -> char {
    const LINES: [char; 16] =
        ['+', '│', '─', '└', '│', '│', '┌', '├', '─', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
    let joins = place
        .neighbours()
        .enumerate()
        .filter(|&(_, next)| matches!(sight.tile(next), Some(Tile::Rock | Tile::Door)));
    LINES[joins.map(|(way, _)| 1 << way).sum::<usize>()]
}

/// The glyph of whatever is uppermost at a place.
pub fn look(sight: Sight, place: Place) -> (char, Tone) {
    if let Some(species) = sight.monster_at(place).map(|monster| sight.species(monster)) {
        return (species.glyph, species.hue.into());
    }
    match sight.thing_at(place) {
        Some(Thing::Item(item)) => {
            (sight.tables().items[item].glyph, sight.tables().items[item].hue.into())
        }
        Some(Thing::Weapon(_)) => (')', Tone::Weapon),
        None => terrain(sight, place, sight.tile(place).unwrap_or(Tile::Rock)),
    }
}
