//! The built-in puzzles, and whether a try at one has succeeded. A number means the same puzzle in
//! every version, so rows are only ever added to the end of the table.

use serde_with::StringWithSeparator;
use serde_with::formats::{SemicolonSeparator, SpaceSeparator};
use std::sync::LazyLock;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_with::serde_as;
use strum::{Display, EnumString, VariantArray};

use crate::coach::plan;
use crate::engine::{Run, Seed, Status};
use crate::rules::{Dungeon, Event, Goal, Move, Outcome, RuleSet, Setup, Task};
use crate::solver::Solver;

/// The daily puzzle is one of these, which leaves out the easiest and the hardest.
const DAILY_NUMBERS: std::ops::Range<i64> = 201..1001;
/// It shares no factor with their count, so each comes once before any comes again.
const DAILY_STRIDE: i64 = 307;

static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let table = include_bytes!("../../config/puzzles.csv");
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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray)]
pub enum Theme {
    #[strum(serialize = "skip")]
    Skip,
    #[strum(serialize = "bare hands")]
    BareHands,
    #[strum(serialize = "potion timing")]
    PotionTiming,
    #[strum(serialize = "order of blows")]
    OrderOfBlows,
    #[strum(serialize = "card carried")]
    CardCarried,
}

impl Theme {
    /// What solving it takes, in a player's words. `Display` gives the name that files use.
    pub fn knack(self) -> &'static str {
        match self {
            Self::Skip => "a skip",
            Self::BareHands => "bare hands",
            Self::PotionTiming => "a well-timed potion",
            Self::OrderOfBlows => "the right order",
            Self::CardCarried => "leaving the right card",
        }
    }

    /// What it says of the first room.
    pub fn idea(self) -> &'static str {
        match self {
            Self::Skip => "The first room has to be skipped.",
            Self::BareHands => "A monster that the weapon could strike has to be fought bare.",
            Self::PotionTiming => "A potion has to wait for the right moment.",
            Self::OrderOfBlows => "The first room loses in another order.",
            Self::CardCarried => "Only one card is right to carry out of the first room.",
        }
    }
}

pub fn goal(setup: &Setup) -> Option<&Goal> {
    setup.task.as_ref().map(|task| &task.goal)
}

/// Whether it is a puzzle that this version has. An imported replay may name any number.
pub fn is_known(setup: &Setup) -> bool {
    match goal(setup) {
        Some(&Goal::Win { number }) => Puzzle::numbered(number).is_ok(),
        Some(Goal::Improve { .. } | Goal::Finish { .. }) => true,
        None => false,
    }
}

/// How a try has been decided. There is no verdict while it goes on, or if the run is no puzzle.
pub fn verdict(run: &Run<Dungeon>) -> Option<Status> {
    match goal(run.setup())? {
        Goal::Improve { answers, .. } => {
            Some(if answers.contains(run.moves().first()?) { Status::Won } else { Status::Lost })
        }
        Goal::Win { .. } | Goal::Finish { .. } if run.game().outcome() == Some(Outcome::Won) => {
            Some(Status::Won)
        }
        Goal::Win { .. } | Goal::Finish { .. } => {
            let solution = Solver::new().verdict(run.game()).ok()?;
            if solution.is_winnable() { None } else { Some(Status::Lost) }
        }
    }
}

/// What is asked, in a few words and in full.
pub fn question(setup: &Setup) -> Option<(String, String)> {
    let (title, asked) = match goal(setup)? {
        &Goal::Win { number } => (
            format!("Difficulty {}", Puzzle::numbered(number).ok()?.rating),
            "Find a way to win, with every card shown. A losing move ends the try.",
        ),
        Goal::Improve { .. } => (
            "Your mistake".to_owned(),
            "You went wrong here in one of your games. Find a better move.",
        ),
        Goal::Finish { .. } => (
            "Your ending".to_owned(),
            "You let this win slip once. Play it to the end. A losing move ends the try.",
        ),
    };
    let rules = match setup.rules {
        RuleSet::Classic => "Classic rules: every potion heals.",
        RuleSet::Official => "Official rules: only the first potion of a room heals.",
        RuleSet::Strict => {
            "Strict: only a room's first potion heals, and each kill must be weaker."
        }
    };
    Some((title, format!("{rules} {asked}")))
}

/// The line with the best score, whether or not it wins.
pub fn best_line(dungeon: &Dungeon) -> Vec<Move> {
    Solver::new().best(dungeon).map_or_else(|_| Vec::new(), |best| best.line().to_vec())
}

pub fn in_short(moves: &[Move]) -> String {
    plan(moves)
}

/// Tells a line that ends in death: a losing move, and the [`best_line`] after it. That line is the
/// best by its score, and another may live longer, so the words claim no more.
pub fn how_it_loses(start: &Dungeon, line: &[Move]) -> Option<String> {
    let (&last, earlier) = line.split_last()?;
    let before = earlier.iter().try_fold(start.clone(), |it, &mv| Some(it.play(mv).ok()?.0))?;
    let Event::Fought { monster, damage, weapon, .. } = *before.play(last).ok()?.1.first()? else {
        return None;
    };
    let is_too_strong = before.weapon().is_some_and(|it| !it.can_strike(monster, before.rules()));
    let how = if is_too_strong && weapon.is_none() { ", too strong for the weapon," } else { "" };
    let blow = format!("{monster:#}{how} costs {damage} life when you have {}.", before.life());
    Some(match earlier.get(1..) {
        None => blow,
        Some([]) => format!("Nothing after it scores more than this: {blow}"),
        Some(rest) => format!("The best score left comes after {}, when {blow}", in_short(rest)),
    })
}
