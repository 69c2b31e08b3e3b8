//! The history of runs, the latest first.

use crate::engine::{Practice, Record, Status, clock};
use crate::progress::modes::{Laps, ModeNames};
use crate::ui::History;
use crate::ui::widgets::{Canvas, Column, Nav, Rect, table};

/// Every endless run is lost, so its result is the lap that it reached.
pub fn result(run: &Record) -> String {
    if run.status == Status::Lost
        && run.practice.is_none()
        && let Some(laps) = Laps::of(run.game, &run.mode)
    {
        return format!("lap {}", laps.reached(run.score));
    }
    run.status.to_string()
}

const HISTORY_COLUMNS: &[Column] = &[
    Column::text("Game", 0),
    Column::text("Result", 9),
    Column::number("Score", 5),
    Column::text("Date", 10),
    Column::number("Time", 7),
    Column::text("", 8),
];

const HISTORY_TOLD: usize = 10;

/// Counts back from the latest run, which is at 0.
pub fn nth_latest(history: &History, at: usize) -> Option<&Record> {
    history.records.iter().nth_back(at)
}

pub fn draw_history<Msg: From<Nav>>(
    history: &History,
    names: &ModeNames,
    cursor: usize,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    table(canvas, area, HISTORY_COLUMNS, history.records.len(), cursor, |at| {
        let Some(run) = nth_latest(history, at) else { return Vec::new() };
        let is_puzzle = run.practice == Some(Practice::Puzzle);
        let score = if is_puzzle { String::new() } else { run.score.to_string() };
        vec![
            title(run, names),
            result(run),
            score,
            history.day(run),
            clock(run.millis),
            note(run).into(),
        ]
    });
}

/// A daily deal that became practice says "daily" here, since its note says "practice".
fn title(run: &Record, names: &ModeNames) -> String {
    let title = names.title(run.game, &run.mode);
    if run.daily.is_some() && run.practice.is_some() { title + ", daily" } else { title }
}

fn note(run: &Record) -> &'static str {
    if run.practice == Some(Practice::Tutorial) { "tutorial" } else { run.note() }
}

/// The latest few, for plain mode.
pub fn tell_history(history: &History, names: &ModeNames) -> Vec<String> {
    let line = |(run, number): (&Record, usize)| {
        let (title, result, day) = (title(run, names), result(run), history.day(run));
        let words = format!("{number}: {title}, {result} with {}, on {day}", run.score);
        match note(run) {
            "" => format!("{words}."),
            note => format!("{words}, {note}."),
        }
    };
    let mut lines: Vec<_> = history.records.iter().rev().zip(1..=HISTORY_TOLD).map(line).collect();
    lines.push(match lines.len() {
        0 => "No finished runs yet.".to_owned(),
        _ => "Type review and a number to go over that game.".to_owned(),
    });
    lines
}
