//! Everything that can happen to the Model.

use super::intent::{Notice, Order, Route};
use super::key::Key;
use super::nav::{Edit, Nav};
use super::screens::{daily, end, replay};
use super::session::{History, Now, Save};
use crate::rules::any::AnyMove;
use crate::rules::record::RunId;
use crate::rules::run::Run;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    // At Scoundrel's table.
    SelectCard(usize),
    Engage,
    Skip,
    Barehanded,

    // In any game.
    Pause,
    Move(AnyMove),
    Undo,
    Redo,

    // On one screen.
    End(end::Choice),
    Daily(daily::Msg),
    Replay(replay::Msg),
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
    Resumed(Box<Run>),
    History(History),
    Replay(Box<Run>),
    Daily(daily::Dealt),
    Notice(Notice),
}
