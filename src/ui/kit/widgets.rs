//! The pieces that screens are made of.

use std::ops::Range;

use tuirealm::ratatui::layout::Rect;
use tuirealm::ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::banner;
use super::canvas::{Canvas, below, beyond, columns, fit, inset, last_rows, middle, row, width_of};
use super::theme::Tone;
use crate::app::msg::Msg;
use crate::app::nav::Nav;

/// Frames a whole screen under a title, and returns the room inside.
pub fn page(canvas: &mut Canvas, area: Rect, title: &str) -> Rect {
    canvas.clear(area);
    dialog(canvas, middle(area, 100, 34), Tone::Dim, title)
}

/// A titled box. Returns the room inside.
pub fn dialog(canvas: &mut Canvas, area: Rect, tone: Tone, title: &str) -> Rect {
    let inside = canvas.frame(area, tone, false);
    let ink = if tone == Tone::Dim { Tone::Accent } else { tone };
    canvas.text(inset(row(area, 0), 2, 0), ink.bold(format!(" {title} ")));
    inset(inside, 1, 0)
}

/// A word in large letters if they fit, and else in spaced ones. Returns the rows used.
pub fn headline(canvas: &mut Canvas, area: Rect, tone: Tone, word: &str) -> u16 {
    let lines = banner::lines(word);
    if area.height >= banner::HEIGHT && lines[0].width() <= area.width.into() {
        canvas.picture(Rect { height: banner::HEIGHT, ..area }, tone, &lines);
        return banner::HEIGHT;
    }
    let spaced: String = word.chars().flat_map(|letter| [letter, ' ']).collect();
    canvas.centered(row(area, 0), tone.bold(spaced.trim_end()));
    1
}

/// The part of a list to show so that the cursor is in view.
pub fn window(cursor: usize, len: usize, room: usize) -> Range<usize> {
    let first = cursor.saturating_sub(room / 2).min(len.saturating_sub(room));
    first..len.min(first + room)
}

/// Marks the ends of a list that goes on out of sight, just outside its right edge.
pub fn more_marks(canvas: &mut Canvas, area: Rect, shown: &Range<usize>, len: usize) {
    let edge = Rect { x: area.right(), width: 1, ..area };
    if shown.start > 0 {
        canvas.text(row(edge, 0), Tone::Accent.span("↑"));
    }
    if shown.end < len {
        canvas.text(last_rows(edge, 1), Tone::Accent.span("↓"));
    }
}

/// The selection is marked with a character, for terminals without colour or bold.
pub fn pointed<'a>(selected: bool, label: impl Into<String>) -> Span<'a> {
    if selected {
        Tone::Accent.bold(format!("▸ {}", label.into()))
    } else {
        Tone::Plain.span(format!("  {}", label.into()))
    }
}

/// A menu of labels, each with a quieter note from the given column on.
pub fn menu(
    canvas: &mut Canvas,
    area: Rect,
    items: &[(String, String)],
    cursor: Option<usize>,
    column: u16,
) {
    let shown = window(cursor.unwrap_or(0), items.len(), area.height.into());
    more_marks(canvas, area, &shown, items.len());
    for (at, line) in shown.zip(area.rows()) {
        let (label, note) = &items[at];
        let notes = beyond(line, column);
        canvas.text(
            line,
            pointed(
                cursor == Some(at),
                if note.is_empty() {
                    label.clone()
                } else {
                    fit(label, usize::from(column).saturating_sub(3))
                },
            ),
        );
        canvas.text(notes, Tone::Dim.span(fit(note, notes.width.into())));
        canvas.on_click(line, Msg::Nav(Nav::To(at)));
    }
}

pub fn tabs(canvas: &mut Canvas, area: Rect, titles: &[String], current: usize) {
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
        canvas.text(place, label);
        canvas.on_click(place, Msg::Nav(Nav::Tab(at)));
        x = x.saturating_add(width(title));
    }
}

/// A bar of `width` cells, in which the stretch between `now` and `then` is shaded.
pub fn gauge(tone: Tone, now: i32, then: i32, most: i32, width: u16) -> Vec<Span<'static>> {
    // Rounded up, so that any life at all shows.
    let cells = |value: i32| {
        (value.clamp(0, most.max(0)) as usize * usize::from(width)).div_ceil(most.max(1) as usize)
    };
    let (low, high) = (cells(now.min(then)), cells(now.max(then)));
    let change = if then < now { Tone::Bad } else { Tone::Good };
    vec![
        tone.span("█".repeat(low)),
        change.span("▒".repeat(high - low)),
        Tone::Dim.span("░".repeat(usize::from(width) - high)),
    ]
}

/// Two ends of a line. The right one gives way if they would meet.
pub fn split_line(canvas: &mut Canvas, area: Rect, left: Vec<Span>, right: Vec<Span>) {
    let rest = beyond(area, width_of(&left) + 1);
    canvas.text(area, left);
    if width_of(&right) <= rest.width {
        canvas.right(rest, right);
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
pub fn table(
    canvas: &mut Canvas,
    area: Rect,
    layout: &[Column],
    len: usize,
    cursor: usize,
    cells: impl Fn(usize) -> Vec<String>,
) {
    const NARROWEST: u16 = 10;
    let fixed: u16 = layout.iter().map(|column| column.width + 2).sum();
    let spare = area.width.saturating_sub(fixed).max(NARROWEST);
    let draw_row = |canvas: &mut Canvas, line: Rect, tone: Tone, cells: Vec<String>| {
        let mut x = 2;
        for (column, cell) in layout.iter().zip(cells) {
            let width = if column.width == 0 { spare } else { column.width };
            let (place, text) = (columns(line, x, width), tone.span(fit(&cell, width.into())));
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
    for (at, line) in shown.zip(body.rows()) {
        canvas.text(line, pointed(at == cursor, ""));
        draw_row(canvas, line, if at == cursor { Tone::Accent } else { Tone::Plain }, cells(at));
        canvas.on_click(line, Msg::Nav(Nav::To(at)));
    }
}
