//! The chapters of the help.

use super::key_table::KeyTable;
use super::keymap::KeyMap;
use crate::engine::joined;

/// A list of terms, each with a short paragraph.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Chapter {
    pub title: String,
    pub rows: Vec<(String, String)>,
    pub topic: Topic,
}

/// Plain mode has one command for the rules and one for the strategy. It leaves out the chapters
/// about the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Rules,
    Strategy,
    Screen,
}

impl Chapter {
    pub fn new(title: &str, rows: &[(&str, &str)]) -> Self {
        let rows = rows.iter().map(|&(term, text)| (term.to_owned(), text.to_owned())).collect();
        Self { title: title.to_owned(), rows, topic: Topic::Rules }
    }

    pub fn about(self, topic: Topic) -> Self {
        Self { topic, ..self }
    }

    /// As plain mode tells it.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.rows.iter().map(|(term, text)| format!("{term}: {text}"))
    }

    /// The keys in force on a screen.
    pub fn of_keys(title: &str, key_table: &KeyTable, keys: &KeyMap) -> Self {
        let mut chapter = Self::new(title, &[]);
        for action in key_table.actions() {
            let names = joined(keys.keys(key_table, action), ", ");
            let names = if names.is_empty() { "(no key)".into() } else { names };
            chapter.rows.push((names, action.description.into()));
        }
        let (keys, description) =
            if cfg!(unix) { ("Ctrl+c, Ctrl+z", "Quit or suspend") } else { ("Ctrl+c", "Quit") };
        chapter.rows.push((keys.into(), format!("{description}, from anywhere")));
        chapter
    }
}
