//! From what a view means to the colours on the screen.
//!
//! A view draws with a [`Tone`] for its text and a [`Surface`] to put it on, which the buffer holds
//! as colour indices below 16. A last pass over the frame, [`Look::apply`], replaces them with the
//! theme's colours and, if need be, replaces characters with ASCII.

use std::borrow::Cow;

use strum::{Display, IntoStaticStr, VariantArray};
use tuirealm::ratatui::buffer::{Buffer, Cell};
use tuirealm::ratatui::layout::{Position, Rect};
use tuirealm::ratatui::style::{Color, Modifier, Style};
use tuirealm::ratatui::text::Span;

use super::text::stand_in;
use crate::engine::{Hue, Mood};

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Tone {
    Plain,
    Dim,
    /// As `Dim`, but light enough for the face of a card.
    Label,
    /// For borders and axes, never for words.
    Faint,
    Accent,
    Good,
    Bad,
    Weapon,
    Magic,
    Red,
    Pink,
    Lime,
}

/// Only the lit theme paints these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Surface {
    Panel,
    /// The row or tab that is selected.
    Selected,
    /// The empty part of a gauge.
    Track,
    Slate,
    Red,
    Blue,
    Green,
    Purple,
}

impl Tone {
    pub fn style(self) -> Style {
        Style::new().fg(Color::Indexed(self as u8))
    }

    pub fn span<'a>(self, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        Span::styled(text, self.style())
    }

    pub fn bold<'a>(self, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        Span::styled(text, self.style().add_modifier(Modifier::BOLD))
    }
}

impl Surface {
    pub fn style(self) -> Style {
        Style::new().bg(Color::Indexed(self as u8))
    }

    pub fn under(self, span: Span<'_>) -> Span<'_> {
        span.patch_style(self.style())
    }
}

impl From<Mood> for Tone {
    fn from(mood: Mood) -> Self {
        match mood {
            Mood::Good => Self::Good,
            Mood::Bad => Self::Bad,
            Mood::Neutral => Self::Plain,
            Mood::Routine => Self::Dim,
        }
    }
}

impl From<Hue> for Tone {
    fn from(hue: Hue) -> Self {
        match hue {
            Hue::White => Self::Plain,
            Hue::Grey => Self::Dim,
            Hue::Gold => Self::Accent,
            Hue::Green => Self::Good,
            Hue::Orange => Self::Bad,
            Hue::Blue => Self::Weapon,
            Hue::Purple => Self::Magic,
            Hue::Red => Self::Red,
            Hue::Pink => Self::Pink,
            Hue::Lime => Self::Lime,
        }
    }
}

/// A colour of the lit theme, with a stand-in for a terminal that has only 256.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Paint {
    pub rgb: [u8; 3],
    /// From 16 up: the first sixteen differ between terminals.
    pub index: u8,
}

impl Paint {
    pub const fn new(hex: u32, index: u8) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self { rgb: [red, green, blue], index }
    }

    /// From 0 to 255, as the eye weighs the three channels.
    pub fn lightness(self) -> u16 {
        let [red, green, blue] = self.rgb.map(u16::from);
        (3 * red + 6 * green + blue) / 10
    }

    /// At a percentage of its brightness. Among 256 colours only the greys are dark enough.
    pub fn dimmed(self, percent: u16) -> Self {
        let rgb = self.rgb.map(|channel| (u16::from(channel) * percent.min(100) / 100) as u8);
        let brightness = rgb.iter().map(|&channel| u16::from(channel)).sum::<u16>() / 3;
        Self { rgb, index: 232 + (brightness / 11) as u8 }
    }

    /// A percentage of the way to another paint. Among 256 colours it is the nearer of the two.
    pub fn toward(self, other: Self, percent: u16) -> Self {
        let percent = percent.min(100);
        let mix = |at: usize| {
            u16::from(self.rgb[at]) * (100 - percent) + u16::from(other.rgb[at]) * percent
        };
        let index = if percent < 50 { self.index } else { other.index };
        Self { rgb: std::array::from_fn(|at| (mix(at) / 100) as u8), index }
    }

    pub fn of_tone(tone: Tone) -> Self {
        match tone {
            Tone::Plain => Self::new(0xece2cc, 230),
            Tone::Dim => Self::new(0xb0a494, 248),
            Tone::Label => Self::new(0xc4b8a6, 250),
            Tone::Faint => Self::new(0x6a5a52, 240),
            Tone::Accent => Self::new(0xffcd5a, 221),
            Tone::Good => Self::new(0x82e1a0, 115),
            Tone::Bad => Self::new(0xff8c78, 210),
            Tone::Weapon => Self::new(0x8cbeff, 111),
            Tone::Magic => Self::new(0xdcb0ff, 183),
            Tone::Red => Self::new(0xff6464, 203),
            Tone::Pink => Self::new(0xff9cc8, 218),
            Tone::Lime => Self::new(0xb5e853, 155),
        }
    }

    /// The only dark hues among 256 colours are harsh and pure, so there every surface is a grey,
    /// and what is written on it has the hue.
    pub fn of_surface(surface: Surface) -> Self {
        match surface {
            Surface::Panel => Self::new(0x201a22, 234),
            Surface::Selected => Self::new(0x44341e, 237),
            Surface::Track => Self::new(0x3a2c2e, 237),
            Surface::Slate => Self::new(0x34323c, 237),
            Surface::Red => Self::new(0x4a1e2c, 237),
            Surface::Blue => Self::new(0x1e3254, 236),
            Surface::Green => Self::new(0x1a4438, 236),
            Surface::Purple => Self::new(0x3c2658, 236),
        }
    }
}

