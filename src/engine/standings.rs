//! The high-score tables, drawn from the history.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::any::GameId;
use super::record::Record;

/// One table for each game and mode: best score first, and the quicker of equal scores.
pub fn high_scores(history: &[Record]) -> BTreeMap<(GameId, &str), Vec<&Record>> {
    let mut tables = BTreeMap::<_, Vec<_>>::new();
    for record in history.iter().filter(|record| record.is_ranked()) {
        tables.entry((record.game, record.mode.as_str())).or_default().push(record);
    }
    for table in tables.values_mut() {
        table.sort_by_key(|record| (Reverse(record.score), record.millis));
    }
    tables
}
