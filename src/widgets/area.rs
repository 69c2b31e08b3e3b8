//! Parts of a rectangle. Each is clipped to the whole, and so may be empty.

use tuirealm::ratatui::layout::{Margin, Rect};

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
