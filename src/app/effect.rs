//! What `update` asks of the outside world. Answers come back as messages.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;

use super::settings::Setting;
use crate::rules::content::Content;
use crate::rules::journal::{Entry, Header};
use crate::rules::record::{Record, RunId};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    /// Lock a new run and begin its journal.
    Begin {
        header: Box<Header>,
        content: Arc<Content>,
        entries: Vec<Entry>,
    },
    /// Lock an unfinished run and load it.
    Resume(RunId),
    /// Add to the journal of the run in play.
    Journal(Vec<Entry>),
    /// Move the run in play into the history.
    Finish(Box<Record>),
    /// Let go of the run in play.
    Release,
    Abandon {
        id: RunId,
        date: Timestamp,
    },
    ListSaves,
    LoadHistory,
    LoadReplay(RunId),
    /// Find the deal of a date, and who has tried it.
    DealDaily(Date),
    Export {
        id: RunId,
        text: String,
    },
    Copy(String),
    SaveSetting(Setting),
    Suspend,
    Quit,
}
