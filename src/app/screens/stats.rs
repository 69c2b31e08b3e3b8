//! The statistics, a page for each game and mode that has been played.

use std::collections::BTreeMap;

use crate::app::nav::Nav;
use crate::app::session::History;
use crate::engine::statistics::Statistics;

pub type Accuracy = BTreeMap<String, Vec<u8>>;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stats {
    /// Each with its title. Absent until the history has been read.
    pub pages: Option<Vec<(String, Statistics)>>,
    pub page: usize,
    /// Percentages for the latest runs, oldest first, by page title. They come later than the rest.
    pub accuracy: Accuracy,
}

impl Stats {
    /// Opens on the mode played last.
    pub fn with_history(self, history: &History) -> Self {
        let modes = Statistics::by_mode(&history.records);
        let latest = history.records.last().map(|record| (record.game, record.mode.as_str()));
        let page = modes.keys().position(|&mode| Some(mode) == latest).unwrap_or(0);
        let pages =
            modes.into_iter().map(|((game, mode), statistics)| (game.mode_title(mode), statistics));
        Self { pages: Some(pages.collect()), page, ..self }
    }

    pub fn update(self, nav: Nav) -> Self {
        Self { page: nav.across(self.page, self.pages.as_ref().map_or(0, Vec::len)), ..self }
    }
}
