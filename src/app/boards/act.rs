//! What a key at a game's board comes to.

use crate::app::picker::Picker;
use crate::engine::any::AnyMove;
use crate::games::crawl::rules::Goal;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Act {
    Nothing,
    Move(AnyMove),
    Refuse(String),
    Show(Picker),
    /// Walk a step a frame, until something happens.
    Travel(Goal),
}
