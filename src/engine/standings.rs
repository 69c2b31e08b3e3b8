//! The history, divided by game and mode.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::game_id::GameId;
use super::record::Record;

pub type ByMode<'a> = BTreeMap<(&'a GameId, &'a str), Vec<&'a Record>>;

pub fn by_mode<'a>(records: impl IntoIterator<Item = &'a Record>) -> ByMode<'a> {
    let mut modes = ByMode::new();
    for record in records {
        modes.entry((&record.game, &record.mode)).or_default().push(record);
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
