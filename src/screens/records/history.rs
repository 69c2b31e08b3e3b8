//! The list of finished runs.

use super::scores::result;
use crate::engine::{Record, clock};
use crate::play::Games;
use crate::shell::History;
use crate::widgets::{Canvas, Column, Nav, Rect, table};

const COLUMNS: &[Column] = &[
    Column::text("Game", 0),
    Column::text("Result", 9),
    Column::number("Score", 5),
    Column::text("Date", 10),
    Column::number("Time", 7),
    Column::text("", 8),
];

/// The latest comes first.
pub fn row(history: &History, at: usize) -> Option<&Record> {
    history.records.iter().nth_back(at)
}

pub fn draw<Msg: From<Nav>>(
    games: Games,
    history: &History,
    cursor: usize,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    table(canvas, area, COLUMNS, history.records.len(), cursor, |at| {
        row(history, at).map_or_else(Vec::new, |run| {
            vec![
                games.mode_title(&run.game, &run.mode),
                result(run),
                run.score.to_string(),
                history.day(run),
                clock(run.millis),
                run.note().into(),
            ]
        })
    });
}
