//! The key tables of all the pages together.

use crate::engine::{Game, Word};
use crate::games::crawl::rules::Realm;
use crate::games::expedition::{ending, town};
use crate::games::{crawl, delve, duel, expedition};
use crate::pages::{
    challenges, daily, end, help, menu, more_games, new_game, pause, puzzle_end, records, replay,
    review, settings, stakes, table, themes,
};
use crate::ui::{KeyMap, KeyTable, picker, question};

/// The default keys, with every screen on which two of them could clash.
pub fn default_key_map() -> KeyMap {
    let mut key_tables = key_tables_of(Game::Scoundrel);
    key_tables.extend([
        menu::keys().without_messages(),
        new_game::keys().without_messages(),
        end::keys(false).without_messages(),
        help::keys().without_messages(),
        pause::keys().without_messages(),
        question::keys().without_messages(),
        more_games::keys().without_messages(),
        records::keys("move", "replay", "review").without_messages(),
        replay::keys(true).without_messages(),
        settings::keys(settings::Tab::Keys).without_messages(),
        picker::keys().without_messages(),
        challenges::keys().without_messages(),
        stakes::keys().without_messages(),
        themes::keys().without_messages(),
        puzzle_end::keys(true, false, true).without_messages(),
    ]);
    let other_games = Game::ALL.iter().filter(|&&game| game != Game::Scoundrel);
    key_tables.extend(other_games.flat_map(|&game| key_tables_of(game)));
    KeyMap::new(key_tables)
}

pub fn key_tables_of(game: Game) -> Vec<KeyTable> {
    match game {
        Game::Scoundrel => vec![
            table::keys("menu").without_messages(),
            daily::keys().without_messages(),
            review::keys(review::Tab::Table, true).without_messages(),
        ],
        Game::Delve => {
            [delve::board::keys::all(), vec![delve::entrance::keys().without_messages()]].concat()
        }
        Game::Expedition => [
            expedition::board::keys::all(),
            town::all_keys(),
            vec![ending::keys().without_messages()],
        ]
        .concat(),
        Game::Duel => duel::board::keys::all(),
        Game::Caverns => crawl::board::keys::all(Realm::Caverns),
        Game::Keep => crawl::board::keys::all(Realm::Keep),
    }
}
