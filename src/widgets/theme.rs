//! The themes. A last pass over each frame turns tones and surfaces into colours that the terminal
//! can show and, if need be, characters into ASCII.

use strum::{Display, IntoStaticStr, VariantArray};
use tuirealm::ratatui::buffer::Buffer;
use tuirealm::ratatui::style::Color;

use super::ascii::stand_in;
use super::paint::{Glow, Paint};
use super::tone::{Surface, Tone};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Default,
    Line,
    HighContrast,
    Monochrome,
    /// Another name for `Default`.
    Rich,
}

impl Theme {
    pub const DISTINCT: &[Self] =
        &[Self::Default, Self::Line, Self::HighContrast, Self::Monochrome];
}

/// How many colours a terminal has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
pub enum Depth {
    #[default]
    #[strum(serialize = "true")]
    True,
    #[strum(serialize = "256")]
    Indexed,
    #[strum(serialize = "16")]
    Basic,
}

/// A theme as this terminal can show it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub theme: Theme,
    pub depth: Depth,
    pub is_ascii: bool,
}

impl Look {
    /// The cheapest to draw.
    pub const BARE: Self = Self { theme: Theme::Monochrome, depth: Depth::Basic, is_ascii: false };

    /// Whether there are sprites and painted surfaces, in place of line drawings.
    pub fn is_lit(self) -> bool {
        matches!(self.theme, Theme::Default | Theme::Rich)
            && self.depth != Depth::Basic
            && !self.is_ascii
    }

    pub fn colour(self, paint: Paint) -> Color {
        if self.depth == Depth::True { paint.rgb.into() } else { Color::Indexed(paint.index) }
    }

    pub fn apply(self, buffer: &mut Buffer) {
        let inks: Vec<_> = Tone::VARIANTS.iter().map(|&tone| self.ink(tone)).collect();
        let backdrop = Glow::TORCH.shades().map(|paint| self.colour(paint));
        let area = buffer.area;
        for (cell, place) in buffer.content.iter_mut().zip(area.positions()) {
            cell.fg = meaning(cell.fg, &inks).unwrap_or(match cell.fg {
                Color::Reset => inks[Tone::Plain as usize],
                painted => painted,
            });
            cell.bg = match meaning(cell.bg, Surface::VARIANTS) {
                _ if !self.is_lit() => self.paper(),
                Some(surface) => {
                    // On a painted track, colour does what shading does without it.
                    match (surface, cell.symbol()) {
                        (Surface::Track, "░") => cell.set_char(' '),
                        (Surface::Track, "▒") => cell.set_char('█'),
                        _ => cell,
                    };
                    self.colour(Paint::of_surface(surface))
                }
                None if cell.bg == Color::Reset => backdrop[Glow::step_at(area, place)],
                None => cell.bg,
            };
            if self.is_ascii && !cell.symbol().is_ascii() {
                cell.set_char(cell.symbol().chars().next().and_then(stand_in).unwrap_or('?'));
            }
        }
    }

    fn ink(self, tone: Tone) -> Color {
        let [line, basic_line, bright, basic_bright] = match tone {
            _ if self.is_lit() => return self.colour(Paint::of_tone(tone)),
            // `line` has mid-tones, which read on white as on black.
            Tone::Plain => [None, None, Some(231), Some(15)],
            Tone::Dim | Tone::Label | Tone::Faint => [Some(243), None, Some(252), Some(7)],
            Tone::Accent => [130, 3, 226, 11].map(Some),
            Tone::Good => [29, 2, 85, 14].map(Some),
            Tone::Bad => [196, 1, 209, 9].map(Some),
            Tone::Weapon => [31, 6, 111, 7].map(Some),
            Tone::Magic => [133, 5, 219, 13].map(Some),
            Tone::Red => [160, 1, 203, 9].map(Some),
            Tone::Pink => [132, 5, 218, 13].map(Some),
            Tone::Lime => [64, 2, 118, 10].map(Some),
        };
        let index = match (self.theme, self.depth == Depth::Basic) {
            (Theme::Monochrome, _) => None,
            (Theme::HighContrast, true) => basic_bright,
            (Theme::HighContrast, false) => bright,
            (Theme::Default | Theme::Rich | Theme::Line, true) => basic_line,
            (Theme::Default | Theme::Rich | Theme::Line, false) => line,
        };
        index.map_or(Color::Reset, Color::Indexed)
    }

    /// The one background of a look that is not lit.
    fn paper(self) -> Color {
        match (self.theme == Theme::HighContrast, self.depth == Depth::Basic) {
            (true, true) => Color::Indexed(0),
            (true, false) => Color::Indexed(16),
            (false, _) => Color::Reset,
        }
    }
}

/// What a tone or a surface stands for. Any other colour was painted as it is meant.
fn meaning<T: Copy>(colour: Color, meanings: &[T]) -> Option<T> {
    let Color::Indexed(index) = colour else { return None };
    meanings.get(usize::from(index)).copied()
}
