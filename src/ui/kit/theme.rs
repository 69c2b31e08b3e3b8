//! Screens draw in tones. A last pass over the frame turns tones into colours.

use std::borrow::Cow;

use tuirealm::ratatui::buffer::Buffer;
use tuirealm::ratatui::style::{Color, Modifier, Style};
use tuirealm::ratatui::text::Span;

use crate::rules::game::Mood;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Dim,
    Accent,
    Good,
    Bad,
    Weapon,
    Magic,
}

impl Tone {
    const ALL: [Self; 7] =
        [Self::Plain, Self::Dim, Self::Accent, Self::Good, Self::Bad, Self::Weapon, Self::Magic];

    pub fn style(self) -> Style {
        Style::new().fg(Color::Indexed(self as u8))
    }

    pub fn span<'a>(self, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        Span::styled(text, self.style())
    }

    pub fn bold<'a>(self, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        Span::styled(text, self.style().add_modifier(Modifier::BOLD))
    }

    fn of(color: Color) -> Self {
        match color {
            Color::Indexed(index) => {
                Self::ALL.get(usize::from(index)).copied().unwrap_or(Self::Plain)
            }
            _ => Self::Plain,
        }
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

pub fn apply(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        cell.fg = default_ink(Tone::of(cell.fg));
    }
}

/// Mid-tones that read on light and dark, in hues that colour-blind players can tell apart.
fn default_ink(tone: Tone) -> Color {
    match tone {
        Tone::Plain => Color::Reset,
        Tone::Dim => Color::Indexed(244),
        Tone::Accent => Color::Indexed(136),
        Tone::Good => Color::Indexed(36),
        Tone::Bad => Color::Indexed(166),
        Tone::Weapon => Color::Indexed(32),
        Tone::Magic => Color::Indexed(133),
    }
}
