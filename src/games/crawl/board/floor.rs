//! Drawing the part of a floor that is on the screen.

use tuirealm::ratatui::style::Style;

use super::paint::{self, MARKED};
use super::{Map, Msg};
use crate::engine::Place;
use crate::games::crawl::rules::{Monster, Sight, Stance, Thing, Tile};
use crate::ui::widgets::{Canvas, Painter, Rect, Surface, Tone};

/// Where the cells of a floor fall on the screen.
struct Viewport {
    area: Rect,
    /// The cell in the upper left corner.
    first: (i32, i32),
    /// The columns and rows of one cell. A large window has room for more than one.
    cell: (u16, u16),
}

impl Viewport {
    fn new(sight: Sight, centre: Place, area: Rect) -> Self {
        let (width, height) = sight.size();
        let columns = (area.width / width as u16).clamp(1, 4);
        let rows = (area.height / height as u16).clamp(1, columns.min(2));
        let first = (
            origin(centre.0, width, area.width / columns),
            origin(centre.1, height, area.height / rows),
        );
        Self { area, first, cell: (columns, rows) }
    }

    fn rect(&self, Place(x, y): Place) -> Option<Rect> {
        let x = u16::try_from(i32::from(x) - self.first.0).ok()?.checked_mul(self.cell.0)?;
        let y = u16::try_from(i32::from(y) - self.first.1).ok()?.checked_mul(self.cell.1)?;
        let whole = Rect::new(self.area.x + x, self.area.y + y, self.cell.0, self.cell.1);
        let visible = whole.intersection(self.area);
        if visible.is_empty() { None } else { Some(visible) }
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        let count = |room: u16, cell: u16| 0..i32::from(room.div_ceil(cell));
        let offsets = itertools::iproduct!(
            count(self.area.height, self.cell.1),
            count(self.area.width, self.cell.0)
        );
        offsets.map(|(y, x)| Place((self.first.0 + x) as i16, (self.first.1 + y) as i16))
    }
}

pub fn draw(sight: Sight, map: Map, hero_tone: Tone, canvas: &mut Canvas<Msg>, area: Rect) {
    let centre = map.looking.unwrap_or(sight.hero().place);
    let viewport = Viewport::new(sight, centre, area);
    let is_lit = canvas.look().is_lit();
    for place in viewport.places() {
        let Some(at) = viewport.rect(place) else { continue };
        let tile = sight.tile(place);
        if is_lit {
            paint_ground(sight, (place, tile), map.shows_scent, canvas, at);
        } else if let Some(tile) = tile {
            draw_ground(sight, (place, tile), map.shows_scent, canvas, at);
        }
        if tile.is_some() {
            canvas.on_click(at, Msg::GoTo(Some(place)));
        }
    }

    let marks = sight.marks();
    let marked_tone = if is_lit { Tone::Plain } else { Tone::Red };
    let marked = marked_tone.style().bg(canvas.look().colour(MARKED));
    for (place, glyph, mut style) in glyphs(sight, hero_tone) {
        let Some(at) = viewport.rect(place) else { continue };
        if marks.iter().any(|mark| mark.0 == place) {
            style = style.patch(marked);
        } else if sight.is_keep() {
            // The Keep's paper is too light for the tones, so each glyph gets a dark background.
            style = style.patch(Surface::Panel.style());
        }
        put(canvas, at, glyph, style);
    }
    if let Some(Place(x, y)) = map.looking {
        let style = Tone::Accent.style().bold().patch(Surface::Panel.style());
        for (step, bracket) in [(-1, '['), (1, ']')] {
            if let Some(at) = viewport.rect(Place(x + step, y)) {
                put(canvas, at, bracket, style);
            }
        }
    }
    canvas.select(viewport.rect(centre).unwrap_or_default());
}

/// All that stands on the floor. Where two share a place, the later one is drawn over the other.
fn glyphs(sight: Sight, hero_tone: Tone) -> Vec<(Place, char, Style)> {
    let mut glyphs = Vec::new();
    for mark in sight.marks() {
        glyphs.push((mark.0, 'x', Tone::Red.style().bold()));
    }
    if let Some(place) = sight.bait() {
        glyphs.push((place, ';', Tone::Accent.style().bold()));
    }
    let stairs = [Tile::Up, Tile::Down].into_iter().filter_map(|tile| sight.find(tile));
    let things = sight.things().into_iter().map(|(place, _)| place);
    for place in stairs.chain(things) {
        let (glyph, tone) = sign(sight, place);
        glyphs.push((place, glyph, tone.style().bold()));
    }
    for monster in sight.known_monsters() {
        let species = sight.species(&monster);
        let tone = if sight.is_visible(monster.place) { species.hue.into() } else { Tone::Dim };
        glyphs.push((monster.place, species.glyph, stance_style(&monster, tone)));
    }
    let hero_style = hero_tone.style().bold().patch(Surface::Panel.style());
    glyphs.push((sight.hero().place, '@', hero_style));
    glyphs
}

