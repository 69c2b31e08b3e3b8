//! A surface that clips whatever is drawn on it, and remembers what can be clicked.

use tuirealm::ratatui::buffer::Buffer;
use tuirealm::ratatui::layout::{Margin, Position, Rect};
use tuirealm::ratatui::style::Style;
use tuirealm::ratatui::text::{Line, Span};
use tuirealm::ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::theme::Tone;
use crate::app::msg::Msg;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    zones: Vec<(Rect, Msg)>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer) -> Self {
        Self { buffer, zones: Vec::new() }
    }

    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// One character in one cell, for a map, where a widget for each would be slow.
    pub fn put(&mut self, at: Rect, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(at.as_position()) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn clear(&mut self, area: Rect) {
        self.widget(area, Clear);
    }

    pub fn text<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.widget(area, line.into());
    }

    pub fn centered<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.widget(area, line.into().centered());
    }

    pub fn right<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.widget(area, line.into().right_aligned());
    }

    /// Wraps the text, and returns the rows that it needed.
    pub fn paragraph(&mut self, area: Rect, tone: Tone, text: &str) -> u16 {
        let lines = wrap(text, area.width);
        for (line, row) in lines.iter().zip(area.rows()) {
            self.text(row, tone.span(line));
        }
        lines.len() as u16
    }

    /// Centres a picture as a whole, so that its lines stay in register.
    pub fn picture(&mut self, area: Rect, tone: Tone, lines: &[impl AsRef<str>]) {
        let margin = |line: &str| line.len() - line.trim_start().len();
        let inked = lines.iter().map(AsRef::as_ref).filter(|line| !line.trim().is_empty());
        let left = inked.clone().map(margin).min().unwrap_or(0);
        let width = inked.map(|line| line.trim_end().width() - left).max().unwrap_or(0);
        for (line, row) in lines.iter().zip(middle(area, width as u16, lines.len() as u16).rows()) {
            self.text(row, tone.span(line.as_ref().get(left..).unwrap_or("")));
        }
    }

    /// Draws an empty box, and returns its inside. A selected box is heavier as well as brighter.
    pub fn frame(&mut self, area: Rect, tone: Tone, selected: bool) -> Rect {
        let kind = if selected { BorderType::Thick } else { BorderType::Rounded };
        self.clear(area);
        self.widget(area, Block::bordered().border_type(kind).border_style(tone.style()));
        inset(area, 1, 1)
    }

    pub fn on_click(&mut self, area: Rect, msg: Msg) {
        self.zones.push((area, msg));
    }

    /// The message of whatever was drawn last at this place.
    pub fn clicked(self, place: Position) -> Option<Msg> {
        self.zones.into_iter().rfind(|(area, _)| area.contains(place)).map(|(_, msg)| msg)
    }
}

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    textwrap::wrap(text, usize::from(width.max(1))).into_iter().map(Into::into).collect()
}

/// Cuts text to a number of columns, and marks the cut.
pub fn fit(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 1;
    let kept = text.graphemes(true).take_while(|grapheme| {
        used += grapheme.width();
        used <= width
    });
    kept.chain((width > 0).then_some("…")).collect()
}

pub fn width_of(spans: &[Span]) -> u16 {
    // Far wider than any terminal, and small enough to add to.
    spans.iter().map(Span::width).sum::<usize>().min(10_000) as u16
}

/// One row of an area, which is empty if the area has no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    rows(area, index, 1)
}

pub fn rows(area: Rect, first: u16, count: u16) -> Rect {
    let first = first.min(area.height);
    Rect { y: area.y + first, height: count.min(area.height - first), ..area }
}

pub fn columns(area: Rect, first: u16, count: u16) -> Rect {
    let first = first.min(area.width);
    Rect { x: area.x + first, width: count.min(area.width - first), ..area }
}

pub fn below(area: Rect, skipped: u16) -> Rect {
    rows(area, skipped, u16::MAX)
}

pub fn beyond(area: Rect, skipped: u16) -> Rect {
    columns(area, skipped, u16::MAX)
}

pub fn last_rows(area: Rect, count: u16) -> Rect {
    below(area, area.height.saturating_sub(count))
}

pub fn inset(area: Rect, horizontal: u16, vertical: u16) -> Rect {
    area.inner(Margin::new(horizontal, vertical))
}

/// The middle of an area, at most this large.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let area = columns(area, area.width.saturating_sub(width) / 2, width);
    rows(area, area.height.saturating_sub(height) / 2, height)
}
