//! The high scores of every mode, in one list.

use itertools::Itertools;

use super::runs::result;
use crate::engine::{Record, clock, high_scores, joined};
use crate::progress::modes::each_mode;
use crate::ui::History;
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{Canvas, Column, Layout, Nav, Rect, Span, Tone, table};

const PLACES_SHOWN: usize = 10;
const PLACES_TOLD: usize = 5;
const CAPTION_HEIGHT: u16 = 2;
const COLUMNS: &[Column] = &[
    Column::text("Game", 0),
    Column::number("#", 3),
    Column::number("Score", 5),
    Column::text("Name", 10),
    Column::text("Result", 9),
    Column::number("Time", 7),
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HighScore {
    pub run: Record,
    /// That of its mode.
    title: String,
    /// From 1, among the `rivals` of its mode.
    place: usize,
    rivals: usize,
    day: String,
}

/// The best runs of each mode in turn. `latest` is listed however low its place.
pub fn list(history: &History, latest: Option<&Record>) -> Vec<HighScore> {
    let mut scores = Vec::new();
    for mode in each_mode(high_scores(&history.records), |runs| runs) {
        for (&run, place) in mode.value.iter().zip(1..) {
            if place <= PLACES_SHOWN || latest.is_some_and(|latest| latest.id == run.id) {
                scores.push(HighScore {
                    run: run.clone(),
                    title: mode.title.clone(),
                    place,
                    rivals: mode.value.len(),
                    day: history.day(run),
                });
            }
        }
    }
    scores
}

pub fn draw<Msg: From<Nav>>(
    scores: &[HighScore],
    cursor: usize,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let [list, caption] = Layout::vertical([Fill(1), Length(CAPTION_HEIGHT)]).areas(area);
    table(canvas, list, COLUMNS, scores.len(), cursor, |at| cells(&scores[at]));
    // The columns may cut a mode or a name short, so those of the selected run are given whole.
    if let Some(HighScore { run, title, place, rivals, day }) = scores.get(cursor) {
        let words = format!("Number {place} of {rivals} in {title}, by {} on {day}.", run.name);
        canvas.paragraph(caption, Tone::Dim, &words);
    }
}

/// Only a mode's best run names it, so that the list is seen to fall into groups.
fn cells(HighScore { run, title, place, .. }: &HighScore) -> Vec<Span<'static>> {
    let title = if *place == 1 { title.clone() } else { String::new() };
    vec![
        Tone::Plain.bold(title),
        place.to_string().into(),
        run.score.to_string().into(),
        run.name.clone().into(),
        result(run).into(),
        clock(run.millis).into(),
    ]
}

/// The best few of each mode, for plain mode.
pub fn tell(scores: &[HighScore]) -> Vec<String> {
    if scores.is_empty() {
        return vec!["No high scores yet.".to_owned()];
    }
    let words =
        |HighScore { run, day, .. }: &HighScore| format!("{} by {} on {day}", run.score, run.name);
    let modes =
        scores.iter().filter(|score| score.place <= PLACES_TOLD).chunk_by(|score| &score.title);
    modes
        .into_iter()
        .map(|(title, best)| format!("{title}: {}.", joined(best.map(words), "; ")))
        .collect()
}
