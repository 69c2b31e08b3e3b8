//! What makes a game a puzzle: where it begins, and what is asked.

use serde::{Deserialize, Serialize};

use super::moves::Move;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    /// From the deal to the position.
    pub moves: Vec<Move>,
    pub goal: Goal,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Win the built-in puzzle of this number. The order of the deck is shown.
    Win { number: usize },
    /// Make one of the answers, where the player once blundered. The deck stays hidden.
    Improve {
        answers: Vec<Move>,
        #[serde(default)]
        blunder: Option<Move>,
    },
}
