//! The line that a run leaves in the history, and what the history adds up to.

use super::text::cleaned;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::rng::{Rng, Seed};
use super::rules::{Game, Practice, Status};

/// A number and nothing else, so that no file can make an id that is a path.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct RunId(pub u64);

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for RunId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// A finished run, in short.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub format: u32,
    pub id: RunId,
    pub game: Game,
    #[serde(deserialize_with = "cleaned")]
    pub mode: String,
    #[serde(deserialize_with = "cleaned")]
    pub name: String,
    pub status: Status,
    pub score: i64,
    pub date: Timestamp,
    /// Earlier versions did not keep it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started: Option<Timestamp>,
    pub millis: u64,
    pub moves: usize,
    pub seed: Seed,
    pub practice: Option<Practice>,
    pub daily: Option<Date>,
    /// What killed the player. Empty if nothing did.
    #[serde(default, deserialize_with = "cleaned")]
    pub cause: String,
    /// What the run adds to its campaign or, in Delve, to what is unlocked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub haul: Option<Json>,
    /// Whether the player knew the deal from an earlier try, so that it is never the first.
    #[serde(default, rename = "retry", skip_serializing_if = "std::ops::Not::not")]
    pub is_retry: bool,
}

impl Record {
    pub const FORMAT: u32 = 1;

    pub fn day(&self, zone: &TimeZone) -> Date {
        zone.to_datetime(self.date).date()
    }

    /// When it began or, if that is not known, when it ended.
    pub fn began(&self) -> Timestamp {
        self.started.unwrap_or(self.date)
    }

    /// What sets it apart from an ordinary run.
    pub fn note(&self) -> &'static str {
        match (self.practice, self.daily) {
            (Some(Practice::Puzzle), _) => "puzzle",
            (Some(_), _) => "practice",
            (None, Some(_)) => "daily",
            (None, None) => "",
        }
    }

    /// Whether both tell of one run that ended in one way, as a journal and its copy do.
    pub fn is_same_result(&self, other: &Self) -> bool {
        (self.id, self.status, self.score, self.moves)
            == (other.id, other.status, other.score, other.moves)
    }

    /// A number that stands for its result. It is the id of a run's second ending.
    pub fn result_id(&self) -> RunId {
        let result = [self.status as u64, self.score as u64, self.moves as u64];
        RunId(Rng::stream(Seed(self.id.0), &result).number())
    }

    pub fn is_ranked(&self) -> bool {
        self.practice.is_none() && self.status != Status::Abandoned
    }
}

/// The history, oldest first, from records in any order and with any repeats.
///
/// Where folders have been merged, a run may have been finished twice, and a daily deal tried twice.
/// Each result is kept, but only the first is ranked.
pub fn merge_records(mut records: Vec<Record>) -> Vec<Record> {
    records.sort_by_key(|it| (it.date, it.id, it.score, it.moves, it.status as u8, it.millis));
    let mut endings = FxHashMap::<RunId, usize>::default();
    for record in &records {
        *endings.entry(record.id).or_default() += 1;
    }
    let repeated: Vec<Record> = records.iter().filter(|it| endings[&it.id] > 1).cloned().collect();
    let mut first_endings = FxHashMap::default();
    for is_retry in [false, true] {
        for record in repeated.iter().filter(|it| it.is_retry == is_retry) {
            first_endings.entry(record.id).or_insert(record);
        }
    }
    let mut results = FxHashSet::default();
    records.retain(|it| !first_endings.contains_key(&it.id) || results.insert(it.result_id()));

    let mut days_tried = FxHashSet::default();
    for record in &mut records {
        if first_endings.get(&record.id).is_some_and(|first| !first.is_same_result(record)) {
            record.id = record.result_id();
            record.is_retry = true;
        }
        if record.practice.is_none_or(Practice::began_ranked) {
            let is_second = record.is_retry
                || record.daily.is_some_and(|day| !days_tried.insert((record.game, day)));
            if is_second {
                record.practice = Some(Practice::Repeat);
            }
        }
    }
    records
}

/// Records by game and mode, in the order of the games.
pub type ByMode<'a> = BTreeMap<(Game, &'a str), Vec<&'a Record>>;

pub fn by_mode<'a>(records: impl IntoIterator<Item = &'a Record>) -> ByMode<'a> {
    let mut modes = ByMode::new();
    for record in records {
        modes.entry((record.game, &record.mode)).or_default().push(record);
    }
    modes
}

/// The ranked runs of each mode: best score first, and the quicker of equal scores.
pub fn high_scores(history: &[Record]) -> ByMode<'_> {
    let mut tables = by_mode(history.iter().filter(|record| record.is_ranked()));
    for table in tables.values_mut() {
        table.sort_by_key(|record| (Reverse(record.score), record.millis));
    }
    tables
}

const SCORES_KEPT: usize = 100;

/// Practice is counted, and otherwise left out.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Statistics {
    pub runs: usize,
    pub wins: usize,
    pub abandoned: usize,
    pub practice: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub best_score: Option<i64>,
    /// Of the latest runs that were played to the end, oldest first.
    pub scores: Vec<Score>,
    /// The deadliest first.
    pub killers: Vec<Killer>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Score {
    pub score: i64,
    pub won: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Killer {
    pub cause: String,
    pub deaths: usize,
}

impl Statistics {
    /// A run in a mode that cannot be won says nothing about a streak.
    pub fn of<'a>(
        history: impl IntoIterator<Item = &'a Record>,
        can_be_won: impl Fn(&Record) -> bool,
    ) -> Self {
        let mut sum = Self::default();
        let mut deaths = BTreeMap::<&str, usize>::new();
        for record in history {
            if let Some(why) = record.practice {
                sum.practice += 1;
                // Otherwise an undo would save the streak from any run that was going badly.
                if why.began_ranked() && can_be_won(record) {
                    sum.streak = 0;
                }
                continue;
            }
            let won = record.status == Status::Won;
            sum.runs += 1;
            sum.wins += usize::from(won);
            if can_be_won(record) {
                sum.streak = if won { sum.streak + 1 } else { 0 };
            }
            sum.best_streak = sum.best_streak.max(sum.streak);
            if record.status == Status::Abandoned {
                sum.abandoned += 1;
            } else {
                sum.best_score = sum.best_score.max(Some(record.score));
                sum.scores.push(Score { score: record.score, won });
            }
            if !record.cause.is_empty() {
                *deaths.entry(&record.cause).or_default() += 1;
            }
        }
        sum.scores.drain(..sum.scores.len().saturating_sub(SCORES_KEPT));
        sum.killers = deaths
            .into_iter()
            .map(|(cause, deaths)| Killer { cause: cause.into(), deaths })
            .collect();
        sum.killers.sort_by_key(|killer| Reverse(killer.deaths));
        sum
    }

    pub fn win_percent(&self) -> usize {
        (self.wins * 100 + self.runs / 2).checked_div(self.runs).unwrap_or(0)
    }
}

/// A setup, a saved state, a haul or a campaign, kept as the JSON text that it was stored as.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Json(Box<RawValue>);

impl Json {
    pub fn of(value: &impl Serialize) -> Self {
        Self(to_raw_value(value).expect("stored types have only strings for keys"))
    }

    pub fn read<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_str(self.text())
    }

    pub fn text(&self) -> &str {
        self.0.get()
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Eq for Json {}
