//! Each game's cursor, and how its messages become moves.

mod act;
pub mod table;

pub use act::Act;
use table::Table;

use super::nav::Nav;
use crate::rules::any::{AnyEvent, AnyGame, AnyMove};

/// There is a cursor for every game, so the cursor and the run can never be of different games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Boards {
    pub table: Table,
}

impl Boards {
    pub fn navigate(self, game: &AnyGame, nav: Nav) -> (Self, Act) {
        match game {
            AnyGame::Scoundrel(dungeon) => {
                (Self { table: self.table.step(dungeon, nav) }, Act::Nothing)
            }
        }
    }

    pub fn at_table(self, game: &AnyGame, msg: table::Msg) -> (Self, Act) {
        let AnyGame::Scoundrel(dungeon) = game;
        let (table, act) = self.table.update(dungeon, msg);
        (Self { table }, act)
    }

    /// Puts the cursor where a move would be made.
    pub fn pointing_at(self, game: &AnyGame, mv: AnyMove) -> Self {
        match (game, mv) {
            (AnyGame::Scoundrel(dungeon), AnyMove::Scoundrel(mv)) => {
                Self { table: self.table.pointing_at(dungeon, mv) }
            }
        }
    }

    /// Where the cursor goes after a move.
    pub fn after(self, events: &[AnyEvent]) -> Self {
        events.iter().fold(self, |boards, event| match event {
            AnyEvent::Scoundrel(event) => Self { table: boards.table.after(event) },
        })
    }

    /// The title and text of the question to ask before a move, if it calls for one.
    pub fn doubt(game: &AnyGame, mv: AnyMove) -> Option<(String, String)> {
        match (game, mv) {
            (AnyGame::Scoundrel(dungeon), AnyMove::Scoundrel(mv)) => table::doubt(dungeon, mv),
        }
    }
}
