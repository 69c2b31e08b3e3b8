//! Drawing the part of a floor that is on the screen: the ground, the marks, and what stands there.

use tuirealm::ratatui::layout::Position;
use tuirealm::ratatui::style::Style;

use super::pen::{CORNER, LEFT, Pen, TOP};
use super::signs::sign;
use super::viewport::{Scale, Viewport};
use super::{Map, Msg, cave, lines, paper};
use crate::engine::{Direction, Place};
use crate::games::crawl::rules::{Monster, Sight, Stance, Tile};
use crate::ui::widgets::{Canvas, Paint, Rect, Sprite, Surface, Tone, art};

/// Something that stands or lies on the floor.
struct Glyph {
    place: Place,
    character: char,
    tone: Tone,
    role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Thing,
    Sleeper,
    Foe,
    Boss,
    ReelingFoe,
    Hero,
}

pub fn draw(sight: Sight, map: Map, hero_tone: Tone, canvas: &mut Canvas<Msg>, area: Rect) {
    let centre = map.looking.unwrap_or(sight.hero().place);
    let viewport = Viewport::new(sight.size(), centre, map.camera.unwrap_or(centre), area);
    for (place, cell) in viewport.cells().filter(|it| sight.tile(it.0).is_some()) {
        canvas.on_click(cell, Msg::GoTo(Some(place)));
    }
    if let Some(Position { x, y }) = viewport.at(centre, (0, 0)) {
        canvas.select(Rect::new(x, y, 1, 1));
    }

    let pen = &mut Pen { painter: canvas, viewport: &viewport };
    for (place, cell) in viewport.cells() {
        match (pen.look().is_lit(), sight.is_keep()) {
            (true, true) => paper::draw(sight, place, map.shows_scent, pen),
            (true, false) => cave::draw(sight, place, cell, pen),
            (false, _) => lines::draw(sight, place, map.shows_scent, pen),
        }
    }
    let monsters = sight.known_monsters();
    let bosses: Vec<_> = monsters.iter().filter(|it| sight.species(it).is_boss()).collect();
    for boss in &bosses {
        draw_body(sight, boss, pen);
    }
    let marks: Vec<_> = sight.marks().into_iter().map(|mark| mark.0).collect();
    for &place in &marks {
        draw_mark(sight, place, &marks, pen);
    }
    for glyph in glyphs(sight, &monsters, hero_tone) {
        let is_marked = marks.contains(&glyph.place);
        let style = glyph_style(sight, &glyph, is_marked, pen);
        if bosses.iter().any(|boss| boss.place == glyph.place) && !pen.is_large() {
            // The rest of its cell holds a part of its body.
            pen.put(glyph.place, (0, 0), glyph.character, style);
        } else {
            // The mark shows beside whatever stands on it, so that it needs no colour.
            let filler = if is_marked { 'x' } else { ' ' };
            pen.face(glyph.place, [glyph.character, filler], style);
        }
    }
    if let Some(place) = map.looking {
        let style = Tone::Accent.style().bold().patch(Surface::Panel.style());
        pen.put(place, (-1, 0), '[', style);
        pen.put(place, (1, 0), ']', style);
    }
}

/// Where two share a place, the later one is drawn over the other.
fn glyphs(sight: Sight, monsters: &[Monster], hero_tone: Tone) -> Vec<Glyph> {
    let mut glyphs = Vec::new();
    if let Some(place) = sight.bait() {
        glyphs.push(Glyph { place, character: ';', tone: Tone::Accent, role: Role::Thing });
    }
    let ways = [Tile::Up, Tile::Down, Tile::Gate].into_iter().filter_map(|tile| sight.find(tile));
    for place in ways.chain(sight.things().into_iter().map(|(place, _)| place)) {
        let (character, tone) = sign(sight, place);
        glyphs.push(Glyph { place, character, tone, role: Role::Thing });
    }
    for monster in monsters {
        let role = match monster.stance {
            Stance::Reeling(_) => Role::ReelingFoe,
            _ if sight.species(monster).is_boss() => Role::Boss,
            Stance::Asleep => Role::Sleeper,
            _ => Role::Foe,
        };
        let character = sight.species(monster).glyph;
        glyphs.push(Glyph { place: monster.place, character, tone: tone_of(sight, monster), role });
    }
    glyphs.push(Glyph {
        place: sight.hero().place,
        character: '@',
        tone: hero_tone,
        role: Role::Hero,
    });
    glyphs
}

fn tone_of(sight: Sight, monster: &Monster) -> Tone {
    if sight.is_visible(monster.place) { sight.species(monster).hue.into() } else { Tone::Dim }
}

