//! The messages of a run in play. They stand apart from its screen because the key tables of the
//! boards name them.

use super::hint::Hint;
use crate::engine::Rules;

#[derive(Debug, Clone, PartialEq)]
pub enum PlayMsg<BoardMsg, R: Rules> {
    /// One of the game's own.
    Board(BoardMsg),
    /// Make a move, but ask first if the board warns of it.
    Move(R::Move),
    MoveConfirmed(R::Move),
    /// Take a move back, but ask first if that makes the run practice.
    Undo,
    UndoConfirmed,
    Redo,
    Hint,
    HintConfirmed,
    /// A board binds its keys to these three. Only Scoundrel's table has a `Pause` and a `Help`
    /// of its own, since they are among the six messages that define it.
    Pause,
    Help,
    Back,

    Shown,
    Leaving,
    Tick(u64),
    Frame,
    /// Each of these names the position that it is for, since play may have moved on.
    HintFound(Box<R>, Box<Hint<R::Move>>),
    ComputerChose(Box<R>, R::Move),
}
