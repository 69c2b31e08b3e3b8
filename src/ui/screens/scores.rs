//! The high-score tables.

use tuirealm::ratatui::layout::Rect;

use crate::app::screens::scores::Scores;
use crate::app::session::Session;
use crate::engine::text::clock;
use crate::ui::kit::canvas::{Canvas, below};
use crate::ui::kit::theme::Tone;
use crate::ui::kit::view::View;
use crate::ui::kit::widgets::{Column, page, table, tabs};

const COLUMNS: &[Column] = &[
    Column::number("#", 3),
    Column::text("Name", 0),
    Column::number("Score", 6),
    Column::number("Time", 7),
    Column::text("Result", 9),
    Column::text("Date", 10),
];

impl View for Scores {
    fn draw(&self, _: &Session, canvas: &mut Canvas, area: Rect) {
        let inside = page(canvas, area, "High scores");
        let Some(shown) = self.tables.get(self.table) else { return };
        tabs(
            canvas,
            inside,
            &self.tables.iter().map(|table| table.game.mode_title(&table.mode)).collect::<Vec<_>>(),
            self.table,
        );
        let body = below(inside, 2);
        if shown.rows.is_empty() {
            let text = "No scores yet. Finish a run under these rules, on a random deal, and it will stand here.";
            canvas.paragraph(body, Tone::Dim, text);
            return;
        }
        table(canvas, body, COLUMNS, shown.rows.len(), self.cursor, |at| {
            let (run, day) = &shown.rows[at];
            vec![
                (at + 1).to_string(),
                run.name.clone(),
                run.score.to_string(),
                clock(run.millis),
                run.status.to_string(),
                day.clone(),
            ]
        });
    }
}
