//! Putting characters on the map, by their offset from a cell's glyph.

use tuirealm::ratatui::style::Style;

use super::viewport::{Scale, Viewport};
use crate::engine::Place;
use crate::ui::widgets::{Look, Paint, Painter};

/// The offsets of a large cell's border: its upper left corner, its left side and its top.
pub const CORNER: (i32, i32) = (-2, -1);
pub const LEFT: (i32, i32) = (-2, 0);
pub const TOP: [(i32, i32); 3] = [(-1, -1), (0, -1), (1, -1)];

pub struct Pen<'a, 'b> {
    pub painter: &'a mut Painter<'b>,
    pub viewport: &'a Viewport,
}

impl Pen<'_, '_> {
    pub fn look(&self) -> Look {
        self.painter.look()
    }

    pub fn is_large(&self) -> bool {
        self.viewport.scale == Scale::Large
    }

    pub fn ink(&self, paint: Paint) -> Style {
        Style::new().fg(self.look().colour(paint))
    }

    pub fn ink_on(&self, paint: Paint, ground: Paint) -> Style {
        self.ink(paint).bg(self.look().colour(ground))
    }

    pub fn put(&mut self, place: Place, offset: (i32, i32), glyph: char, style: Style) {
        if let Some(at) = self.viewport.at(place, offset) {
            self.painter.put(at, glyph, style);
        }
    }

    /// A glyph, with `filler` in the rest of its cell's face.
    pub fn face(&mut self, place: Place, [glyph, filler]: [char; 2], style: Style) {
        for across in self.viewport.face() {
            self.put(place, (across, 0), if across == 0 { glyph } else { filler }, style);
        }
    }
}
