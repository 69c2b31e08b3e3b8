//! The daily puzzle's result, to paste to friends. It names no card, move or theme.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::puzzles::Puzzle;
use super::rating::Try;
use crate::engine::{Record, clock};

/// The first try of the day at that day's puzzle, in a line.
pub fn share_line(history: &[Record], day: Date) -> Option<String> {
    let number = Puzzle::daily_number(day);
    let mut of_the_day = history.iter().filter(|run| run.day(&TimeZone::UTC) == day);
    let (run, first) = of_the_day
        .find_map(|run| Some((run, Try::of(run).filter(|it| it.puzzle.number == number)?)))?;
    let result = if first.is_solved {
        format!("solved in {}", clock(run.millis))
    } else {
        format!("missed at move {}", run.moves)
    };
    let note = if first.is_retry { " Seen before." } else { "" };
    Some(format!(
        "Scoundrel daily puzzle {day}: {result}. Difficulty {}.{note}",
        first.puzzle.rating
    ))
}
