//! The built-in puzzles. A number means the same puzzle in every version, so rows are only ever
//! added to the end of the table.

use std::sync::LazyLock;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_with::formats::{SemicolonSeparator, SpaceSeparator};
use serde_with::{StringWithSeparator, serde_as};

use super::theme::Theme;
use crate::engine::Seed;
use crate::rules::{Dungeon, Goal, Move, RuleSet, Setup, Task};
use crate::shell::NewRun;

/// The daily puzzle is one of these, which leaves out the easiest and the hardest.
const DAILY_NUMBERS: std::ops::Range<i64> = 201..1001;
/// It shares no factor with their count, so each comes once before any comes again.
const DAILY_STRIDE: i64 = 307;

static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let table = include_bytes!("../../../../config/puzzles.csv");
    let rows = csv::Reader::from_reader(&table[..]).into_deserialize();
    rows.collect::<Result<_, _>>().expect("a test reads the built-in puzzles")
});

#[serde_as]
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// From 1.
    pub number: usize,
    pub rating: i32,
    /// The most telling first.
    #[serde_as(as = "StringWithSeparator<SemicolonSeparator, Theme>")]
    pub themes: Vec<Theme>,
    pub rules: RuleSet,
    pub seed: Seed,
    /// From the deal to the position.
    #[serde_as(as = "StringWithSeparator<SpaceSeparator, Move>")]
    pub moves: Vec<Move>,
}

impl Puzzle {
    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn numbered(number: usize) -> Result<&'static Self, String> {
        let puzzle = number.checked_sub(1).and_then(|at| ALL.get(at));
        puzzle.ok_or_else(|| format!("the puzzles are numbered from 1 to {}", ALL.len()))
    }

    /// The number of a date's puzzle, which is the same for everyone.
    pub fn daily_number(date: Date) -> usize {
        let days = date.duration_since(Date::ZERO).as_hours() / 24;
        let count = DAILY_NUMBERS.end - DAILY_NUMBERS.start;
        (DAILY_NUMBERS.start + (days * DAILY_STRIDE).rem_euclid(count)) as usize
    }

    pub fn setup(&self) -> Setup {
        let task = Task { moves: self.moves.clone(), goal: Goal::Win { number: self.number } };
        Setup { task: Some(task), ..Setup::new(self.rules) }
    }

    pub fn new_run(&self) -> NewRun {
        NewRun::new::<Dungeon>(&self.setup(), Some(self.seed))
    }
}
