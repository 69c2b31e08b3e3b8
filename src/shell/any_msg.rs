//! A message whose type is known only to its receiver.

use tuirealm::props::{AnyPropBox, PropBound};

use super::key::Key;
use crate::engine::Data;

/// Every screen has a `Msg` type of its own, so the type of a message says whom it is for.
#[derive(Debug, Clone)]
pub struct AnyMsg(AnyPropBox);

impl AnyMsg {
    pub fn new(msg: impl Data) -> Self {
        Self(msg.to_any_prop())
    }

    pub fn get<Msg: Data>(&self) -> Option<&Msg> {
        self.0.as_any().downcast_ref()
    }
}

impl PartialEq for AnyMsg {
    fn eq(&self, other: &Self) -> bool {
        *self.0 == *other.0
    }
}

impl Eq for AnyMsg {}

/// What a component makes of an event.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Input {
    pub source: Source,
    /// Absent for a key that means nothing on this screen.
    pub msg: Option<AnyMsg>,
}

impl Input {
    pub fn new(source: Source, msg: impl Data) -> Self {
        Self { source, msg: Some(AnyMsg::new(msg)) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Key(Key),
    /// The mouse, a paste, Ctrl+c, Ctrl+z, or a line of plain mode.
    OtherInput,
    /// A signal, a resize or the answer of slow work, none of which is the player's doing.
    Runtime,
}
