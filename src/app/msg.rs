//! Everything that can happen to the Model.

use super::intent::{Notice, Order, Route};
use super::nav::{Edit, Nav};
use super::screens::end;
use super::session::{History, Now, Save};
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

    // On one screen.
    End(end::Choice),

    // Anywhere.
    Help,
    Nav(Nav),
    Edit(Edit),
    Open(Route),
    Start(Order),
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
    Notice(Notice),
}
