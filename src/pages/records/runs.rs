//! The tabs that list runs: the high scores and the history.

use crate::engine::{Practice, Record, Status, clock, high_scores, joined};
use crate::progress::modes::{Laps, OfMode, each_mode, mode_title};
use crate::ui::History;
use crate::ui::widgets::{Canvas, Column, Nav, Rect, table};

const ROWS_KEPT: usize = 100;
const SCORES_TOLD: usize = 5;
const SCORES_COLUMNS: &[Column] = &[
    Column::number("#", 3),
    Column::text("Name", 0),
    Column::number("Score", 6),
    Column::number("Time", 7),
    Column::text("Result", 9),
    Column::text("Date", 10),
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HighScore {
    pub run: Record,
    day: String,
}

pub fn score_tables(history: &History) -> Vec<OfMode<Vec<HighScore>>> {
    each_mode(high_scores(&history.records), |records| {
        let kept = records.into_iter().take(ROWS_KEPT);
        kept.map(|run| HighScore { run: run.clone(), day: history.day(run) }).collect()
    })
}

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

pub fn draw_scores<Msg: From<Nav>>(
    scores: &[HighScore],
    cursor: usize,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    table(canvas, area, SCORES_COLUMNS, scores.len(), cursor, |at| {
        let HighScore { run, day } = &scores[at];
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
pub fn tell_scores(tables: &[OfMode<Vec<HighScore>>]) -> Vec<String> {
    if tables.is_empty() {
        return vec!["No high scores yet.".to_owned()];
    }
    let line = |table: &OfMode<Vec<HighScore>>| {
        let rows = table.value.iter().take(SCORES_TOLD);
        let rows =
            rows.map(|HighScore { run, day }| format!("{} by {} on {day}", run.score, run.name));
        format!("{}: {}.", table.title, joined(rows, "; "))
    };
    tables.iter().map(line).collect()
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
    cursor: usize,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    table(canvas, area, HISTORY_COLUMNS, history.records.len(), cursor, |at| {
        let Some(run) = nth_latest(history, at) else { return Vec::new() };
        let is_puzzle = run.practice == Some(Practice::Puzzle);
        let score = if is_puzzle { String::new() } else { run.score.to_string() };
        vec![title(run), result(run), score, history.day(run), clock(run.millis), note(run).into()]
    });
}

/// A daily deal that became practice says "daily" here, since its note says "practice".
fn title(run: &Record) -> String {
    let title = mode_title(run.game, &run.mode);
    if run.daily.is_some() && run.practice.is_some() { title + ", daily" } else { title }
}

fn note(run: &Record) -> &'static str {
    if run.practice == Some(Practice::Tutorial) { "tutorial" } else { run.note() }
}

/// The latest few, for plain mode.
pub fn tell_history(history: &History) -> Vec<String> {
    let line = |(run, number): (&Record, usize)| {
        let (title, result, day) = (title(run), result(run), history.day(run));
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
