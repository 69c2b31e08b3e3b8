//! Drawing on a buffer. Whatever falls outside it is clipped.

use std::fmt::Display;

use tuirealm::ratatui::buffer::{Buffer, Cell};
use tuirealm::ratatui::layout::{Position, Rect};
use tuirealm::ratatui::style::Style;
use tuirealm::ratatui::text::Line;
use tuirealm::ratatui::widgets::{Block, BorderType, StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::area::{inset, middle};
use super::text::{fit, wrap};
use super::theme::Look;
use super::tone::{Surface, Tone};

/// All that a view needs if nothing in it can be clicked.
pub struct Painter<'a> {
    pub(super) buffer: &'a mut Buffer,
    look: Look,
    pub(super) selection: Option<Position>,
}

impl<'a> Painter<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look) -> Self {
        Self { buffer, look, selection: None }
    }

    pub fn look(&self) -> Look {
        self.look
    }

    /// Says that the selection begins here, for the terminal's cursor to rest on.
    pub fn select(&mut self, area: Rect) {
        self.selection = Some(area.as_position()).filter(|_| !area.is_empty()).or(self.selection);
    }

    pub fn selection(&self) -> Option<Position> {
        self.selection
    }

    /// A line of a menu, which is marked with a character for terminals without colour or bold.
    pub fn choice(&mut self, area: Rect, selected: bool, label: impl Display) {
        if selected {
            self.select(area);
            self.fill(area, Surface::Selected);
            self.text(area, Tone::Accent.bold(format!("▸ {label}")));
        } else {
            self.text(area, Tone::Plain.span(format!("  {label}")));
        }
    }

    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    pub fn stateful<W>(&mut self, area: Rect, widget: W, mut state: W::State)
    where
        W: StatefulWidget<State: Sized>,
    {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer, &mut state);
        }
    }

    pub(super) fn each_cell(&mut self, area: Rect, mut change: impl FnMut(Position, &mut Cell)) {
        let area = area.intersection(self.buffer.area);
        for row in area.rows().filter(|row| !row.is_empty()) {
            let first = self.buffer.index_of(row.x, row.y);
            for (cell, x) in self.buffer.content[first..].iter_mut().zip(row.left()..row.right()) {
                change(Position { x, y: row.y }, cell);
            }
        }
    }

    /// One character in one cell, for a map, where a widget for each would be slow.
    pub fn put(&mut self, at: Position, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn clear(&mut self, area: Rect) {
        self.each_cell(area, |_, cell| *cell = Cell::EMPTY);
    }

    /// Empties an area, and gives it a surface.
    pub fn fill(&mut self, area: Rect, surface: Surface) {
        let mut blank = Cell::EMPTY;
        blank.set_style(surface.style());
        self.each_cell(area, |_, cell| cell.clone_from(&blank));
    }

    /// One line to a row, from the top.
    pub fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item: Into<Line<'t>>>) {
        for (line, row) in lines.into_iter().zip(area.rows()) {
            self.text(row, line);
        }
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

    /// Wraps the text, and returns the rows that it needed. If they are too many, the cut is marked.
    pub fn paragraph(&mut self, area: Rect, tone: Tone, text: &str) -> u16 {
        let mut lines = wrap(text, area.width);
        if let Some([last, next, ..]) = lines.get_mut(usize::from(area.height).saturating_sub(1)..)
        {
            *last = fit(&format!("{last} {next}"), area.width.into());
        }
        self.lines(area, lines.iter().map(|line| tone.span(line)));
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
        self.fill(area, Surface::Panel);
        if selected {
            self.select(inset(area, 1, 1));
        }
        let tone = if tone == Tone::Dim { Tone::Faint } else { tone };
        self.widget(area, Block::bordered().border_type(kind).border_style(tone.style()));
        inset(area, 1, 1)
    }
}
