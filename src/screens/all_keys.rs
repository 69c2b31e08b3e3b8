//! The keys of every screen together.

use super::{menu, more_games, records, settings};
use crate::games::scoundrel::{challenges, puzzles, stakes};
use crate::overlays::{Help, Pause, Picker, Question};
use crate::play::{Games, end, new_game, replay};
use crate::shell::{KeyMap, Screen};

/// The default keys, with every screen on which two of them could clash.
pub fn default_key_map(games: Games) -> KeyMap {
    let shared = [
        menu::keys().scope(),
        new_game::keys().scope(),
        end::keys().scope(),
        Help::new(Vec::new()).keys().scope(),
        Pause.keys().scope(),
        Question::key_table().scope(),
        more_games::keys().scope(),
        records::keys(records::Tab::History, true).scope(),
        replay::keys(true).scope(),
        settings::keys(settings::Tab::Keys).scope(),
        Picker::new(Vec::new(), 0).keys().scope(),
        challenges::keys().scope(),
        stakes::screen::keys().scope(),
        puzzles::end::keys(true, false).scope(),
    ];
    let of_other_games = games.iter().skip(1).flat_map(|game| game.scopes());
    KeyMap::new(games.main().scopes().into_iter().chain(shared).chain(of_other_games).collect())
}
