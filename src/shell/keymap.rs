//! Which key does what: the player's choices laid over the defaults.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::action::{Action, SHARED};
use super::bindings::{Keys, Scope};
use super::key::Key;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeyMap {
    /// The key table of every screen, by which clashes are found.
    scopes: Arc<[Scope]>,
    /// Every action with its default keys and its vi keys, parsed once because each frame asks.
    defaults: Arc<[(Action, [Vec<Key>; 2])]>,
    pub vi: bool,
    assigned: BTreeMap<Action, Vec<Key>>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Clash {
    #[error("`{key}` is given to both `{first}` and `{second}`, which meet on {place}")]
    Shared { key: Key, first: &'static str, second: &'static str, place: &'static str },
    #[error("`{0}` cannot be assigned: Ctrl+c always quits, and Ctrl+z is kept for suspending")]
    Reserved(Key),
}

impl KeyMap {
    pub fn new(scopes: Vec<Scope>) -> Self {
        let mut actions = SHARED.to_vec();
        for action in scopes.iter().flat_map(Scope::actions) {
            if !actions.contains(&action) {
                actions.push(action);
            }
        }
        let parse = |name: &&str| name.parse().ok();
        let with_keys = |action: Action| {
            let usual = action.default_keys.iter().filter_map(parse).collect();
            (action, [usual, vi_keys(action.default_keys).iter().filter_map(parse).collect()])
        };
        let defaults = actions.into_iter().map(with_keys).collect();
        Self { scopes: scopes.into(), defaults, vi: false, assigned: BTreeMap::new() }
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.defaults.iter().map(|&(action, _)| action)
    }

    /// Gives an action exactly these keys, unless the player has given one of them to another
    /// action of the same screen.
    pub fn assign(&mut self, action: Action, keys: Vec<Key>) -> Result<(), Clash> {
        for &key in &keys {
            if key.is_reserved() {
                return Err(Clash::Reserved(key));
            }
            for scope in self.scopes_of(action) {
                if let Some(other) = self.assignee(scope, key).filter(|&other| other != action) {
                    let place = scope.place;
                    return Err(Clash::Shared {
                        key,
                        first: other.name,
                        second: action.name,
                        place,
                    });
                }
            }
        }
        self.assigned.insert(action, keys);
        Ok(())
    }

    pub fn reset(&mut self, action: Action) {
        self.assigned.remove(&action);
    }

    /// The keys in force on one screen. A default gives way to a key that the player assigned.
    pub fn keys(&self, screen: &Scope, action: Action) -> Vec<Key> {
        self.assigned.get(&action).cloned().unwrap_or_else(|| {
            self.defaults(action).filter(|&key| self.assignee(screen, key).is_none()).collect()
        })
    }

    /// The keys that are in force on every screen that has the action.
    pub fn keys_everywhere(&self, action: Action) -> Vec<Key> {
        let mut scopes = self.scopes_of(action).map(|scope| self.keys(scope, action));
        let mut keys = scopes.next().unwrap_or_default();
        scopes.for_each(|others| keys.retain(|key| others.contains(key)));
        keys
    }

    /// The key to name in a sentence.
    pub fn label(&self, screen: &Scope, action: Action) -> String {
        self.keys(screen, action).first().map_or("(no key)".to_owned(), |key| key.label())
    }

    /// The message that a key sends on a screen.
    pub fn message<Msg: Clone>(&self, screen: &Keys<Msg>, key: Key) -> Option<Msg> {
        Some(screen.bindings[self.row_of(&screen.scope(), key)?].msg.clone())
    }

    fn row_of(&self, screen: &Scope, key: Key) -> Option<usize> {
        screen.actions().position(|action| self.keys(screen, action).contains(&key))
    }

    /// A warning for each action that lost its last key, with the action that took it.
    pub fn warnings(&self) -> Vec<(Action, String)> {
        let warning = |loser: Action| {
            let is_assigned = |key: &Key| self.assigned.values().any(|keys| keys.contains(key));
            let key = self.defaults(loser).next().filter(is_assigned)?;
            let scope = self.scopes_of(loser).find(|scope| self.keys(scope, loser).is_empty())?;
            let taker = self.assignee(scope, key)?;
            let text = format!(
                "`{}` takes `{key}`, which leaves `{}` without a key on {}",
                taker.name, loser.name, scope.place
            );
            Some((taker, text))
        };
        let unassigned = self.actions().filter(|action| !self.assigned.contains_key(action));
        unassigned.filter_map(warning).collect()
    }

    fn assignee(&self, screen: &Scope, key: Key) -> Option<Action> {
        screen
            .actions()
            .find(|action| self.assigned.get(action).is_some_and(|keys| keys.contains(&key)))
    }

    fn defaults(&self, action: Action) -> impl Iterator<Item = Key> {
        let found = self.defaults.iter().find(|(other, _)| other.name == action.name);
        found.into_iter().flat_map(|(_, keys)| &keys[usize::from(self.vi)]).copied()
    }

    fn scopes_of(&self, action: Action) -> impl Iterator<Item = &Scope> {
        self.scopes.iter().filter(move |scope| scope.actions().any(|other| other == action))
    }
}

/// Whatever has an arrow gets its letter too, and whatever had that letter gets the capital.
fn vi_keys(usual: &[&'static str]) -> Vec<&'static str> {
    const VI: [[&str; 3]; 4] =
        [["Left", "h", "H"], ["Down", "j", "J"], ["Up", "k", "K"], ["Right", "l", "L"]];
    let moved = usual
        .iter()
        .map(|&key| VI.iter().find(|[_, letter, _]| *letter == key).map_or(key, |vi| vi[2]));
    let added = VI.iter().filter(|[arrow, ..]| usual.contains(arrow)).map(|vi| vi[1]);
    moved.chain(added).collect()
}
