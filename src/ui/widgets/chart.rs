//! Numbers as pictures: gauges and column charts.

use std::ops::RangeInclusive;

use tuirealm::ratatui::layout::Rect;
use tuirealm::ratatui::text::Span;
use tuirealm::ratatui::widgets::{Bar, BarChart};

use super::area::{beyond, columns, last_rows, row};
use super::canvas::Painter;
use super::theme::{Surface, Tone};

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

/// A column chart with a scale at its left.
pub struct Chart<'a> {
    pub bars: &'a [(i64, Tone)],
    /// The values of an empty bar and of a full one.
    pub range: RangeInclusive<i64>,
    pub unit: &'a str,
}

impl Chart<'_> {
    /// Shows the latest bars that fit, and returns where each of those stands.
    pub fn draw(&self, canvas: &mut Painter, area: Rect) -> Vec<Rect> {
        let plot = beyond(area, self.draw_scale(canvas, area));
        self.draw_bars(canvas, plot)
    }

    fn draw_bars(&self, canvas: &mut Painter, plot: Rect) -> Vec<Rect> {
        let step = (usize::from(plot.width) / self.bars.len().max(1)).clamp(1, 4) as u16;
        let gap = if step > 2 { 1 } else { 0 };
        let width = step - gap;
        let shown = &self.bars[self.bars.len().saturating_sub(plot.width.into())..];
        let eighths = u64::from(plot.height) * 8;
        let bars = shown.iter().map(|&(value, tone)| {
            // Even the lowest gets a sliver, so that no bar is missed.
            let height = (self.share(value) * eighths as f64).round().max(1.0) as u64;
            Bar::new(height).text_value("").style(tone.style())
        });
        let chart = BarChart::new(bars.collect::<Vec<_>>()).max(eighths);
        canvas.widget(plot, chart.bar_width(width).bar_gap(gap));
        (0..shown.len() as u16).map(|at| columns(plot, at * step, width)).collect()
    }

    fn share(&self, value: i64) -> f64 {
        let [low, high] = [*self.range.start() as f64, *self.range.end() as f64];
        ((value as f64 - low) / (high - low).max(1.0)).clamp(0.0, 1.0)
    }

    /// Returns the columns used.
    fn draw_scale(&self, canvas: &mut Painter, area: Rect) -> u16 {
        let [low, high] =
            [self.range.start(), self.range.end()].map(|value| format!("{value}{}", self.unit));
        let scale = columns(area, 0, low.len().max(high.len()) as u16 + 1);
        for line in scale.rows() {
            canvas.right(line, Tone::Faint.span("│"));
        }
        for (label, line) in [(low, last_rows(scale, 1)), (high, row(scale, 0))] {
            canvas.right(line, vec![Tone::Dim.span(label), Tone::Faint.span("┤")]);
        }
        scale.width
    }
}
