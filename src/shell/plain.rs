//! What a screen needs for plain mode, where lines of words take the place of keys and frames.

use std::any::Any;

use crate::engine::{RunId, excerpt};

/// What a screen makes of a typed line.
pub enum Answer<Msg> {
    Send(Msg),
    /// Say this, and change nothing.
    Say(Vec<String>),
    /// Say this, unless the line is one of the commands that work everywhere.
    Unknown(String),
}

impl<Msg> Answer<Msg> {
    pub fn say(line: impl Into<String>) -> Self {
        Self::Say(vec![line.into()])
    }

    pub fn map<Outer>(self, wrap: impl FnOnce(Msg) -> Outer) -> Answer<Outer> {
        match self {
            Self::Send(msg) => Answer::Send(wrap(msg)),
            Self::Say(lines) => Answer::Say(lines),
            Self::Unknown(line) => Answer::Unknown(line),
        }
    }

    pub fn no_game(line: &str) -> Self {
        let line = excerpt(line);
        Self::Unknown(format!("No game is in play, and `{line}` is not a command. Type help."))
    }
}

/// What the player has been told so far, so that only changes are told next.
#[derive(Default)]
pub struct Told {
    pub position: Option<Position>,
    pub anything: bool,
    /// Whether a notice or a question will follow the screen's own lines.
    pub more_follows: bool,
}

/// The position of a run that was described last.
pub struct Position {
    pub run: RunId,
    pub moves: usize,
    pub game: Box<dyn Any>,
}
