//! What a try at a built-in puzzle has done to the rating, the streak or the practice of its theme.

use jiff::tz::TimeZone;

use super::daily_puzzle::share_line;
use super::puzzles::{Listing, Puzzle};
use super::rating::Standing;
use super::streak::{Outcome, Streak};
use super::themes::Tally;
use crate::engine::{Record, RunId};
use crate::rules::Series;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Aftermath {
    pub in_full: String,
    /// For a narrow window.
    pub in_short: String,
    /// The day's result, if it was the daily puzzle.
    pub share_line: Option<String>,
}

impl Aftermath {
    pub fn of(run: RunId, puzzle: Listing, series: Series, history: &[Record]) -> Self {
        let (in_full, in_short) = match series {
            Series::Rated | Series::Unrated => of_rating(run, &Standing::of(history)),
            Series::Theme => of_practice(puzzle, &Standing::of(history)),
            Series::Streak(_) => of_streak(run, &Streak::of(history)),
        };
        let day = history.iter().find(|it| it.id == run).map(|it| it.day(&TimeZone::UTC));
        let its_day = day.filter(|&day| Puzzle::daily_number(day) == puzzle.number);
        Self { in_full, in_short, share_line: its_day.and_then(|day| share_line(history, day)) }
    }
}

fn of_rating(run: RunId, standing: &Standing) -> (String, String) {
    let words = match standing.tries.iter().find(|it| it.run == run) {
        Some(it) => format!("Puzzle rating {} → {}", it.rating_before, it.rating),
        None => format!("Puzzle rating stays {}", standing.rating()),
    };
    (words.clone(), words)
}

fn of_practice(puzzle: Listing, standing: &Standing) -> (String, String) {
    let Tally { solved, tried } = Tally::practised(standing, puzzle.theme);
    let tally = format!("{solved} of {tried} in practice");
    (format!("{}: {tally}", puzzle.theme.title()), tally)
}

fn of_streak(run: RunId, streak: &Streak) -> (String, String) {
    let (length, best) = (streak.length(), streak.best);
    match streak.outcome_of(run) {
        Some(Outcome::NewBest) => {
            (format!("{length} in a row, a new best"), format!("{length} in a row, a new best"))
        }
        Some(Outcome::Longer) => (
            format!("{length} in a row. Your best is {best}"),
            format!("{length} in a row, best {best}"),
        ),
        Some(Outcome::Ended(solved)) => (
            format!("The streak ends at {solved}. Your best is {best}"),
            format!("Ended at {solved}, best {best}"),
        ),
        None => ("This try is not part of a streak".to_owned(), "Not in a streak".to_owned()),
    }
}