fn stance_style(monster: &Monster, tone: Tone) -> Style {
    let style = tone.style().patch(Surface::Panel.style());
    match monster.stance {
        Stance::Asleep => style,
        Stance::Reeling(_) => style.bold().patch(Surface::Green.style()),
        _ => style.bold(),
    }
}

/// A glyph in the corner of a cell, and blanks in the rest of it.
fn put(canvas: &mut Painter, cell: Rect, glyph: char, style: Style) {
    for at in cell.positions() {
        let glyph = if at == cell.as_position() { glyph } else { ' ' };
        canvas.put(at, glyph, style);
    }
}

fn paint_ground(
    sight: Sight,
    (place, tile): (Place, Option<Tile>),
    shows_scent: bool,
    canvas: &mut Painter,
    cell: Rect,
) {
    let look = canvas.look();
    let ground = paint::ground(sight, (place, tile), shows_scent);
    let on_ground = Style::new().bg(look.colour(ground));
    let in_paint = |paint| on_ground.fg(look.colour(paint));
    // A fixed scatter of grain, so that the eye can follow the map as it scrolls.
    let has_grain =
        (i32::from(place.0) * 7 + i32::from(place.1) * 13 + i32::from(place.0 / 5)) % 3 == 0;
    let (glyph, style) = match tile {
        None | Some(Tile::Open | Tile::Up | Tile::Down) if sight.is_keep() => {
            for at in cell.positions() {
                let line = match (at.x == cell.x, at.y == cell.y) {
                    (true, true) => '┼',
                    (true, false) => '│',
                    (false, true) => '─',
                    (false, false) => ' ',
                };
                canvas.put(at, line, in_paint(paint::ruling(ground)));
            }
            return;
        }
        None => (' ', on_ground),
        Some(Tile::Rock) if sight.is_keep() => (' ', on_ground),
        Some(Tile::Rock) => {
            (if has_grain { '▒' } else { '░' }, in_paint(paint::grain(ground, true)))
        }
        Some(Tile::Door) => ('░', in_paint(paint::WOOD)),
        Some(Tile::ClosedDoor) => ('+', on_ground.patch(Tone::Plain.style()).bold()),
        Some(Tile::Water) => ('~', on_ground.patch(Tone::Plain.style())),
        Some(Tile::Bars) => ('╫', on_ground.patch(Tone::Accent.style())),
        Some(_) => (if has_grain { '▗' } else { ' ' }, in_paint(paint::grain(ground, false))),
    };
    for at in cell.positions() {
        canvas.put(at, glyph, style);
    }
}

fn draw_ground(
    sight: Sight,
    (place, tile): (Place, Tile),
    shows_scent: bool,
    canvas: &mut Painter,
    cell: Rect,
) {
    let (glyph, tone) = match sight.scent(place) {
        scent @ 1.. if shows_scent && tile == Tile::Open => {
            (['░', '▒', '▓'][(scent as usize / 34).min(2)], Tone::Magic)
        }
        _ => terrain(sight, place, tile),
    };
    put(canvas, cell, glyph, tone.style());
    // In a large cell, a wall runs on to meet its neighbours.
    let is_wall = |place| tile == Tile::Rock && sight.tile(place) == Some(Tile::Rock);
    let (across, down) = if sight.is_keep() { ('─', '│') } else { ('#', '#') };
    for at in cell.positions().skip(1) {
        let glyph = if at.y == cell.y && is_wall(Place(place.0 + 1, place.1)) {
            across
        } else if at.x == cell.x && is_wall(Place(place.0, place.1 + 1)) {
            down
        } else {
            ' '
        };
        canvas.put(at, glyph, tone.style());
    }
}

/// The first cell shown along one axis. The view moves in strides, so most steps redraw little.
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
        Tile::ClosedDoor => ('+', Tone::Accent),
        Tile::Bars => ('=', Tone::Accent),
        Tile::Vault => (':', Tone::Dim),
        Tile::Water => ('~', Tone::Weapon),
        Tile::Up => ('<', Tone::Good),
        Tile::Down => ('>', Tone::Good),
    }
}

/// A line that joins the walls and doorways known to stand beside it.
fn wall(sight: Sight, place: Place) -> char {
    // Indexed by one bit for each neighbour that the wall joins.
    const LINES: [char; 16] =
        ['│', '│', '─', '└', '│', '│', '┌', '├', '─', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
    let joins = place.neighbours().enumerate().filter(|&(_, next)| {
        matches!(sight.tile(next), Some(Tile::Rock | Tile::Door | Tile::ClosedDoor))
    });
    LINES[joins.map(|(way, _)| 1 << way).sum::<usize>()]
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
