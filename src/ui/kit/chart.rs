//! Column charts.

use tuirealm::ratatui::layout::Rect;

use super::canvas::{Canvas, beyond, columns, last_rows, row};
use super::theme::Tone;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const AXIS: u16 = 6;

pub struct Chart<'a> {
    pub bars: &'a [(i64, Tone)],
    /// The values at the foot and at the top.
    pub range: (i64, i64),
    pub unit: &'a str,
}

impl Chart<'_> {
    /// Shows the latest bars that fit, and returns where each of those stands.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Vec<Rect> {
        let (low, high) = self.range;
        for line in area.rows() {
            canvas.right(columns(line, 0, AXIS), Tone::Dim.span("│"));
        }
        for (value, line) in [(low, last_rows(area, 1)), (high, row(area, 0))] {
            canvas.right(columns(line, 0, AXIS), Tone::Dim.span(format!("{value}{}┤", self.unit)));
        }
        let plot = beyond(area, AXIS);
        let step = (usize::from(plot.width) / self.bars.len().max(1)).clamp(1, 3) as u16;
        let shown = &self.bars[self.bars.len().saturating_sub(plot.width.into())..];
        let mut places = Vec::new();
        for (&(value, tone), at) in shown.iter().zip(0..) {
            let place = columns(plot, at * step, (step - 1).max(1));
            let (above, span) =
                (i128::from(value) - i128::from(low), i128::from(high) - i128::from(low));
            // Even the lowest value gets a sliver, so that every run can be seen.
            let eighths =
                (above * i128::from(plot.height * 8)).checked_div(span).unwrap_or(8).max(1);
            for (line, level) in place.rows().rev().zip(0..) {
                let cell = EIGHTHS[(eighths - level * 8).clamp(0, 8) as usize];
                canvas.text(line, tone.span(cell.repeat(place.width.into())));
            }
            places.push(place);
        }
        places
    }
}
