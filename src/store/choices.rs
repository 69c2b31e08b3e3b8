//! What was last chosen on each game's new-game form. Without it, a form only starts afresh.

use std::collections::BTreeMap;

use super::file::{MEGABYTE, read_bytes, write_whole};
use super::folder::Folder;
use super::text::{is_padding, text_of};
use crate::engine::{GameId, Json};
use crate::shell::Choices;

fn name(game: &GameId) -> String {
    format!("choices/{game}.json")
}

pub fn read(folder: &Folder) -> BTreeMap<GameId, Choices> {
    let of_game = |game: GameId| {
        let bytes = read_bytes(&folder.path(&name(&game)).ok()?, MEGABYTE).ok()?;
        Some((game, serde_json::from_str(text_of(&bytes).trim_matches(is_padding)).ok()?))
    };
    folder.games.iter().map(|game| game.id()).filter_map(of_game).collect()
}

/// A folder that cannot be written is reported by the run that begins next.
pub fn remember(folder: &Folder, game: &GameId, choices: &Choices) {
    folder.path(&name(game)).and_then(|path| write_whole(&path, Json::of(choices).text())).ok();
}
