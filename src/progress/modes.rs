//! The history by mode: high scores, statistics, and the laps of an endless game.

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
    pub mode: String,
    /// Names the mode among those of all the games.
    pub title: String,
    pub value: T,
}

/// Names a mode among those of all the games. Scoundrel's own need no name before them.
pub fn mode_title(game: Game, mode: &str) -> String {
    if game == Game::Scoundrel { mode.to_owned() } else { format!("{} {mode}", game.title()) }
}

/// Turns each mode's records into a value.
pub fn each_mode<'a, T>(modes: ByMode<'a>, value: impl Fn(Vec<&'a Record>) -> T) -> Vec<OfMode<T>> {
    let of_mode = |((game, mode), records): ((Game, &str), _)| OfMode {
        game,
        mode: mode.to_owned(),
        title: mode_title(game, mode),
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

/// Puzzles have a rating, and no statistics.
fn is_whole_game(record: &&Record) -> bool {
    record.practice != Some(Practice::Puzzle)
}
