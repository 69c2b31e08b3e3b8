//! The list of finished runs.

use super::scores::result;
use crate::engine::{Practice, Record, clock};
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

const ROWS_TOLD: usize = 10;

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
                title(games, run),
                result(run),
                if run.practice == Some(Practice::Puzzle) {
                    String::new()
                } else {
                    run.score.to_string()
                },
                history.day(run),
                clock(run.millis),
                note(run).into(),
            ]
        })
    });
}

/// The note has room for only one word, which for a daily deal with help is `practice`.
fn title(games: Games, run: &Record) -> String {
    let title = games.mode_title(&run.game, &run.mode);
    if run.daily.is_some() && run.practice.is_some() { title + ", daily" } else { title }
}

fn note(run: &Record) -> &'static str {
    if run.practice == Some(Practice::Tutorial) { "tutorial" } else { run.note() }
}

/// The latest few, for plain mode.
pub fn tell(games: Games, history: &History) -> Vec<String> {
    let line = |(run, number): (&Record, usize)| {
        let title = title(games, run);
        let words = format!(
            "{number}: {title}, {} with {}, on {}",
            result(run),
            run.score,
            history.day(run)
        );
        format!("{}.", [&words, note(run)].join(", ").trim_end_matches(", "))
    };
    let mut lines: Vec<_> = history.records.iter().rev().zip(1..=ROWS_TOLD).map(line).collect();
    lines.push(match lines.len() {
        0 => "No finished runs yet.".to_owned(),
        _ => "Type review and a number to go over that game.".to_owned(),
    });
    lines
}
