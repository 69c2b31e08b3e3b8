//! Lists laid over a board: piles of cards, a pack, a log. A row may stand for a move.

use super::nav::Nav;
use crate::engine::any::AnyMove;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picker {
    pub lists: Vec<List>,
    pub list: usize,
    pub cursor: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct List {
    pub title: String,
    pub items: Vec<Item>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Item {
    pub label: String,
    pub note: String,
    pub mv: Option<AnyMove>,
}

impl List {
    pub fn new(title: impl Into<String>, items: impl IntoIterator<Item = Item>) -> Self {
        Self { title: title.into(), items: items.into_iter().collect() }
    }
}

impl Item {
    pub fn new(label: impl Into<String>, note: impl Into<String>) -> Self {
        Self { label: label.into(), note: note.into(), mv: None }
    }
}

impl Picker {
    pub fn new(lists: Vec<List>, list: usize) -> Self {
        Self { lists, list, cursor: 0 }
    }

    pub fn items(&self) -> &[Item] {
        self.lists.get(self.list).map_or(&[], |list| &list.items)
    }

    /// Returns the move of the row chosen, if one was.
    pub fn update(self, nav: Nav) -> (Self, Option<AnyMove>) {
        let (list, cursor) =
            nav.in_tabs((self.list, self.cursor), self.lists.len(), self.items().len());
        let is_chosen = nav == Nav::Choose || nav == Nav::To(cursor);
        let mv = self.items().get(cursor).filter(|_| is_chosen).and_then(|item| item.mv);
        (Self { list, cursor, ..self }, mv)
    }
}
