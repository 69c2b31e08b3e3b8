//! Menus, tabs and tables. A click or the wheel on them sends a `Nav`.

use std::ops::Range;

use tuirealm::ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::area::{below, beyond, columns, last_rows, row};
use super::canvas::Canvas;
use super::nav::Nav;
use super::text::fit;
use super::theme::Tone;

/// The part of a list to show so that the cursor is in view.
pub fn window(cursor: usize, len: usize, room: usize) -> Range<usize> {
    let first = cursor.saturating_sub(room / 2).min(len.saturating_sub(room));
    first..len.min(first + room)
}

/// Marks the ends of a list that goes on out of sight, just outside its right edge.
pub fn more_marks<Msg>(canvas: &mut Canvas<Msg>, area: Rect, shown: &Range<usize>, len: usize) {
    let edge = Rect { x: area.right(), width: 1, ..area };
    if shown.start > 0 {
        canvas.text(row(edge, 0), Tone::Accent.span("↑"));
    }
    if shown.end < len {
        canvas.text(last_rows(edge, 1), Tone::Accent.span("↓"));
    }
}

/// A menu of labels, each with a quieter note from the given column on.
pub fn menu<Msg: From<Nav>>(
    canvas: &mut Canvas<Msg>,
    area: Rect,
    items: &[(String, String)],
    cursor: Option<usize>,
    column: u16,
) {
    let shown = window(cursor.unwrap_or(0), items.len(), area.height.into());
    more_marks(canvas, area, &shown, items.len());
    canvas.on_wheel(Msg::from);
    for (at, line) in shown.zip(area.rows()) {
        let (label, note) = &items[at];
        let notes = beyond(line, column);
        canvas.choice(
            line,
            cursor == Some(at),
            if note.is_empty() {
                label.clone()
            } else {
                fit(label, usize::from(column).saturating_sub(3))
            },
        );
        canvas.text(notes, Tone::Dim.span(fit(note, notes.width.into())));
        canvas.on_click(line, Nav::To(at).into());
    }
}

pub fn tabs<Msg: From<Nav>>(
    canvas: &mut Canvas<Msg>,
    area: Rect,
    titles: &[String],
    current: usize,
) {
    let width = |title: &String| title.width().min(area.width.into()) as u16 + 3;
    // As many of the earlier tabs as fit before the open one.
    let mut used = 0;
    let fitting = titles.iter().take(current + 1).rev().take_while(|title| {
        used += usize::from(width(title));
        used <= area.width.into()
    });
    let first = current + 1 - fitting.count().max(1);
    let mut x = 0;
    for (at, title) in titles.iter().enumerate().skip(first) {
        let place = columns(row(area, 0), x, width(title));
        let label = if at == current {
            Tone::Accent.bold(format!("[{title}]"))
        } else {
            Tone::Dim.span(format!(" {title}"))
        };
        if at == current {
            canvas.select(place);
        }
        canvas.text(place, label);
        canvas.on_click(place, Nav::Tab(at).into());
        x = x.saturating_add(width(title));
    }
}

pub struct Column {
    pub title: &'static str,
    /// Zero takes whatever is left.
    pub width: u16,
    pub numeric: bool,
}

impl Column {
    pub const fn text(title: &'static str, width: u16) -> Self {
        Self { title, width, numeric: false }
    }

    pub const fn number(title: &'static str, width: u16) -> Self {
        Self { title, width, numeric: true }
    }
}

/// A table with a cursor. Only the rows in view are made, and columns that do not fit are left out.
pub fn table<Msg: From<Nav>>(
    canvas: &mut Canvas<Msg>,
    area: Rect,
    layout: &[Column],
    len: usize,
    cursor: usize,
    cells: impl Fn(usize) -> Vec<String>,
) {
    const NARROWEST: u16 = 10;
    let fixed: u16 = layout.iter().map(|column| column.width + 2).sum();
    let spare = area.width.saturating_sub(fixed).max(NARROWEST);
    let draw_row = |canvas: &mut Canvas<Msg>, line: Rect, tone: Tone, cells: Vec<String>| {
        let mut x = 2;
        for (column, cell) in layout.iter().zip(cells) {
            let width = if column.width == 0 { spare } else { column.width };
            let place = columns(line, x, width);
            let text = tone.span(fit(&cell, width.into()));
            match column.numeric {
                _ if place.width < width => break,
                true => canvas.right(place, text),
                false => canvas.text(place, text),
            }
            x += width + 2;
        }
    };
    draw_row(
        canvas,
        row(area, 0),
        Tone::Dim,
        layout.iter().map(|column| column.title.to_owned()).collect(),
    );
    let body = below(area, 1);
    let shown = window(cursor, len, body.height.into());
    more_marks(canvas, body, &shown, len);
    canvas.on_wheel(Msg::from);
    for (at, line) in shown.zip(body.rows()) {
        canvas.choice(line, at == cursor, "");
        draw_row(canvas, line, if at == cursor { Tone::Accent } else { Tone::Plain }, cells(at));
        canvas.on_click(line, Nav::To(at).into());
    }
}
