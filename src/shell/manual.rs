//! The pages of the help.

use super::bindings::Scope;
use super::keymap::KeyMap;
use crate::engine::{GameId, joined};

/// The rules of the game that a screen is about.
pub struct Manual {
    pub game: GameId,
    pub pages: Vec<Page>,
}

/// A list of terms, each with a short paragraph.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Page {
    pub title: String,
    pub rows: Vec<(String, String)>,
    pub topic: Topic,
}

/// Plain mode tells the rules and the strategy when it is asked for each, and has no screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Rules,
    Strategy,
    Screen,
}

impl Page {
    pub fn new(title: &str, rows: &[(&str, &str)]) -> Self {
        let rows = rows.iter().map(|&(term, text)| (term.to_owned(), text.to_owned())).collect();
        Self { title: title.to_owned(), rows, topic: Topic::Rules }
    }

    pub fn about(self, topic: Topic) -> Self {
        Self { topic, ..self }
    }

    /// The keys in force on a screen.
    pub fn of_keys(title: &str, scope: &Scope, keys: &KeyMap) -> Self {
        let mut page = Self::new(title, &[]);
        for action in scope.actions() {
            let names = joined(keys.keys(scope, action), ", ");
            let names = if names.is_empty() { "(no key)".into() } else { names };
            page.rows.push((names, action.meaning.into()));
        }
        let (keys, meaning) =
            if cfg!(unix) { ("Ctrl+c, Ctrl+z", "Quit or suspend") } else { ("Ctrl+c", "Quit") };
        page.rows.push((keys.into(), format!("{meaning}, from anywhere")));
        page
    }
}
