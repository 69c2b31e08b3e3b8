//! Which key does what: the player's choices laid over the defaults.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::command::{Command, Scope};
use super::key::Key;
use crate::engine::text::Word;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct KeyMap {
    assigned: BTreeMap<Command, Vec<Key>>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Clash {
    #[error("`{key}` is given to both `{}` and `{}`, which meet on {}", first.setting(), second.setting(), scope.word())]
    Shared { key: Key, first: Command, second: Command, scope: Scope },
    #[error("`{0}` cannot be assigned: Ctrl+c always quits and Ctrl+z always suspends")]
    Reserved(Key),
}

impl KeyMap {
    /// Gives a command exactly these keys, unless the player has given one of them to a neighbour.
    pub fn assign(&mut self, command: Command, keys: Vec<Key>) -> Result<(), Clash> {
        for &key in &keys {
            if [Key::QUIT, Key::SUSPEND].contains(&key) {
                return Err(Clash::Reserved(key));
            }
            for scope in scopes_of(command) {
                if let Some(first) = self.assignee(scope, key).filter(|&other| other != command) {
                    return Err(Clash::Shared { key, first, second: command, scope });
                }
            }
        }
        self.assigned.insert(command, keys);
        Ok(())
    }

    pub fn reset(&mut self, command: Command) {
        self.assigned.remove(&command);
    }

    /// The keys in force on one screen. A default gives way to a key that the player assigned.
    pub fn keys(&self, scope: Scope, command: Command) -> Vec<Key> {
        self.assigned.get(&command).cloned().unwrap_or_else(|| {
            defaults(command).filter(|&key| self.assignee(scope, key).is_none()).collect()
        })
    }

    /// The keys that are in force on every screen that has the command.
    pub fn keys_everywhere(&self, command: Command) -> Vec<Key> {
        let mut scopes = scopes_of(command).map(|scope| self.keys(scope, command));
        let mut keys = scopes.next().unwrap_or_default();
        scopes.for_each(|others| keys.retain(|key| others.contains(key)));
        keys
    }

    /// The key to name in a sentence.
    pub fn label(&self, scope: Scope, command: Command) -> String {
        self.keys(scope, command).first().map_or("(no key)".to_owned(), |key| key.label())
    }

    pub fn command(&self, scope: Scope, key: Key) -> Option<Command> {
        scope.commands().find(|&command| self.keys(scope, command).contains(&key))
    }

    /// A warning for each command that lost its last key to another.
    pub fn warnings(&self) -> Vec<(Command, String)> {
        let unassigned = Command::ALL.iter().filter(|command| !self.assigned.contains_key(command));
        unassigned
            .filter_map(|&command| {
                let scope =
                    scopes_of(command).find(|&scope| self.keys(scope, command).is_empty())?;
                let key = defaults(command).next()?;
                let taker = self.assignee(scope, key)?;
                let (loser, place) = (command.setting(), scope.word());
                Some((
                    taker,
                    format!(
                        "`{}` takes `{key}`, which leaves `{loser}` without a key on {place}",
                        taker.setting()
                    ),
                ))
            })
            .collect()
    }

    fn assignee(&self, scope: Scope, key: Key) -> Option<Command> {
        scope
            .commands()
            .find(|command| self.assigned.get(command).is_some_and(|keys| keys.contains(&key)))
    }
}

fn defaults(command: Command) -> impl Iterator<Item = Key> {
    // Parsed once, since the key bar asks for them in every frame.
    static KEYS: LazyLock<Vec<Vec<Key>>> = LazyLock::new(|| {
        let parse = |names: &[&str]| names.iter().filter_map(|name| name.parse().ok()).collect();
        Command::ALL.iter().map(|command| parse(command.default_keys())).collect()
    });
    KEYS[command as usize].iter().copied()
}

fn scopes_of(command: Command) -> impl Iterator<Item = Scope> {
    Scope::ALL.iter().copied().filter(move |scope| scope.commands().any(|other| other == command))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str) -> Key {
        name.parse().unwrap()
    }

    #[test]
    fn the_defaults_are_all_keys_and_never_clash() {
        let mut map = KeyMap::default();
        for &command in Command::ALL {
            assert_eq!(
                map.assign(command, command.default_keys().iter().map(|name| key(name)).collect()),
                Ok(())
            );
            assert!(scopes_of(command).next().is_some(), "{command:?} is on no screen");
        }
    }

    #[test]
    fn an_assigned_key_wins_only_where_the_commands_meet() {
        let mut map = KeyMap::default();
        map.assign(Command::Skip, vec![key("b"), key("n")]).unwrap();
        assert_eq!(map.command(Scope::Table, key("b")), Some(Command::Skip));
        assert_eq!(map.command(Scope::Table, key("s")), None);
        assert_eq!(map.command(Scope::Menu, key("n")), Some(Command::NewGame));
        let warning = "`skip` takes `b`, which leaves `barehanded` without a key on the table";
        assert_eq!(map.warnings(), [(Command::Skip, warning.to_owned())]);
    }

    #[test]
    fn the_key_that_engages_can_never_confirm() {
        let mut map = KeyMap::default();
        map.assign(Command::Engage, vec![key("y")]).unwrap();
        assert_eq!(map.keys(Scope::Question, Command::Confirm), [key("Y")]);
        assert!(map.assign(Command::Confirm, vec![key("y")]).is_err());
    }
}