/// A light in the middle of an area, which fades to darkness at its edge. With 256 colours the
/// steps would show, so there it is flat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Glow(Paint);

impl Glow {
    pub const TORCH: Self = Self(Paint::new(0x34261c, 233));
    pub const DANGER: Self = Self(Paint::new(0x520c12, 233));
    pub const GOLD: Self = Self(Paint::new(0x46340e, 234));
    pub const NIGHT: Self = Self(Paint::new(0x161e38, 232));

    const DARKNESS: [u8; 3] = [14, 11, 14];
    /// Few, so that neighbouring cells mostly share a colour and a frame stays small.
    const STEPS: usize = 12;

    /// The light behind a picture on this surface.
    pub fn of(surface: Surface) -> Self {
        Self(Paint { index: Self::TORCH.0.index, ..Paint::of_surface(surface) })
    }

    /// The paint of each step, from the middle outward.
    pub fn shades(self) -> [Paint; Self::STEPS + 1] {
        std::array::from_fn(|step| {
            let dark = step as f32 / Self::STEPS as f32;
            let mix = |channel: usize| {
                f32::from(self.0.rgb[channel]) * (1.0 - dark)
                    + f32::from(Self::DARKNESS[channel]) * dark
            };
            Paint { rgb: std::array::from_fn(|channel| mix(channel) as u8), ..self.0 }
        })
    }

    /// Which of the shades a place in the area has.
    pub fn step_at(area: Rect, place: Position) -> usize {
        let from_middle = |at: u16, first: u16, length: u16| {
            (f32::from(at) + 0.5 - f32::from(first)) / f32::from(length) - 0.5
        };
        let x = from_middle(place.x, area.x, area.width);
        let y = from_middle(place.y, area.y, area.height);
        let distance = ((x * x + y * y).sqrt() * 1.6).min(1.0);
        (distance * Self::STEPS as f32) as usize
    }
}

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
    /// The cheapest look to draw, for a frame that is never shown.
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

    /// Dark text on a bright ground, for what must be seen first.
    pub fn plate<'a>(self, tone: Tone, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        let style = if self.is_lit() {
            let ink = self.colour(Paint::of_surface(Surface::Panel));
            Style::new().fg(ink).bg(self.colour(Paint::of_tone(tone)))
        } else {
            Style::new().add_modifier(Modifier::REVERSED)
        };
        tone.bold(text).patch_style(style)
    }

    pub fn apply(self, buffer: &mut Buffer) {
        let inks: Vec<_> = Tone::VARIANTS.iter().map(|&tone| self.ink(tone)).collect();
        let backdrop = Glow::TORCH.shades().map(|paint| self.colour(paint));
        let area = buffer.area;
        let rows = buffer.content.chunks_mut(area.width.max(1).into());
        for (row, y) in rows.zip(area.top()..area.bottom()) {
            for (cell, x) in row.iter_mut().zip(area.left()..area.right()) {
                if let Some(ink) = meaning(cell.fg, &inks) {
                    cell.fg = ink;
                } else if cell.fg == Color::Reset {
                    cell.fg = inks[Tone::Plain as usize];
                }
                if !self.is_lit() {
                    cell.bg = self.paper();
                } else if let Some(surface) = meaning(cell.bg, Surface::VARIANTS) {
                    self.paint_surface(cell, surface);
                } else if cell.bg == Color::Reset {
                    cell.bg = backdrop[Glow::step_at(area, Position { x, y })];
                }
                if self.is_ascii && !cell.symbol().is_ascii() {
                    cell.set_char(cell.symbol().chars().next().and_then(stand_in).unwrap_or('?'));
                }
            }
        }
    }

    fn paint_surface(self, cell: &mut Cell, surface: Surface) {
        cell.bg = self.colour(Paint::of_surface(surface));
        // A painted gauge tells its parts apart by colour, so it needs no shading.
        if surface == Surface::Track {
            if cell.symbol() == "░" {
                cell.set_char(' ');
            } else if cell.symbol() == "▒" {
                cell.set_char('█');
            }
        }
    }

    fn ink(self, tone: Tone) -> Color {
        if self.is_lit() {
            return self.colour(Paint::of_tone(tone));
        }
        // The line theme has mid-tones, which can be read on white as well as on black.
        let [line, basic_line, bright, basic_bright] = match tone {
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
