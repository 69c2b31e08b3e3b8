//! The high-score tables.

use crate::engine::{Record, Status, clock, high_scores, joined};
use crate::games::scoundrel::laps::Laps;
use crate::play::{Games, OfMode};
use crate::shell::History;
use crate::widgets::{Canvas, Column, Nav, Rect, table};

const ROWS_KEPT: usize = 100;
const ROWS_TOLD: usize = 5;
const COLUMNS: &[Column] = &[
    Column::number("#", 3),
    Column::text("Name", 0),
    Column::number("Score", 6),
    Column::number("Time", 7),
    Column::text("Result", 9),
    Column::text("Date", 10),
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Score {
    pub run: Record,
    day: String,
}

pub fn tables(games: Games, history: &History) -> Vec<OfMode<Vec<Score>>> {
    games.in_order(high_scores(&history.records), |records| {
        let kept = records.into_iter().take(ROWS_KEPT);
        kept.map(|run| Score { run: run.clone(), day: history.day(run) }).collect()
    })
}

/// Every endless run is lost, so it is told by how far it came.
pub fn result(run: &Record) -> String {
    let laps = Laps::of(&run.game, &run.mode).filter(|_| run.practice.is_none());
    match run.status {
        Status::Lost if let Some(laps) = laps => format!("lap {}", laps.reached(run.score)),
        status => status.to_string(),
    }
}

pub fn draw<Msg: From<Nav>>(scores: &[Score], cursor: usize, canvas: &mut Canvas<Msg>, area: Rect) {
    table(canvas, area, COLUMNS, scores.len(), cursor, |at| {
        let Score { run, day } = &scores[at];
        vec![
            (at + 1).to_string(),
            run.name.clone(),
            run.score.to_string(),
            clock(run.millis),
            result(run),
            day.clone(),
        ]
    });
}

/// The best few of each mode, for plain mode.
pub fn tell(tables: &[OfMode<Vec<Score>>]) -> Vec<String> {
    if tables.is_empty() {
        return vec!["No high scores yet.".to_owned()];
    }
    let line = |table: &OfMode<Vec<Score>>| {
        let rows = table.value.iter().take(ROWS_TOLD);
        let rows = rows.map(|Score { run, day }| format!("{} by {} on {day}", run.score, run.name));
        format!("{}: {}.", table.title, joined(rows, "; "))
    };
    tables.iter().map(line).collect()
}
