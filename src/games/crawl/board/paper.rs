//! The ground of the Keep in the lit theme: ink on graph paper.

use tuirealm::ratatui::style::Style;

use super::pen::{CORNER, LEFT, Pen, TOP};
use super::signs::wall_joints;
use crate::engine::Place;
use crate::games::crawl::rules::{Sight, Tile};
use crate::ui::widgets::{Paint, Tone};

const BLANK_PAPER: Paint = Paint::new(0xd2cfbe, 252);
const DRAWN_PAPER: Paint = Paint::new(0xeae3c8, 254);
const LIT_PAPER: Paint = Paint::new(0xfffbe6, 230);
pub const HOARD: Paint = Paint::new(0xfdeeb4, 229);
const WATER: Paint = Paint::new(0xb4dcf4, 153);
const WOOD: Paint = Paint::new(0xe0b478, 180);
const SCENT: Paint = Paint::new(0xd8b0f4, 183);
const RULING: Paint = Paint::new(0x5c9cc4, 152);
pub const MARKED: Paint = Paint::new(0xff8a48, 209);
/// The highlighter under the hero, and under a monster that reels.
pub const YELLOW: Paint = Paint::new(0xffe45c, 227);
pub const GREEN: Paint = Paint::new(0xb4f0a0, 157);

/// The ink of each floor's walls. None is red, which is kept for danger. The dark hues among 256
/// colours are harsh, so there the walls are in pencil.
const WALL_INK: [Paint; 6] = [
    Paint::new(0x1c2c64, 239),
    Paint::new(0x14463c, 239),
    Paint::new(0x4a3220, 239),
    Paint::new(0x3c2064, 239),
    Paint::new(0x14384c, 238),
    Paint::new(0x1c1c28, 238),
];

/// Indexed by one bit for each way in which the line goes on, from north clockwise.
const HEAVY_LINES: [char; 16] =
    ['■', '┃', '━', '┗', '┃', '┃', '┏', '┣', '━', '┛', '━', '┻', '┓', '┫', '┳', '╋'];

/// The ink in which something of this tone is drawn. The tones themselves are too light for paper.
pub fn ink(tone: Tone) -> Paint {
    match tone {
        Tone::Plain => Paint::new(0x14182c, 233),
        Tone::Dim | Tone::Label | Tone::Faint => Paint::new(0x4c4e60, 239),
        Tone::Accent => Paint::new(0x704a00, 58),
        Tone::Good => Paint::new(0x0c5c28, 22),
        Tone::Bad => Paint::new(0x923400, 88),
        Tone::Weapon => Paint::new(0x0c44a0, 19),
        Tone::Magic => Paint::new(0x6420a0, 54),
        Tone::Red => Paint::new(0xa80c14, 124),
        Tone::Pink => Paint::new(0x98145c, 89),
        Tone::Lime => Paint::new(0x3c5800, 22),
    }
}

/// The kinds of line, on one shade of paper.
struct Strokes {
    ruled: Style,
    inked: Style,
    hatched: Style,
}

impl Strokes {
    fn on(paper: Paint, sight: Sight, pen: &Pen) -> Self {
        let ink = WALL_INK[(sight.depth() - 1) % WALL_INK.len()];
        let ruling = Paint { index: RULING.index, ..paper.toward(RULING, 28) };
        let [ruled, inked, hatched] =
            [ruling, ink, paper.toward(ink, 70)].map(|it| pen.ink_on(it, paper));
        Self { ruled, inked, hatched }
    }
}

pub fn draw(sight: Sight, place: Place, shows_scent: bool, pen: &mut Pen) {
    let paper = paper(sight, place, shows_scent);
    let Strokes { ruled, inked, .. } = Strokes::on(paper, sight, pen);
    if pen.is_large() {
        draw_square(sight, place, shows_scent, pen);
    } else if sight.tile(place) == Some(Tile::Rock) {
        // A small cell is a crossing of the paper's lines, and a wall is drawn along them.
        let joints = wall_joints(sight, place);
        let goes_east = joints & 0b10 != 0;
        pen.face(place, ['━'; 2], inked);
        if !goes_east {
            pen.face(place, ['─'; 2], ruled);
        }
        pen.put(place, (0, 0), HEAVY_LINES[joints], inked);
    } else {
        pen.face(place, ['┼', '─'], ruled);
    }
    let (signs, tone, ground) = match sight.tile(place) {
        Some(Tile::ClosedDoor) => (['+', ' '], Tone::Plain, WOOD),
        Some(Tile::Door) => (['\'', ' '], Tone::Bad, paper),
        Some(Tile::Water) => (['~'; 2], Tone::Weapon, WATER),
        Some(Tile::Bars) => (['╫'; 2], Tone::Red, paper),
        _ => return,
    };
    pen.face(place, signs, pen.ink_on(ink(tone), ground).bold());
}

/// A large cell is a square of the paper. A wall is outlined along the squares, and hatched.
fn draw_square(sight: Sight, place: Place, shows_scent: bool, pen: &mut Pen) {
    let Place(x, y) = place;
    let [corner, north, west] = [Place(x - 1, y - 1), Place(x, y - 1), Place(x - 1, y)];
    let is_wall = |place| sight.tile(place) == Some(Tile::Rock);
    let [own, above, beside, across] =
        [place, north, west, corner].map(|it| paper(sight, it, shows_scent));
    // A border has the duller paper of its sides, so that a light patch is even all round.
    let strokes = |papers: &[Paint]| {
        let dullest = papers.iter().copied().min_by_key(|paper| paper.lightness());
        Strokes::on(dullest.unwrap_or(own), sight, pen)
    };
    let border = |other, paper, [thin, heavy]: [char; 2]| {
        let strokes = strokes(&[own, paper]);
        match (is_wall(place), is_wall(other)) {
            (true, true) => ('╱', strokes.hatched),
            (false, false) => (thin, strokes.ruled),
            _ => (heavy, strokes.inked),
        }
    };
    let top = border(north, above, ['─', '━']);
    let left = border(west, beside, ['│', '┃']);

    let arms = [(corner, north), (north, place), (place, west), (west, corner)];
    let outlined = arms.into_iter().enumerate().filter(|(_, (a, b))| is_wall(*a) != is_wall(*b));
    let at_corner = strokes(&[own, above, beside, across]);
    let joint = match outlined.map(|(way, _)| 1 << way).sum::<usize>() {
        0 if is_wall(place) => ('╱', at_corner.hatched),
        0 => ('┼', at_corner.ruled),
        joints => (HEAVY_LINES[joints], at_corner.inked),
    };
    let within = strokes(&[own]).hatched;

    for offset in TOP {
        pen.put(place, offset, top.0, top.1);
    }
    pen.put(place, LEFT, left.0, left.1);
    pen.put(place, CORNER, joint.0, joint.1);
    pen.face(place, [if is_wall(place) { '╱' } else { ' ' }; 2], within);
}

/// The paper is brightest where the hero can see, and dullest where nothing is drawn yet.
fn paper(sight: Sight, place: Place, shows_scent: bool) -> Paint {
    let paper = match sight.tile(place) {
        None => BLANK_PAPER,
        Some(_) if !sight.is_visible(place) => DRAWN_PAPER,
        Some(_) if sight.is_in_lair(place) => HOARD,
        Some(_) => LIT_PAPER,
    };
    if shows_scent && let scent @ 1.. = sight.scent(place) {
        return paper.toward(SCENT, 50 + scent.min(200) as u16 / 4);
    }
    paper
}