fn glyph_style(sight: Sight, glyph: &Glyph, is_marked: bool, pen: &Pen) -> Style {
    let tone = glyph.tone;
    let style = match (pen.look().is_lit() && sight.is_keep(), glyph.role) {
        _ if is_marked => mark_style(sight, pen),
        (true, Role::Hero) => pen.ink_on(paper::ink(tone), paper::YELLOW),
        (true, Role::ReelingFoe) => pen.ink_on(paper::ink(tone), paper::GREEN),
        // Its body lies under it, in place of the paper.
        (true, Role::Boss) => pen.ink_on(paper::ink(tone), paper::HOARD),
        (true, _) => pen.ink(paper::ink(tone)),
        (false, Role::Thing) => tone.style(),
        (false, Role::ReelingFoe) => tone.style().patch(Surface::Green.style()),
        (false, _) => tone.style().patch(Surface::Panel.style()),
    };
    if glyph.role == Role::Sleeper { style.not_bold() } else { style.bold() }
}

fn mark_paint(sight: Sight) -> Paint {
    if sight.is_keep() { paper::MARKED } else { cave::MARKED }
}

fn mark_style(sight: Sight, pen: &Pen) -> Style {
    if !pen.look().is_lit() {
        return Tone::Red.style().reversed();
    }
    let ink = if sight.is_keep() { paper::ink(Tone::Plain) } else { Paint::of_tone(Tone::Plain) };
    pen.ink_on(ink, mark_paint(sight))
}

fn draw_mark(sight: Sight, place: Place, marks: &[Place], pen: &mut Pen) {
    pen.face(place, ['x', ' '], mark_style(sight, pen).bold());
    if !pen.is_large() || !pen.look().is_lit() {
        return;
    }
    // It covers its half of the border on each side.
    let sides: [(_, _, &[_]); 4] = [
        (Direction::North, '▄', &TOP),
        (Direction::South, '▀', &[(-1, 1), (0, 1), (1, 1)]),
        (Direction::West, '▐', &[LEFT]),
        (Direction::East, '▌', &[(2, 0)]),
    ];
    let paint = mark_paint(sight);
    for (way, half, offsets) in sides {
        let next = place.step(way);
        let (block, style) = match sight.is_keep() {
            _ if marks.contains(&next) => ('█', pen.ink(paint)),
            true if sight.tile(next) == Some(Tile::Rock) => continue,
            true => (half, pen.ink(paint)),
            false => (half, pen.ink_on(paint, cave::ground(sight, next))),
        };
        for &offset in offsets {
            pen.put(place, offset, block, style);
        }
    }
    let (north, west) = (place.step(Direction::North), place.step(Direction::West));
    if [north, west, north.step(Direction::West)].iter().all(|it| marks.contains(it)) {
        pen.put(place, CORNER, '█', pen.ink(paint));
    }
}

/// A boss spreads beyond its cell, though not over walls. Marks and glyphs are drawn over it.
fn draw_body(sight: Sight, boss: &Monster, pen: &mut Pen) {
    let kind = if sight.tables().dragon() == Some(boss.kind) { "Dragon" } else { "Guardian" };
    let name = match pen.viewport.scale {
        Scale::Narrow => return,
        Scale::Square => format!("Small Map {kind}"),
        Scale::Large => format!("Map {kind}"),
    };
    let tone = tone_of(sight, boss);
    let is_paper = pen.look().is_lit() && sight.is_keep();
    let style = if is_paper { pen.ink(paper::ink(tone)) } else { tone.style() };
    let strokes = match pen.painter.sprite(&name) {
        Some(sprite) => sprite_strokes(sprite, pen),
        None => line_strokes(art::picture(&name), style.bold()),
    };
    for (offset, character, style) in strokes {
        if sight.is_open(pen.viewport.cell_at(boss.place, offset)) {
            pen.put(boss.place, offset, character, style);
        }
    }
}

/// A character of a picture, by its offset from the picture's middle.
type Stroke = ((i32, i32), char, Style);

fn sprite_strokes(sprite: Sprite, pen: &Pen) -> Vec<Stroke> {
    let whole = Rect::new(0, 0, sprite.width(), sprite.height().div_ceil(2));
    let size = (whole.width.into(), whole.height.into());
    let stroke = |at: Position| {
        let offset = from_middle((at.x.into(), at.y.into()), size);
        match sprite.pixels_of(whole, at) {
            [Some(upper), Some(lower)] => Some((offset, '▀', pen.ink_on(upper, lower))),
            [Some(upper), None] => Some((offset, '▀', pen.ink(upper))),
            [None, Some(lower)] => Some((offset, '▄', pen.ink(lower))),
            [None, None] => None,
        }
    };
    whole.positions().filter_map(stroke).collect()
}

fn line_strokes(lines: &[&str], style: Style) -> Vec<Stroke> {
    let size = (lines.iter().map(|line| line.len()).max().unwrap_or(0), lines.len());
    let mut strokes = Vec::new();
    for (y, line) in lines.iter().enumerate() {
        let inked = line.chars().enumerate().skip_while(|it| it.1 == ' ');
        strokes.extend(inked.map(|(x, character)| (from_middle((x, y), size), character, style)));
    }
    strokes
}

fn from_middle((x, y): (usize, usize), (width, height): (usize, usize)) -> (i32, i32) {
    (x as i32 - width as i32 / 2, y as i32 - height as i32 / 2)
}
