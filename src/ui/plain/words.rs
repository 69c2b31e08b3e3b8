//! Each game's board in words.

use super::table;
use crate::rules::any::AnyGame;

/// All that the player may see.
pub fn look(game: &AnyGame) -> Vec<String> {
    match game {
        AnyGame::Scoundrel(dungeon) => table::look(dungeon),
    }
}

/// What a move changed, beyond what its events say.
pub fn changes(before: &AnyGame, after: &AnyGame) -> Vec<String> {
    match (before, after) {
        (AnyGame::Scoundrel(before), AnyGame::Scoundrel(after)) => table::changes(before, after),
    }
}
