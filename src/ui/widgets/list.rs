//! ratatui's lists, tabs and tables in the game's style. A click or the wheel sends a `Nav`.

use std::ops::Range;

use itertools::iproduct;
use tuirealm::ratatui::layout::{Alignment, Rect};
use tuirealm::ratatui::style::Style;
use tuirealm::ratatui::text::{Line, Span};
use tuirealm::ratatui::widgets::{
    HighlightSpacing, List, ListState, Row, Scrollbar, ScrollbarOrientation, ScrollbarState, Table,
    TableState, Tabs,
};
use unicode_width::UnicodeWidthStr;

use super::area::{below, beyond, columns, row};
use super::canvas::{Canvas, Painter};
use super::nav::Nav;
use super::text::fit;
use super::theme::{Surface, Tone};

/// Marks the selected row, so that it shows in a terminal without colour or bold.
const MARK: &str = "▸ ";
const MARK_WIDTH: u16 = 2;

fn selected() -> Style {
    Tone::Accent.style().bold().patch(Surface::Selected.style())
}

/// The part of a list to show so that the cursor is in view.
pub fn window(cursor: usize, len: usize, room: usize) -> Range<usize> {
    let first = cursor.saturating_sub(room / 2).min(len.saturating_sub(room));
    first..len.min(first + room)
}

/// For a list that goes on out of sight. It stands just outside the list's right edge.
pub fn scrollbar(canvas: &mut Painter, area: Rect, shown: &Range<usize>, len: usize) {
    if shown.len() >= len || area.height < 3 {
        return;
    }
    let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
        .begin_symbol(Some("↑"))
        .end_symbol(Some("↓"))
        .track_symbol(Some("│"))
        .thumb_symbol("┃")
        .style(Tone::Accent.style())
        .track_style(Tone::Faint.style());
    let state = ScrollbarState::new(len - shown.len() + 1).position(shown.start);
    canvas.stateful(Rect { x: area.right(), width: 1, ..area }, bar, state);
}

