//! The history by mode: high scores, statistics, and the laps of an endless game.

use std::collections::BTreeMap;

use crate::engine::{ByMode, Game, Practice, Record, Statistics, by_mode};
use crate::rules::{Card, Kind, Mode};

/// The laps of one endless mode.
#[derive(Debug, Clone, Copy)]
pub struct Laps {
    score_a_lap: i64,
}

impl Laps {
    /// There are none in a mode that has an end.
    pub fn of(game: Game, mode: &str) -> Option<Self> {
        let Some(Mode::Chosen(setup)) = Mode::read(mode) else { return None };
        if game != Game::Scoundrel || !setup.endless {
            return None;
        }
        let is_dealt =
            |card: &Card| card.kind() == Kind::Monster && !setup.removed().contains(card);
        let values = Card::dungeon().filter(is_dealt).map(|card| i64::from(card.value()));
        Some(Self { score_a_lap: values.sum() })
    }

    /// The lap in which a run with this score died. Each lap before it scored every monster.
    pub fn reached(self, score: i64) -> i64 {
        score / self.score_a_lap.max(2) + 1
    }
}

/// Something that belongs to one mode of one game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OfMode<T> {
    pub game: Game,
    /// As it is stored.
    pub mode: String,
    /// Names the mode among those of its game.
    pub name: String,
    /// Names the mode among those of all the games.
    pub title: String,
    pub value: T,
}

/// What the player calls the modes of some runs. A stored mode names the edition of its tables,
/// which matters to a player only as far as it tells their older scores from their newer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ModeNames {
    latest_editions: BTreeMap<(Game, String), u32>,
}

impl ModeNames {
    pub fn of<'a>(runs: impl IntoIterator<Item = &'a Record>) -> Self {
        let mut latest_editions = BTreeMap::new();
        // The player's own tables may claim any edition.
        for run in runs.into_iter().filter(|run| run.practice != Some(Practice::Content)) {
            if let (name, edition @ 2..) = split_edition(&run.mode) {
                let latest = latest_editions.entry((run.game, name.to_owned())).or_insert(edition);
                *latest = edition.max(*latest);
            }
        }
        Self { latest_editions }
    }

    /// Names a mode among those of its game.
    pub fn name(&self, game: Game, mode: &str) -> String {
        let (name, edition) = split_edition(mode);
        let latest = self.latest_editions.get(&(game, name.to_owned())).unwrap_or(&edition);
        match latest.saturating_sub(edition) {
            0 => name.to_owned(),
            1 => format!("{name}, old rules"),
            2.. => format!("{name}, older rules"),
        }
    }

    /// Names a mode among those of all the games. Scoundrel's own need no name before them.
    pub fn title(&self, game: Game, mode: &str) -> String {
        let name = self.name(game, mode);
        if game == Game::Scoundrel { name } else { format!("{} {name}", game.title()) }
    }
}

/// The name of a stored mode, where there is no other to tell it from.
pub fn without_edition(mode: &str) -> &str {
    split_edition(mode).0
}

fn split_edition(mode: &str) -> (&str, u32) {
    match mode.rsplit_once(", edition ") {
        Some((name, number)) if let Ok(edition) = number.parse() => (name, edition),
        Some(_) | None => (mode, 1),
    }
}

/// Turns each mode's records into a value.
pub fn each_mode<'a, T>(modes: ByMode<'a>, value: impl Fn(Vec<&'a Record>) -> T) -> Vec<OfMode<T>> {
    let names = ModeNames::of(modes.values().flatten().copied());
    let of_mode = |((game, mode), records): ((Game, &str), _)| OfMode {
        game,
        mode: mode.to_owned(),
        name: names.name(game, mode),
        title: names.title(game, mode),
        value: value(records),
    };
    modes.into_iter().map(of_mode).collect()
}

pub fn statistics<'a>(records: impl IntoIterator<Item = &'a Record>) -> Statistics {
    let can_be_won = |record: &Record| {
        record.game != Game::Scoundrel
            || !Mode::read(&record.mode).is_some_and(|it| it.is_endless())
    };
    Statistics::of(records.into_iter().filter(is_whole_game), can_be_won)
}

/// Scores of different modes do not compare, so each mode has statistics of its own.
pub fn statistics_by_mode(history: &[Record]) -> Vec<OfMode<Statistics>> {
    each_mode(by_mode(history.iter().filter(is_whole_game)), statistics)
}

/// Puzzles have the puzzle rating, and no statistics.
fn is_whole_game(record: &&Record) -> bool {
    record.practice != Some(Practice::Puzzle)
}
