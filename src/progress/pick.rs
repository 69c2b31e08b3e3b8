//! Which built-in puzzle the player gets when they ask for one.

use jiff::civil::Date;

use super::puzzles::{Listing, Puzzle, Theme};
use super::rating::Standing;
use super::streak::Streak;
use super::themes::weakest;
use crate::engine::Record;
use crate::rules::Series;

/// A chosen puzzle is rated up to so far above the player's rating. Beyond that a miss would cost
/// next to nothing, and a lucky guess would gain much.
const REACH: i32 = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    Numbered(usize),
    /// One that suits the player's rating.
    Rated,
    /// Practice at this theme, or else at the weakest.
    Theme(Option<Theme>),
    Streak,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picked {
    pub puzzle: Puzzle,
    pub series: Series,
    pub is_retry: bool,
}

impl Pick {
    pub fn after(self, history: &[Record], today: Date) -> Result<Picked, String> {
        let standing = Standing::of(history);
        let streak = Streak::of(history);
        let step = (streak.next_puzzle(&standing.seen), Series::Streak(streak.next_step()));
        // A streak's puzzle is played only as its step, or a miss elsewhere would bring another.
        let reserved = step.0.filter(|_| streak.length() > 0);
        let is_free = |it: &Listing| Some(*it) != reserved;
        let (listing, series) = match self {
            Self::Numbered(number) => match Listing::numbered(number)? {
                chosen if !is_free(&chosen) => step,
                chosen => (Some(chosen), series_of_chosen(chosen, &standing, today)),
            },
            Self::Rated => (standing.next_among(Listing::all().filter(is_free)), Series::Rated),
            Self::Theme(theme) => {
                let theme = theme.or_else(|| weakest(&standing)).ok_or(NO_WEAKEST)?;
                let of_theme = Listing::for_practice().filter(|it| it.theme == theme);
                (standing.next_among(of_theme.filter(is_free)), Series::Theme)
            }
            Self::Streak => step,
        };
        let number = listing.ok_or("there is no puzzle of that kind")?.number;
        // A step counts even once every puzzle has been seen, or no streak could go on.
        let is_retry = !matches!(series, Series::Streak(_)) && standing.seen.contains(&number);
        Ok(Picked { puzzle: Puzzle::numbered(number)?, series, is_retry })
    }
}

/// The daily puzzle is rated however hard it is, since the player did not choose it.
fn series_of_chosen(puzzle: Listing, standing: &Standing, today: Date) -> Series {
    let is_in_reach = puzzle.rating <= standing.rating() + REACH;
    let is_daily = puzzle.number == Puzzle::daily_number(today);
    if is_in_reach || is_daily { Series::Rated } else { Series::Unrated }
}

const NO_WEAKEST: &str = "you have no weakest theme until you miss a rated puzzle";
