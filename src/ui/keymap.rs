//! Which key does what: the player's choices laid over the defaults.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::action::{Action, SHARED};
use super::first_release::{existed, met};
use super::key::Key;
use super::key_table::{KeyTable, Keys};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeyMap {
    /// The key table of every screen. Two actions can clash only if they share one.
    key_tables: Arc<[KeyTable]>,
    /// Parsed once, because every frame asks for them.
    defaults: Arc<[DefaultKeys]>,
    pub vi: bool,
    assigned: BTreeMap<Action, Vec<Key>>,
}

#[derive(Debug, PartialEq, Eq)]
struct DefaultKeys {
    action: Action,
    usual: Vec<Key>,
    vi: Vec<Key>,
}

impl DefaultKeys {
    fn of(action: Action) -> Self {
        let parse = |names: &[&str]| names.iter().filter_map(|name| name.parse().ok()).collect();
        Self { action, usual: parse(action.default_keys), vi: parse(&vi_keys(action.default_keys)) }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Clash {
    #[error("`{key}` is given to both `{first}` and `{second}`, which meet on {place}")]
    Shared { key: Key, first: &'static str, second: &'static str, place: &'static str },
    #[error("`{0}` cannot be assigned: Ctrl+c always quits, and Ctrl+z is kept for suspending")]
    Reserved(Key),
}

impl KeyMap {
    pub fn new(key_tables: Vec<KeyTable>) -> Self {
        let mut actions = SHARED.to_vec();
        for action in key_tables.iter().flat_map(KeyTable::actions) {
            if !actions.contains(&action) {
                actions.push(action);
            }
        }
        let defaults = actions.into_iter().map(DefaultKeys::of).collect();
        Self { key_tables: key_tables.into(), defaults, vi: false, assigned: BTreeMap::new() }
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.defaults.iter().map(|defaults| defaults.action)
    }

    /// Gives an action exactly these keys, unless the player has given one of them to another
    /// action of the same screen.
    pub fn assign(&mut self, action: Action, keys: Vec<Key>) -> Result<(), Clash> {
        if let Some(clash) = self.clashes(action, &keys).into_iter().next() {
            return Err(clash);
        }
        self.assigned.insert(action, keys);
        Ok(())
    }

    /// As `assign`, for a config file, which may be older than the screen on which two of its
    /// actions meet. Such a clash is let through, and `keys` settles it.
    pub fn assign_stored(&mut self, action: Action, keys: Vec<Key>) -> Result<(), Clash> {
        let was_allowed = |clash: &Clash| match *clash {
            Clash::Shared { first, second, .. } => {
                existed(first) && existed(second) && !met(first, second)
            }
            Clash::Reserved(_) => false,
        };
        if let Some(clash) = self.clashes(action, &keys).into_iter().find(|it| !was_allowed(it)) {
            return Err(clash);
        }
        self.assigned.insert(action, keys);
        Ok(())
    }

    fn clashes(&self, action: Action, keys: &[Key]) -> Vec<Clash> {
        let mut clashes = Vec::new();
        for &key in keys {
            if key.is_reserved() {
                clashes.push(Clash::Reserved(key));
            }
            for key_table in self.tables_with(action) {
                for other in self.assignees(key_table, key).filter(|&other| other != action) {
                    let (first, second) = (other.name, action.name);
                    clashes.push(Clash::Shared { key, first, second, place: key_table.place });
                }
            }
        }
        clashes
    }

    pub fn reset(&mut self, action: Action) {
        self.assigned.remove(&action);
    }

    /// The keys in force on one screen. A default gives way to a key that the player assigned.
    pub fn keys(&self, screen: &KeyTable, action: Action) -> Vec<Key> {
        if self.assigned.is_empty() {
            return self.defaults(action).to_vec();
        }
        if self.needs_spare_key(screen, action) {
            return Vec::from_iter(self.spare_key(screen, action));
        }
        self.kept_keys(screen, action).collect()
    }

    fn wanted_keys(&self, action: Action) -> &[Key] {
        self.assigned.get(&action).map_or_else(|| self.defaults(action), Vec::as_slice)
    }

    fn kept_keys(&self, screen: &KeyTable, action: Action) -> impl Iterator<Item = Key> {
        let is_kept = move |key: &Key| self.assignee(screen, *key).is_none_or(|it| it == action);
        self.wanted_keys(action).iter().copied().filter(is_kept)
    }

    /// Whether the action has lost every key in a way that an older config could not foresee.
    fn needs_spare_key(&self, screen: &KeyTable, action: Action) -> bool {
        let mut takers =
            self.wanted_keys(action).iter().filter_map(|&key| self.assignee(screen, key));
        self.kept_keys(screen, action).next().is_none()
            && takers.any(|taker| !met(taker.name, action.name))
    }

    /// A function key, since no default is one and nobody presses one by accident. Many terminals
    /// keep F1 for themselves.
    fn spare_key(&self, screen: &KeyTable, action: Action) -> Option<Key> {
        let mut in_need = screen.actions().filter(|&other| self.needs_spare_key(screen, other));
        let place = in_need.position(|other| other == action)?;
        (2..=12).map(Key::function).filter(|&key| self.assignee(screen, key).is_none()).nth(place)
    }

    /// The keys that the player assigned, or else those in force on every screen with the action.
    pub fn keys_everywhere(&self, action: Action) -> Vec<Key> {
        if let Some(keys) = self.assigned.get(&action) {
            return keys.clone();
        }
        let mut keys_by_screen =
            self.tables_with(action).map(|key_table| self.keys(key_table, action));
        let mut keys = keys_by_screen.next().unwrap_or_default();
        for others in keys_by_screen {
            keys.retain(|key| others.contains(key));
        }
        keys
    }

    /// The key to name in a sentence.
    pub fn label(&self, screen: &KeyTable, action: Action) -> String {
        self.keys(screen, action).first().map_or("(no key)".to_owned(), |key| key.label())
    }

    /// The message that a key sends on a screen.
    pub fn message<Msg: Clone>(&self, screen: &Keys<Msg>, key: Key) -> Option<Msg> {
        let key_table = screen.without_messages();
        let row =
            key_table.actions().position(|action| self.keys(&key_table, action).contains(&key))?;
        Some(screen.bindings[row].msg.clone())
    }

    /// A warning for each action that lost its last key, with the action that took it.
    pub fn warnings(&self) -> Vec<(Action, String)> {
        self.actions().filter_map(|action| self.lost_key_warning(action)).collect()
    }

    fn lost_key_warning(&self, loser: Action) -> Option<(Action, String)> {
        let key = *self.defaults(loser).first()?;
        let is_taken = self.assigned.values().any(|keys| keys.contains(&key));
        if !is_taken || self.assigned.contains_key(&loser) {
            return None;
        }
        let key_table =
            self.tables_with(loser).find(|key_table| self.keys(key_table, loser).is_empty())?;
        let taker = self.assignee(key_table, key)?;
        let text = format!(
            "`{}` takes `{key}`, which leaves `{}` without a key on {}",
            taker.name, loser.name, key_table.place
        );
        Some((taker, text))
    }

    /// The first action on this screen to which the player has given the key.
    fn assignee(&self, screen: &KeyTable, key: Key) -> Option<Action> {
        self.assignees(screen, key).next()
    }

    fn assignees(&self, screen: &KeyTable, key: Key) -> impl Iterator<Item = Action> {
        screen
            .actions()
            .filter(move |action| self.assigned.get(action).is_some_and(|keys| keys.contains(&key)))
    }

    fn defaults(&self, action: Action) -> &[Key] {
        match self.defaults.iter().find(|defaults| defaults.action.name == action.name) {
            Some(defaults) if self.vi => &defaults.vi,
            Some(defaults) => &defaults.usual,
            None => &[],
        }
    }

    fn tables_with(&self, action: Action) -> impl Iterator<Item = &KeyTable> {
        self.key_tables
            .iter()
            .filter(move |key_table| key_table.actions().any(|other| other == action))
    }
}

/// An action's default keys under `vi_keys`. An action on an arrow gains that arrow's letter, and
/// an action that was on one of those letters moves to its capital.
fn vi_keys(usual: &[&'static str]) -> Vec<&'static str> {
    const VI: [(&str, &str, &str); 4] =
        [("Left", "h", "H"), ("Down", "j", "J"), ("Up", "k", "K"), ("Right", "l", "L")];
    let mut keys = usual.to_vec();
    for (arrow, letter, capital) in VI {
        if let Some(key) = keys.iter_mut().find(|key| **key == letter) {
            *key = capital;
        }
        if usual.contains(&arrow) {
            keys.push(letter);
        }
    }
    keys
}
