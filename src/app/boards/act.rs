//! What a key at a game's board comes to.

use crate::app::picker::Picker;
use crate::rules::any::AnyMove;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Act {
    Nothing,
    Move(AnyMove),
    Refuse(String),
    Show(Picker),
}
