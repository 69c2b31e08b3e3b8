//! Everything that can happen to the Model.

use super::boards;
use super::intent::{Notice, Order, Route};
use super::key::Key;
use super::nav::{Edit, Nav};
use super::screens::{Deed, daily, end, stats, town};
use super::session::{History, Now, Save};
use crate::engine::any::{AnyGame, AnyMove};
use crate::engine::record::RunId;
use crate::engine::rng::Seed;
use crate::engine::run::Run;
use crate::games::expedition::rules::Campaign;
use crate::games::scoundrel::rules::Setup;
use crate::players::hint::Hint;
use crate::players::review::Review;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    // At Scoundrel's table.
    SelectCard(usize),
    Engage,
    Skip,
    Barehanded,

    // At the other boards.
    Expedition(boards::expedition::Msg),
    Duel(boards::duel::Msg),
    Crawl(boards::crawl::Msg),

    // In any game.
    Pause,
    Move(AnyMove),
    Undo,
    Redo,
    /// Stop walking.
    Halt,
    Hint,

    // On one screen.
    End(end::Choice),
    Daily(daily::Msg),
    Do(Deed),
    Town(town::Msg),
    Bind(Key),
    ResetKeys,

    // Anywhere.
    Help,
    Nav(Nav),
    Edit(Edit),
    Open(Route),
    Start(Order),
    Continue(RunId),
    Confirm,
    Back,
    Suspend,
    Quit,

    // From the outside world.
    Heard(News),
}

/// What the runtime has to tell. None of it is the player's doing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum News {
    Tick(Now),
    Resized(u16, u16),
    Saves(Vec<Save>),
    Campaign(Box<Campaign>),
    Resumed(Box<Run>),
    History(History),
    Loaded { run: Box<Run>, review: bool },
    Hint(Box<AnyGame>, Hint),
    Reply(Box<AnyGame>, AnyMove),
    Review(RunId, Review),
    Accuracy(stats::Accuracy),
    Winnable(Setup, Seed),
    Daily(daily::Dealt),
    Notice(Notice),
}
