//! The high-score tables.

use crate::app::nav::Nav;
use crate::app::session::History;
use crate::engine::any::GameId;
use crate::engine::record::Record;
use crate::engine::standings::high_scores;
use crate::games::scoundrel::rules::RuleSet;

const ROWS_KEPT: usize = 100;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Scores {
    wanted: Option<(GameId, String)>,
    /// Empty until the history has been read.
    pub tables: Vec<ScoreTable>,
    pub table: usize,
    pub cursor: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ScoreTable {
    pub game: GameId,
    pub mode: String,
    /// Each with the day on which it was played.
    pub rows: Vec<(Record, String)>,
}

impl Scores {
    pub fn new(wanted: Option<(GameId, String)>) -> Self {
        Self { wanted, ..Self::default() }
    }

    /// Opens on the latest run, if that is in the table wanted.
    pub fn with_history(self, history: &History) -> Self {
        let mut tables = high_scores(&history.records);
        for rules in RuleSet::ALL {
            tables.entry((GameId::Scoundrel, rules.word())).or_default();
        }
        let tables: Vec<_> = tables
            .into_iter()
            .map(|((game, mode), records)| {
                let rows = records
                    .into_iter()
                    .take(ROWS_KEPT)
                    .map(|record| (record.clone(), history.day(record)));
                ScoreTable { game, mode: mode.to_owned(), rows: rows.collect() }
            })
            .collect();
        let latest = history.records.iter().rfind(|record| record.is_ranked());
        let wanted =
            self.wanted.clone().or(latest.map(|record| (record.game, record.mode.clone())));
        let table = tables
            .iter()
            .position(|table| Some((table.game, table.mode.clone())) == wanted)
            .unwrap_or(0);
        let is_latest = |(record, _): &(Record, _)| Some(record) == latest;
        let cursor = tables[table].rows.iter().position(is_latest).unwrap_or(0);
        Self { tables, table, cursor, ..self }
    }

    pub fn update(self, nav: Nav) -> Self {
        let rows = self.tables.get(self.table).map_or(0, |table| table.rows.len());
        let (table, cursor) = nav.in_tabs((self.table, self.cursor), self.tables.len(), rows);
        Self { table, cursor, ..self }
    }
}
