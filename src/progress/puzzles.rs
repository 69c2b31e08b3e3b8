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
use crate::engine::{Run, Seed, Status, joined};
use crate::rules::{Dungeon, Event, Goal, Move, Outcome, RuleSet, Series, Setup, Task};
use crate::solver::Solver;

/// The daily puzzle is one of these, which leaves out the easiest and the hardest.
const DAILY_NUMBERS: std::ops::Range<i64> = 201..1001;
/// It shares no factor with their count, so each comes once before any comes again.
const DAILY_STRIDE: i64 = 307;

/// The rows of the table, under its heading. Reading all their moves would hold up a frame, so a
/// row is read in full only when its puzzle is played.
static ROWS: LazyLock<Vec<(Listing, &str)>> = LazyLock::new(|| {
    let rows = include_str!("../../config/puzzles.csv").lines().skip(1);
    let listed = rows.map(|row| Some((Listing::read(row)?, row)));
    listed.collect::<Option<_>>().expect("a test reads the built-in puzzles")
});

fn row(number: usize) -> Result<(Listing, &'static str), String> {
    let row = number.checked_sub(1).and_then(|at| ROWS.get(at));
    row.copied().ok_or_else(|| format!("the puzzles are numbered from 1 to {}", ROWS.len()))
}

/// As much of a puzzle as it takes to pick it and to rate a try.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Listing {
    pub number: usize,
    pub rating: i32,
    /// The most telling of its themes.
    pub theme: Theme,
}

impl Listing {
    pub fn all() -> impl Iterator<Item = Self> {
        ROWS.iter().map(|&(listing, _)| listing)
    }

    /// Those that are never a daily puzzle, so that a theme or a streak spoils no day.
    pub fn for_practice() -> impl Iterator<Item = Self> {
        Self::all().filter(|it| !DAILY_NUMBERS.contains(&(it.number as i64)))
    }

    pub fn numbered(number: usize) -> Result<Self, String> {
        row(number).map(|(listing, _)| listing)
    }

    fn read(row: &str) -> Option<Self> {
        let mut fields = row.split([',', ';']);
        Some(Self {
            number: fields.next()?.parse().ok()?,
            rating: fields.next()?.parse().ok()?,
            theme: fields.next()?.parse().ok()?,
        })
    }
}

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
    /// Each is read as it is reached.
    pub fn all() -> impl Iterator<Item = Self> {
        ROWS.iter().map(|(_, row)| Self::read(row))
    }

    pub fn numbered(number: usize) -> Result<Self, String> {
        row(number).map(|(_, row)| Self::read(row))
    }

    fn read(row: &str) -> Self {
        let fields: csv::StringRecord = row.split(',').collect();
        fields.deserialize(None).expect("a test reads the built-in puzzles")
    }

    /// The number of a date's puzzle, which is the same for everyone.
    pub fn daily_number(date: Date) -> usize {
        let days = date.duration_since(Date::ZERO).as_hours() / 24;
        let count = DAILY_NUMBERS.end - DAILY_NUMBERS.start;
        (DAILY_NUMBERS.start + (days * DAILY_STRIDE).rem_euclid(count)) as usize
    }

    pub fn setup(&self, series: Series) -> Setup {
        let goal = Goal::Win { number: self.number, series };
        let task = Task { moves: self.moves.clone(), goal };
        Setup { task: Some(task), ..Setup::new(self.rules) }
    }
}

/// It is displayed as the table and the JSON spell it. The player reads its `title`.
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
    pub fn title(self) -> &'static str {
        match self {
            Self::Skip => "When to skip",
            Self::BareHands => "Fighting bare",
            Self::PotionTiming => "When to drink",
            Self::OrderOfBlows => "Order of play",
            Self::CardCarried => "What to carry",
        }
    }

    /// What the player types for it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Skip => "skip",
            Self::BareHands => "bare",
            Self::PotionTiming => "drink",
            Self::OrderOfBlows => "order",
            Self::CardCarried => "carry",
        }
    }

    /// By its word, its title, or its name in the JSON.
    pub fn named(text: &str) -> Result<Self, String> {
        let is_named = |theme: &&Self| {
            let names = [theme.word(), theme.title(), &theme.to_string()];
            names.iter().any(|name| name.eq_ignore_ascii_case(text))
        };
        let words = || joined(Self::VARIANTS.iter().map(|theme| theme.word()), ", ");
        let theme = Self::VARIANTS.iter().find(is_named);
        theme.copied().ok_or_else(|| format!("the themes are {}", words()))
    }

    /// What the player who has solved it got right.
    pub fn praise(self) -> &'static str {
        match self {
            Self::Skip => "You saw when to skip.",
            Self::BareHands => "You saw when to fight bare.",
            Self::PotionTiming => "You saw when to drink.",
            Self::OrderOfBlows => "You found the right order.",
            Self::CardCarried => "You left the right card for the next room.",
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

/// What to call a puzzle, where its mode would say too little or read as a count of those solved.
pub fn name(setup: &Setup, today: Option<Date>) -> Option<String> {
    let &Goal::Win { number, series } = goal(setup)? else { return None };
    match series {
        Series::Streak(step) => Some(format!("puzzle {number}, step {step} of a streak")),
        Series::Rated if today.map(Puzzle::daily_number) == Some(number) => {
            Some(format!("daily puzzle {number}"))
        }
        Series::Rated | Series::Theme | Series::Unrated => None,
    }
}

/// Whether it is a puzzle that this version has. An imported replay may name any number.
pub fn is_known(setup: &Setup) -> bool {
    match goal(setup) {
        Some(&Goal::Win { number, .. }) => Listing::numbered(number).is_ok(),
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
        &Goal::Win { number, series } => {
            let puzzle = Listing::numbered(number).ok()?;
            let asked = match series {
                Series::Rated => {
                    "Find a way to win, with every card shown. A losing move ends the try."
                }
                Series::Unrated => "Find a way to win. It is unrated, being far above your rating.",
                Series::Theme => puzzle.theme.idea(),
                Series::Streak(_) => "Find a way to win. A losing move ends the streak.",
            };
            (format!("Difficulty {}", puzzle.rating), asked)
        }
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

/// The blow that ends a losing line. Another line may live longer, so the words claim no more.
pub fn how_it_ends(start: &Dungeon, line: &[Move]) -> Option<String> {
    let (&last, earlier) = line.split_last()?;
    let before = earlier.iter().try_fold(start.clone(), |it, &mv| Some(it.play(mv).ok()?.0))?;
    let Event::Fought { monster, damage, weapon, .. } = *before.play(last).ok()?.1.first()? else {
        return None;
    };
    let is_too_strong = before.weapon().is_some_and(|it| !it.can_strike(monster, before.rules()));
    let how = if is_too_strong && weapon.is_none() { ", too strong for the weapon," } else { "" };
    let life = before.life();
    Some(format!(
        "This line ends when the {monster:#}{how} costs {damage}, and you have {life} life."
    ))
}
