//! Screens draw in tones, and with any character. A last pass over the frame turns tones into the
//! theme's colours and, if need be, characters into ASCII.

use std::borrow::Cow;

use strum::{Display, IntoStaticStr, VariantArray};
use tuirealm::ratatui::buffer::Buffer;
use tuirealm::ratatui::style::{Color, Modifier, Style};
use tuirealm::ratatui::text::Span;

use super::ascii::stand_in;
use crate::engine::{Hue, Mood};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Default,
    HighContrast,
    Monochrome,
    Rich,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Dim,
    Accent,
    Good,
    Bad,
    Weapon,
    Magic,
    Red,
    Pink,
    Lime,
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

/// The background, and a colour for each tone in order.
fn palette(theme: Theme) -> (Color, [Color; 10]) {
    match theme {
        // Mid-tones that read on light and dark, in hues that colour-blind players can tell apart.
        Theme::Default => {
            let [dim, accent, good, bad, weapon, magic, red, pink, lime] =
                [244, 136, 36, 166, 32, 133, 160, 168, 70].map(Color::Indexed);
            (Color::Reset, [Color::Reset, dim, accent, good, bad, weapon, magic, red, pink, lime])
        }
        Theme::HighContrast => (
            Color::Indexed(16),
            [231, 252, 226, 51, 209, 117, 219, 203, 218, 118].map(Color::Indexed),
        ),
        Theme::Monochrome => (Color::Reset, [Color::Reset; 10]),
        Theme::Rich => {
            let colours = [
                0xecdfc8, 0x8f86a3, 0xf2b84b, 0x6fd6a0, 0xf2685f, 0x74b6f5, 0xc792ea, 0xff3b4e,
                0xf78fb3, 0xb5e853,
            ];
            (Color::from_u32(0x191423), colours.map(Color::from_u32))
        }
    }
}

pub fn apply(buffer: &mut Buffer, theme: Theme, ascii: bool) {
    let (background, colours) = palette(theme);
    for cell in &mut buffer.content {
        let tone = if let Color::Indexed(tone) = cell.fg { tone } else { Tone::Plain as u8 };
        cell.fg = colours.get(usize::from(tone)).copied().unwrap_or(colours[0]);
        cell.bg = background;
        if ascii && !cell.symbol().is_ascii() {
            cell.set_char(cell.symbol().chars().next().and_then(stand_in).unwrap_or('?'));
        }
    }
}
