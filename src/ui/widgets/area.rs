//! Parts of a rectangle. Each is clipped to the whole, and so may be empty.
//!
//! A page is cut into its areas with ratatui's `Layout`. These functions are for what is inside an
//! area: a line of text, a margin, or the parts of a card or a row. There can be many of those in
//! a frame, and `Layout` runs a constraint solver for every rectangle that it has not seen before.

use tuirealm::ratatui::layout::{Margin, Rect};

/// One row, counted from 0 at the top.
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

/// What is left without the first rows.
pub fn below(area: Rect, skipped: u16) -> Rect {
    rows(area, skipped, u16::MAX)
}

/// What is left without the first columns.
pub fn beyond(area: Rect, skipped: u16) -> Rect {
    columns(area, skipped, u16::MAX)
}

pub fn last_rows(area: Rect, count: u16) -> Rect {
    below(area, area.height.saturating_sub(count))
}

/// What is left inside a margin.
pub fn inset(area: Rect, horizontal: u16, vertical: u16) -> Rect {
    area.inner(Margin::new(horizontal, vertical))
}

/// The middle of an area, at most this large.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let area = columns(area, area.width.saturating_sub(width) / 2, width);
    rows(area, area.height.saturating_sub(height) / 2, height)
}
