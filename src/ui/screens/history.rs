//! The list of finished runs.

use tuirealm::ratatui::layout::Rect;

use crate::app::screens::history::Runs;
use crate::app::session::Session;
use crate::engine::text::clock;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::theme::Tone;
use crate::ui::kit::view::View;
use crate::ui::kit::widgets::{Column, page, table};

const COLUMNS: &[Column] = &[
    Column::text("Game", 0),
    Column::text("Result", 9),
    Column::number("Score", 5),
    Column::text("Date", 10),
    Column::number("Time", 7),
    Column::text("", 8),
];

impl View for Runs {
    fn draw(&self, _: &Session, canvas: &mut Canvas, area: Rect) {
        let inside = page(canvas, area, "History");
        let Some(history) = &self.history else { return };
        if self.count() == 0 {
            canvas.paragraph(
                inside,
                Tone::Dim,
                "No finished runs yet. Each will be listed here, to be replayed.",
            );
            return;
        }
        table(canvas, inside, COLUMNS, self.count(), self.cursor, |at| {
            self.row(at).map_or_else(Vec::new, |run| {
                let game = run.game.mode_title(&run.mode);
                vec![
                    game,
                    run.status.to_string(),
                    run.score.to_string(),
                    history.day(run),
                    clock(run.millis),
                    run.note().into(),
                ]
            })
        });
    }
}
