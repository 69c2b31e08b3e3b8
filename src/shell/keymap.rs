//! Which key does what: the player's choices laid over the defaults.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::bindings::{Keys, Scope};
use super::command::{Command, SHARED};
use super::key::Key;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeyMap {
    /// The key table of every screen, by which clashes are found.
    scopes: Arc<[Scope]>,
    /// Every command with its default keys, parsed once because each frame asks for them.
    defaults: Arc<[(Command, Vec<Key>)]>,
    assigned: BTreeMap<Command, Vec<Key>>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Clash {
    #[error("`{key}` is given to both `{first}` and `{second}`, which meet on {place}")]
    Shared { key: Key, first: &'static str, second: &'static str, place: &'static str },
    #[error("`{0}` cannot be assigned: Ctrl+c always quits and Ctrl+z always suspends")]
    Reserved(Key),
}

impl KeyMap {
    pub fn new(scopes: Vec<Scope>) -> Self {
        let mut commands = SHARED.to_vec();
        for command in scopes.iter().flat_map(Scope::commands) {
            if !commands.contains(&command) {
                commands.push(command);
            }
        }
        let with_keys = |command: Command| {
            (command, command.default_keys.iter().filter_map(|name| name.parse().ok()).collect())
        };
        let defaults = commands.into_iter().map(with_keys).collect();
        Self { scopes: scopes.into(), defaults, assigned: BTreeMap::new() }
    }

    pub fn commands(&self) -> impl Iterator<Item = Command> {
        self.defaults.iter().map(|&(command, _)| command)
    }

    /// Gives a command exactly these keys, unless the player has given one of them to another
    /// command of the same screen.
    pub fn assign(&mut self, command: Command, keys: Vec<Key>) -> Result<(), Clash> {
        for &key in &keys {
            if key.is_reserved() {
                return Err(Clash::Reserved(key));
            }
            for scope in self.scopes_of(command) {
                if let Some(other) = self.assignee(scope, key).filter(|&other| other != command) {
                    let place = scope.place;
                    return Err(Clash::Shared {
                        key,
                        first: other.name,
                        second: command.name,
                        place,
                    });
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
    pub fn keys<Msg>(&self, screen: &Keys<Msg>, command: Command) -> Vec<Key> {
        self.assigned.get(&command).cloned().unwrap_or_else(|| {
            self.defaults(command).filter(|&key| self.assignee(screen, key).is_none()).collect()
        })
    }

    /// The keys that are in force on every screen that has the command.
    pub fn keys_everywhere(&self, command: Command) -> Vec<Key> {
        let mut scopes = self.scopes_of(command).map(|scope| self.keys(scope, command));
        let mut keys = scopes.next().unwrap_or_default();
        scopes.for_each(|others| keys.retain(|key| others.contains(key)));
        keys
    }

    /// The key to name in a sentence.
    pub fn label<Msg>(&self, screen: &Keys<Msg>, command: Command) -> String {
        self.keys(screen, command).first().map_or("(no key)".to_owned(), |key| key.label())
    }

    /// The message that a key sends on a screen.
    pub fn message<Msg: Clone>(&self, screen: &Keys<Msg>, key: Key) -> Option<Msg> {
        let mut bindings = screen.bindings.iter();
        let pressed = bindings.find(|binding| self.keys(screen, binding.command).contains(&key))?;
        Some(pressed.msg.clone())
    }

    /// A warning for each command that lost its last key, with the command that took it.
    pub fn warnings(&self) -> Vec<(Command, String)> {
        let warning = |loser: Command| {
            let scope = self.scopes_of(loser).find(|scope| self.keys(scope, loser).is_empty())?;
            let key = self.defaults(loser).next()?;
            let taker = self.assignee(scope, key)?;
            let text = format!(
                "`{}` takes `{key}`, which leaves `{}` without a key on {}",
                taker.name, loser.name, scope.place
            );
            Some((taker, text))
        };
        let unassigned = self.commands().filter(|command| !self.assigned.contains_key(command));
        unassigned.filter_map(warning).collect()
    }

    fn assignee<Msg>(&self, screen: &Keys<Msg>, key: Key) -> Option<Command> {
        screen
            .commands()
            .find(|command| self.assigned.get(command).is_some_and(|keys| keys.contains(&key)))
    }

    fn defaults(&self, command: Command) -> impl Iterator<Item = Key> {
        let found = self.defaults.iter().find(|(other, _)| other.name == command.name);
        found.into_iter().flat_map(|(_, keys)| keys).copied()
    }

    fn scopes_of(&self, command: Command) -> impl Iterator<Item = &Scope> {
        self.scopes.iter().filter(move |scope| scope.commands().any(|other| other == command))
    }
}
