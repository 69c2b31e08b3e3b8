//! Which built-in puzzle the player gets when they ask for one.

use super::puzzles::{Listing, Puzzle, Theme};
use super::rating::Standing;
use super::streak::Streak;
use super::themes::weakest;
use crate::engine::Record;
use crate::rules::Series;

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
    pub fn after(self, history: &[Record]) -> Result<Picked, String> {
        let standing = Standing::of(history);
        let (listing, series) = match self {
            Self::Numbered(number) => (Some(Listing::numbered(number)?), Series::Rated),
            Self::Rated => (standing.next_among(Listing::all()), Series::Rated),
            Self::Theme(theme) => {
                let theme = theme.or_else(|| weakest(&standing)).ok_or(NO_WEAKEST)?;
                let of_theme = Listing::for_practice().filter(|it| it.theme == theme);
                (standing.next_among(of_theme), Series::Theme)
            }
            Self::Streak => {
                let streak = Streak::of(history);
                (streak.next_puzzle(&standing.seen), Series::Streak(streak.next_step()))
            }
        };
        let number = listing.ok_or("there is no puzzle of that kind")?.number;
        // A step counts even once all of its puzzles have been seen, or no streak could pass it.
        let is_retry = self != Self::Streak && standing.seen.contains(&number);
        Ok(Picked { puzzle: Puzzle::numbered(number)?, series, is_retry })
    }
}

const NO_WEAKEST: &str = "you have no weakest theme until you miss a rated puzzle";