/// Makes the visible rows answer clicks and the wheel, and marks the cursor's row as selected.
fn make_clickable<Msg: From<Nav>>(
    canvas: &mut Canvas<Msg>,
    area: Rect,
    shown: Range<usize>,
    cursor: Option<usize>,
) {
    canvas.on_wheel(Msg::from);
    for (at, line) in shown.zip(area.rows()) {
        canvas.on_click(line, Nav::To(at).into());
        if cursor == Some(at) {
            canvas.select(line);
        }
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
    let label_width = usize::from(column.saturating_sub(MARK_WIDTH));
    let lines = items[shown.clone()].iter().map(|(label, note)| {
        if note.is_empty() {
            return Line::from(label.as_str());
        }
        let label = fit(label, label_width.saturating_sub(1));
        let gap = " ".repeat(label_width.saturating_sub(label.width()));
        let note = fit(note, area.width.saturating_sub(column).into());
        Line::from(vec![(label + &gap).into(), Tone::Dim.span(note)])
    });
    let list = List::new(lines)
        .highlight_symbol(MARK)
        .highlight_spacing(HighlightSpacing::Always)
        .highlight_style(selected());
    let state = ListState::default().with_selected(cursor.map(|at| at - shown.start));
    canvas.stateful(area, list, state);
    scrollbar(canvas, area, &shown, items.len());
    make_clickable(canvas, area, shown, cursor);
}

/// Shows as many whole titles as fit around the open one, and an arrow where there are more.
pub fn tabs<Msg: From<Nav>>(
    canvas: &mut Canvas<Msg>,
    area: Rect,
    titles: &[String],
    current: usize,
) {
    let area = row(area, 0);
    let labels = titles.iter().enumerate().map(|(at, title)| {
        let title = fit(title, area.width.saturating_sub(4).into());
        if at == current { format!("[{title}]") } else { format!(" {title} ") }
    });
    let labels: Vec<_> = labels.collect();
    let fits = |range: &Range<usize>| {
        let left_arrow = if range.start > 0 { 1 } else { 0 };
        let right_arrow = if range.end < labels.len() { 1 } else { 0 };
        left_arrow + labels[range.clone()].concat().width() + right_arrow <= area.width.into()
    };
    // The first that fits starts as early as it can, and then ends as late as it can.
    let ends = (current + 1..=labels.len()).rev();
    let mut ranges = iproduct!(0..=current, ends).map(|(first, end)| first..end);
    let Some(shown) = ranges.find(fits) else { return };
    if shown.start > 0 {
        canvas.text(area, Tone::Accent.span("◂"));
    }
    if shown.end < labels.len() {
        canvas.right(area, Tone::Accent.span("▸"));
    }
    let mut area = if shown.start > 0 { beyond(area, 1) } else { area };
    let bar = Tabs::new(labels[shown.clone()].iter().map(|label| Tone::Dim.span(label)))
        .select(current - shown.start)
        .padding("", "")
        .divider("")
        .highlight_style(selected());
    canvas.widget(area, bar);
    for at in shown {
        let place = columns(area, 0, labels[at].width() as u16);
        canvas.on_click(place, Nav::Tab(at).into());
        if at == current {
            canvas.select(place);
        }
        area = beyond(area, place.width);
    }
}

pub struct Column {
    title: &'static str,
    /// Zero takes whatever is left.
    width: u16,
    alignment: Alignment,
}

impl Column {
    pub const fn text(title: &'static str, width: u16) -> Self {
        Self { title, width, alignment: Alignment::Left }
    }

    pub const fn number(title: &'static str, width: u16) -> Self {
        Self { title, width, alignment: Alignment::Right }
    }
}

const COLUMN_GAP: u16 = 2;

/// The widths of the columns that fit whole. The rest are left out.
fn widths(layout: &[Column], room: u16) -> Vec<u16> {
    const NARROWEST: u16 = 10;
    let fixed: u16 = layout.iter().map(|column| column.width + COLUMN_GAP).sum();
    let spare = room.saturating_sub(fixed).max(NARROWEST);
    let mut widths = Vec::new();
    let mut used = 0;
    for column in layout {
        let width = if column.width == 0 { spare } else { column.width };
        used += width + COLUMN_GAP;
        if used > room {
            break;
        }
        widths.push(width);
    }
    widths
}

/// A table with a cursor. Only the rows in view are made. A cell that has a tone of its own keeps
/// it when it is selected.
pub fn table<Msg: From<Nav>, Cell: Into<Span<'static>>>(
    canvas: &mut Canvas<Msg>,
    area: Rect,
    layout: &[Column],
    len: usize,
    cursor: usize,
    cells: impl Fn(usize) -> Vec<Cell>,
) {
    let widths = widths(layout, area.width);
    let row = |cells: Vec<Span<'static>>| {
        Row::new(cells.iter().zip(layout).zip(&widths).map(|((cell, column), &width)| {
            let cell = Span::styled(fit(&cell.content, width.into()), cell.style);
            Line::from(cell).alignment(column.alignment)
        }))
    };
    let body_row = |at| {
        let style = if at == cursor { selected() } else { Style::new() };
        row(cells(at).into_iter().map(Into::into).collect()).style(style)
    };
    let body = below(area, 1);
    let shown = window(cursor, len, body.height.into());
    let titles = layout.iter().map(|column| column.title.into()).collect();
    let table = Table::new(shown.clone().map(body_row), widths.clone())
        .header(row(titles).style(Tone::Dim.style()))
        .column_spacing(COLUMN_GAP)
        .highlight_symbol(MARK)
        .highlight_spacing(HighlightSpacing::Always);
    let state = TableState::new().with_selected(cursor.checked_sub(shown.start));
    canvas.stateful(area, table, state);
    scrollbar(canvas, body, &shown, len);
    make_clickable(canvas, body, shown, Some(cursor));
}
