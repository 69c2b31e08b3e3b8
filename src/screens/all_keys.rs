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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::ALL;
    use crate::games::scoundrel::table::Table;
    use crate::play::board::Board;
    use crate::shell::action::{CONFIRM, ENGAGE, SKIP};
    use crate::shell::key::Key;

    fn key(name: &str) -> Key {
        name.parse().unwrap()
    }

    #[test]
    fn the_defaults_are_all_keys_and_never_clash() {
        let defaults = default_key_map(ALL);
        let mut map = defaults.clone();
        for action in defaults.actions() {
            let keys: Vec<_> = action.default_keys.iter().map(|name| key(name)).collect();
            assert_eq!(defaults.keys_everywhere(action), keys, "{} is on no screen", action.name);
            assert_eq!(map.assign(action, keys), Ok(()));
        }
    }

    #[test]
    fn an_assigned_key_wins_only_where_the_commands_meet() {
        let mut map = default_key_map(ALL);
        let table = &Table::scopes()[0];
        map.assign(SKIP, vec![key("b"), key("n")]).unwrap();
        assert_eq!(map.keys(table, SKIP), [key("b"), key("n")]);
        assert_eq!(map.message(table, key("s")), None);
        assert_eq!(
            map.message(&menu::keys(), key("n")),
            Some(menu::Msg::Choose(menu::Item::NewGame))
        );
        let warning = "`skip` takes `b`, which leaves `barehanded` without a key on the table";
        assert_eq!(map.warnings(), [(SKIP, warning.to_owned())]);
    }

    #[test]
    fn the_key_that_engages_can_never_confirm() {
        let mut map = default_key_map(ALL);
        map.assign(ENGAGE, vec![key("y")]).unwrap();
        assert_eq!(map.keys(&Question::key_table(), CONFIRM), [key("Y")]);
        assert!(map.assign(CONFIRM, vec![key("y")]).is_err());
    }
}
