//! What an `update` asks the runtime to do. Any answer comes back as a message.

use jiff::Timestamp;
use jiff::civil::Date;

use super::any_msg::AnyMsg;
use super::new_run::NewRun;
use super::session::{Choices, History};
use super::settings::Setting;
use crate::engine::{Data, Entry, GameId, Journal, Json, Record, Rng, RunId};

/// Commands are carried out in order, and all that follows from one comes before the next.
pub enum Cmd {
    /// Deliver a message.
    Send(AnyMsg),
    /// Draw fresh random numbers, and go on with the command that they give.
    Random(Box<dyn FnOnce(&mut Rng) -> Cmd>),
    /// Do slow work on another thread, and deliver its message if it has one.
    Compute(Box<dyn FnOnce() -> Option<AnyMsg> + Send>),

    /// Take the first try at a date's deal. Go on with `if_first`, unless some window has had it.
    ClaimDaily {
        date: Date,
        if_first: Vec<Cmd>,
        otherwise: Vec<Cmd>,
    },
    /// Lock a new run and begin its journal.
    Begin(Box<Journal>),
    /// Lock an unfinished run and put it on the screen.
    Resume(RunId),
    /// Add to the journal of the run in play.
    Append(Vec<Entry>),
    /// Move the run in play into the history.
    Finish(Box<Record>),
    /// Unlock the run in play.
    Release,
    Abandon {
        id: RunId,
        date: Timestamp,
    },
    ListSaves,

    LoadHistory(Reply<History>),
    /// What the coach makes of these runs. Those that it has not reviewed yet are reviewed now.
    LoadAssessments(Vec<RunId>, Reply<Vec<(RunId, Option<Json>)>>),
    /// The blunders that the player has yet to put right, each as a puzzle. The next comes first.
    LoadMistakes(Reply<Vec<NewRun>>),
    /// The reply holds nothing if the finished run's journal is gone.
    LoadJournal(RunId, Reply<Option<Journal>>),
    /// Bring the session's progress up to date with the history.
    UpdateProgress,
    OpenReplay(RunId),
    OpenReview(RunId),
    Export {
        id: RunId,
        text: String,
    },
    /// The reply holds nothing if the campaign has not been begun.
    LoadCampaign {
        game: GameId,
        name: String,
        reply: Reply<Option<Json>>,
    },
    /// Store `after`, unless another window has changed the campaign since it was `before`.
    SaveCampaign {
        game: GameId,
        name: String,
        before: Option<Json>,
        after: Json,
        on_saved: AnyMsg,
        on_conflict: AnyMsg,
    },
    SaveSetting(Setting),
    SaveChoices(GameId, Choices),

    Copy(String),
    Repaint,
    Suspend,
    Exit,
}

impl Cmd {
    pub fn send(msg: impl Data) -> Self {
        Self::Send(AnyMsg::new(msg))
    }

    pub fn random(then: impl FnOnce(&mut Rng) -> Self + 'static) -> Self {
        Self::Random(Box::new(then))
    }

    /// The work must be pure, and its message is dropped if the screen has closed by then.
    pub fn compute<Msg: Data>(work: impl FnOnce() -> Option<Msg> + Send + 'static) -> Self {
        Self::Compute(Box::new(|| work().map(AnyMsg::new)))
    }
}

/// Turns the result of a command into a message.
pub struct Reply<T>(Box<dyn FnOnce(T) -> AnyMsg + Send>);

impl<T> Reply<T> {
    pub fn new<Msg: Data>(to_msg: impl FnOnce(T) -> Msg + Send + 'static) -> Self {
        Self(Box::new(|result| AnyMsg::new(to_msg(result))))
    }

    pub fn with(self, result: T) -> AnyMsg {
        self.0(result)
    }
}
