//! Boxes, headlines, gauges and lines.

use tuirealm::ratatui::layout::Rect;
use tuirealm::ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::area::{beyond, inset, middle, row};
use super::banner;
use super::painter::Painter;
use super::text::width_of;
use super::tone::{Surface, Tone};

/// Frames a whole screen under a title, and returns the room inside.
pub fn page(canvas: &mut Painter, area: Rect, title: &str) -> Rect {
    canvas.clear(area);
    dialog(canvas, middle(area, 120, 44), Tone::Dim, title)
}

/// A titled box. Returns the room inside.
pub fn dialog(canvas: &mut Painter, area: Rect, tone: Tone, title: &str) -> Rect {
    let inside = canvas.frame(area, tone, false);
    let ink = if tone == Tone::Dim { Tone::Accent } else { tone };
    canvas.text(inset(row(area, 0), 2, 0), ink.bold(format!(" {title} ")));
    inset(inside, 1, 0)
}

/// A word in large letters if they fit, and else in spaced ones. Returns the rows used.
pub fn headline(canvas: &mut Painter, area: Rect, tone: Tone, word: &str) -> u16 {
    let lines = banner::lines(word);
    if area.height >= banner::HEIGHT && lines[0].width() <= area.width.into() {
        canvas.picture(Rect { height: banner::HEIGHT, ..area }, tone, &lines);
        return banner::HEIGHT;
    }
    let spaced: String = word.chars().flat_map(|letter| [letter, ' ']).collect();
    canvas.centered(row(area, 0), tone.bold(spaced.trim_end()));
    1
}

/// A bar of `width` cells, in which the stretch between `now` and `then` is shaded.
pub fn gauge(tone: Tone, now: i32, then: i32, most: i32, width: u16) -> Vec<Span<'static>> {
    // Rounded up, so that any life at all shows.
    let cells = |value: i32| {
        (value.clamp(0, most.max(0)) as usize * usize::from(width)).div_ceil(most.max(1) as usize)
    };
    let low = cells(now.min(then));
    let high = cells(now.max(then));
    let change = if then < now { Tone::Bad } else { Tone::Good };
    vec![
        tone.span("█".repeat(low)),
        Surface::Track.under(change.span("▒".repeat(high - low))),
        Surface::Track.under(Tone::Faint.span("░".repeat(usize::from(width) - high))),
    ]
}

/// Two ends of a line. The right one gives way if they would meet.
pub fn split_line(canvas: &mut Painter, area: Rect, left: Vec<Span>, right: Vec<Span>) {
    let rest = beyond(area, width_of(&left) + 1);
    canvas.text(area, left);
    if width_of(&right) <= rest.width {
        canvas.right(rest, right);
    }
}
