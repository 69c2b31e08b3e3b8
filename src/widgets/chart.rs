//! Column charts.

use tuirealm::ratatui::layout::Rect;

use super::area::{beyond, columns, last_rows, row};
use super::canvas::Canvas;
use super::theme::Tone;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const AXIS: u16 = 6;

pub struct Chart<'a> {
    pub bars: &'a [(i64, Tone)],
    /// The value of a full bar. If it is negative, the bars hang from the top.
    pub extreme: i64,
    pub unit: &'a str,
}

impl Chart<'_> {
    /// Shows the latest bars that fit, and returns where each of those stands.
    pub fn draw<Msg>(&self, canvas: &mut Canvas<Msg>, area: Rect) -> Vec<Rect> {
        let hangs = self.extreme < 0;
        for line in area.rows() {
            canvas.right(columns(line, 0, AXIS), Tone::Dim.span("│"));
        }
        for (value, line) in
            [(self.extreme.min(0), last_rows(area, 1)), (self.extreme.max(0), row(area, 0))]
                .into_iter()
                .take(if hangs { 1 } else { 2 })
        {
            canvas.right(columns(line, 0, AXIS), Tone::Dim.span(format!("{value}{}┤", self.unit)));
        }
        let plot = beyond(area, AXIS);
        let step = (usize::from(plot.width) / self.bars.len().max(1)).clamp(1, 3) as u16;
        let shown = &self.bars[self.bars.len().saturating_sub(plot.width.into())..];
        let mut places = Vec::new();
        for (&(value, tone), at) in shown.iter().zip(0..) {
            let place = columns(plot, at * step, (step - 1).max(1));
            let exact =
                (i128::from(value) * i128::from(plot.height * 8)).checked_div(self.extreme.into());
            // Any value but zero gets a sliver.
            let eighths = exact.unwrap_or(0).max((value != 0).into());
            for (line, from_top) in place.rows().zip(0..) {
                let level = if hangs { from_top } else { i128::from(place.height) - 1 - from_top };
                let filled = (eighths - level * 8).clamp(0, 8) as usize;
                let cell =
                    if hangs { [" ", "▀", "█"][filled.div_ceil(4)] } else { EIGHTHS[filled] };
                canvas.text(line, tone.span(cell.repeat(place.width.into())));
            }
            places.push(place);
        }
        places
    }
}
