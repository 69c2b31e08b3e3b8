//! Each game's board in words.

use super::{crawl, duel, expedition, table};
use crate::app::boards;
use crate::engine::any::AnyGame;
use crate::games::crawl::rules::Crawling;

/// All that the player may see.
pub fn look(game: &AnyGame) -> Vec<String> {
    match game {
        AnyGame::Scoundrel(dungeon) => table::look(dungeon),
        AnyGame::Expedition(game) => expedition::look(game),
        AnyGame::Duel(game) => duel::look(game),
        AnyGame::Caverns(Crawling(game)) | AnyGame::Keep(Crawling(game)) => crawl::look(game),
    }
}

/// What a move changed, beyond what its events say.
pub fn changes(before: &AnyGame, after: &AnyGame) -> Vec<String> {
    if let (AnyGame::Scoundrel(before), AnyGame::Scoundrel(after)) = (before, after) {
        return table::changes(before, after);
    }
    let old = look(before);
    look(after).into_iter().filter(|line| !old.contains(line)).collect()
}

pub fn lists(game: &AnyGame) -> Vec<String> {
    let mut lines = Vec::new();
    for list in boards::lists(game) {
        lines.push(format!("{}:", list.title));
        for item in list.items {
            let mv = item.mv.map(|mv| format!(" Type {mv}.")).unwrap_or_default();
            lines.push(format!("{}. {}{mv}", item.label, item.note));
        }
    }
    lines
}
