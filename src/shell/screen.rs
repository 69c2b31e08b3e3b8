//! What every screen and overlay is: a Model with its own messages, `update`, view and keys.

use super::bindings::Keys;
use super::cmd::Cmd;
use super::key::Key;
use super::manual::Manual;
use super::plain::{Answer, Told};
use super::session::Session;
use crate::engine::Data;
use crate::widgets::{Canvas, Rect};

/// Only `update` changes a screen. The `on_` methods are its subscriptions: each says which
/// message, if any, the screen wants for something that has happened.
pub trait Screen: Data {
    type Msg: Data;

    /// For an overlay: whether it hides the board, so that the run's clock stops.
    const STOPS_THE_CLOCK: bool = false;

    fn update(self, msg: Self::Msg, session: &Session) -> (Self, Vec<Cmd>);

    fn view(&self, session: &Session, canvas: &mut Canvas<Self::Msg>, area: Rect);

    fn keys(&self) -> Keys<Self::Msg>;

    /// A first look at each key, before it is looked up in `keys`.
    fn on_key(&self, _key: Key) -> Option<Self::Msg> {
        None
    }

    /// A last look at a key that `keys` does not have.
    fn on_unbound_key(&self, _key: Key) -> Option<Self::Msg> {
        None
    }

    /// Pasted text goes only where text is wanted, and so never plays a move.
    fn on_paste(&self, _text: &str) -> Option<Self::Msg> {
        None
    }

    /// The screen has been opened, or the player has come back to it.
    fn on_show(&self) -> Option<Self::Msg> {
        None
    }

    /// The player is going to another screen. One that answers is closed, and not kept for later.
    fn on_leave(&self) -> Option<Self::Msg> {
        None
    }

    /// So many milliseconds have passed with the screen in sight.
    fn on_tick(&self, _millis: u64) -> Option<Self::Msg> {
        None
    }

    /// For as long as a screen answers, it is given a new frame every few milliseconds.
    fn on_frame(&self, _session: &Session) -> Option<Self::Msg> {
        None
    }

    /// The milliseconds on the clock that the screen shows, which must be redrawn every second.
    fn clock(&self) -> Option<u64> {
        None
    }

    /// The rules for the help to show. With none, it shows those of the main game.
    fn manual(&self) -> Option<Manual> {
        None
    }

    /// In plain mode: the meaning of a typed line, which is trimmed and in lower case.
    fn on_line(&self, line: &str) -> Answer<Self::Msg> {
        Answer::no_game(line)
    }

    /// In plain mode: what has changed. A screen that has no words returns nothing.
    fn tell(&self, _told: &mut Told, _session: &Session) -> Option<Vec<String>> {
        None
    }
}
