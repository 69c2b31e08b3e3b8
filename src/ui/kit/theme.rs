//! Screens draw in tones, and with any character. A last pass over the frame turns tones into the
//! theme's colours and, if need be, characters into ASCII.

use std::borrow::Cow;

use tuirealm::ratatui::buffer::Buffer;
use tuirealm::ratatui::style::{Color, Modifier, Style};
use tuirealm::ratatui::text::Span;

use super::ascii::stand_in;
use crate::app::session::Session;
use crate::app::settings::Theme;
use crate::engine::hue::Hue;
use crate::engine::rules::Mood;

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
        [
            Self::Plain,
            Self::Dim,
            Self::Accent,
            Self::Good,
            Self::Bad,
            Self::Weapon,
            Self::Magic,
            Self::Red,
            Self::Pink,
            Self::Lime,
        ][hue as usize]
    }
}

/// The background, and an ink for each tone in order.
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
            let inks = [
                0xecdfc8, 0x8f86a3, 0xf2b84b, 0x6fd6a0, 0xf2685f, 0x74b6f5, 0xc792ea, 0xff3b4e,
                0xf78fb3, 0xb5e853,
            ];
            (Color::from_u32(0x191423), inks.map(Color::from_u32))
        }
    }
}

pub fn apply(buffer: &mut Buffer, session: &Session) {
    let ((paper, inks), ascii) = (palette(session.theme()), session.is_ascii());
    for cell in &mut buffer.content {
        let tone = if let Color::Indexed(tone) = cell.fg { tone } else { Tone::Plain as u8 };
        (cell.fg, cell.bg) = (inks.get(usize::from(tone)).copied().unwrap_or(inks[0]), paper);
        if ascii && !cell.symbol().is_ascii() {
            cell.set_char(cell.symbol().chars().next().and_then(stand_in).unwrap_or('?'));
        }
    }
}
