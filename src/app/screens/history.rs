//! The list of finished runs.

use crate::app::effect::Effect;
use crate::app::intent::Intent;
use crate::app::nav::Nav;
use crate::app::session::History;
use crate::rules::record::Record;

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

    pub fn update(self, nav: Nav) -> (Self, Vec<Intent>) {
        let runs = Self { cursor: nav.in_list(self.cursor, self.count()), ..self };
        let chosen = runs.row(runs.cursor).filter(|_| matches!(nav, Nav::Choose | Nav::To(_)));
        let intents =
            chosen.map(|record| Intent::Do(Effect::LoadReplay(record.id))).into_iter().collect();
        (runs, intents)
    }
}
