//! The list of finished runs.

use crate::app::effect::Effect;
use crate::app::intent::Intent;
use crate::app::nav::Nav;
use crate::app::session::History;
use crate::engine::record::Record;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Runs {
    /// Absent until it has been read.
    pub history: Option<History>,
    pub cursor: usize,
}

impl Runs {
    pub fn count(&self) -> usize {
        self.history.as_ref().map_or(0, |history| history.records.len())
    }

    /// The latest comes first.
    pub fn row(&self, at: usize) -> Option<&Record> {
        self.history.as_ref()?.records.iter().nth_back(at)
    }

    pub fn open(&self, review: bool) -> Vec<Intent> {
        self.row(self.cursor)
            .map(|record| Intent::Do(Effect::LoadRun { id: record.id, review }))
            .into_iter()
            .collect()
    }

    pub fn update(self, nav: Nav) -> (Self, Vec<Intent>) {
        let runs = Self { cursor: nav.in_list(self.cursor, self.count()), ..self };
        let intents =
            if matches!(nav, Nav::Choose | Nav::To(_)) { runs.open(false) } else { Vec::new() };
        (runs, intents)
    }
}
