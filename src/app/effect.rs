//! What `update` asks of the outside world. Answers come back as messages.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;

use super::settings::Setting;
use crate::engine::any::AnyGame;
use crate::engine::content::Content;
use crate::engine::journal::{Entry, Header};
use crate::engine::record::{Record, RunId};
use crate::engine::rng::Seed;
use crate::engine::run::Run;
use crate::games::expedition::rules::{Errand, Tables};
use crate::games::scoundrel::rules::Setup;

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
    /// Load a campaign, and run an errand in it.
    Town {
        name: String,
        tables: Arc<Tables>,
        errand: Option<Errand>,
    },
    LoadHistory,
    /// Load a finished run, to be replayed or else reviewed.
    LoadRun {
        id: RunId,
        review: bool,
    },
    Hint(Box<AnyGame>),
    /// Find the computer's move.
    Think(Box<AnyGame>, Seed),
    Review(Box<Run>),
    /// Review whichever recent runs have no accuracy yet.
    LoadAccuracy(Arc<Vec<Record>>),
    /// Find a deal that can be won, among the seeds that this one leads to.
    FindWinnable(Setup, Seed),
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
