//! What a view draws with: a tone for its text, and a surface to put it on. The theme makes colours
//! of both after the frame is drawn, so until then each is kept as one of the first 16 indices.

use std::borrow::Cow;

use strum::VariantArray;
use tuirealm::ratatui::style::{Color, Modifier, Style};
use tuirealm::ratatui::text::Span;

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
