//! What a game with a map adds to the end screen.

use tuirealm::ratatui::layout::Position;

use super::widgets::{Painter, Rect, Tone, middle};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Epilogue {
    /// The name of the picture that takes the place of the usual one.
    pub picture: &'static str,
    /// The last map, row by row.
    pub map: Vec<Vec<Dot>>,
    /// A sentence each.
    pub facts: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dot {
    Blank,
    Wall,
    Sign(char, Tone),
}

impl Epilogue {
    /// Gives each dot two columns if there is room, and otherwise half a row.
    pub fn draw_map(&self, painter: &mut Painter, area: Rect) {
        let (width, height) = (self.map.first().map_or(0, Vec::len) as u16, self.map.len() as u16);
        let is_large = width * 2 <= area.width && height <= area.height;
        let area = if is_large {
            middle(area, width * 2, height)
        } else {
            middle(area, width, height.div_ceil(2))
        };
        let dot = |x: u16, y: u16| {
            let dot = self.map.get(usize::from(y)).and_then(|row| row.get(usize::from(x)));
            dot.copied().unwrap_or(Dot::Blank)
        };
        for at @ Position { x, y } in area.positions() {
            let (x, y) = (x - area.x, y - area.y);
            let halves = match dot(x / 2, y) {
                _ if !is_large => [dot(x, y * 2), dot(x, y * 2 + 1)],
                Dot::Sign(..) if x % 2 == 1 => [Dot::Blank; 2],
                whole => [whole; 2],
            };
            let (glyph, tone) = match halves {
                // Where two signs share a cell, the hero's is the one to keep.
                [_, Dot::Sign(glyph @ '@', tone)]
                | [Dot::Sign(glyph, tone), _]
                | [_, Dot::Sign(glyph, tone)] => (glyph, tone),
                [Dot::Wall, Dot::Wall] => ('█', Tone::Faint),
                [Dot::Wall, Dot::Blank] => ('▀', Tone::Faint),
                [Dot::Blank, Dot::Wall] => ('▄', Tone::Faint),
                [Dot::Blank, Dot::Blank] => continue,
            };
            painter.put(at, glyph, tone.style());
        }
    }
}
