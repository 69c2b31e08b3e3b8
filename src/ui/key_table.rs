//! A screen's one table of keys. Key handling, the key bar, the help and the config check read it.

use super::action::{Action, CHOOSE, DOWN, EXIT, HELP, UP};
use crate::ui::widgets::Nav;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Binding<Msg> {
    pub action: Action,
    /// Its word in the key bar. Neighbours with the same label share a place there, and an action
    /// with an empty one is listed only in the help.
    pub label: &'static str,
    pub msg: Msg,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Keys<Msg> {
    /// Where these keys are in force, as in "on the table".
    pub place: &'static str,
    /// If the game's help always lists these keys, the title of their chapter.
    pub help_title: Option<&'static str>,
    /// The most needed come first, since a narrow key bar drops the later ones.
    pub bindings: Vec<Binding<Msg>>,
    /// What the key bar says on a screen that reads raw keys and has no actions.
    pub fixed_bar: &'static [(&'static str, &'static str)],
}

/// A table of keys without its messages. One key may mean different things in different tables.
pub type KeyTable = Keys<()>;

impl<Msg> Keys<Msg> {
    /// Each row is an action, its label in the key bar, and the message that it sends.
    pub fn on(
        place: &'static str,
        rows: impl IntoIterator<Item = (Action, &'static str, Msg)>,
    ) -> Self {
        let bindings = rows.into_iter().map(|(action, label, msg)| Binding { action, label, msg });
        Self { place, help_title: None, bindings: bindings.collect(), fixed_bar: &[] }
    }

    /// For a screen that is one menu. `choose` is the word for choosing a row.
    pub fn of_menu(place: &'static str, choose: &'static str, back: Msg, help: Msg) -> Self
    where
        Msg: From<Nav>,
    {
        Self::on(
            place,
            [
                (UP, "move", Nav::Up.into()),
                (DOWN, "move", Nav::Down.into()),
                (CHOOSE, choose, Nav::Choose.into()),
                (EXIT, "back", back),
                (HELP, "help", help),
            ],
        )
    }

    pub fn fixed(fixed_bar: &'static [(&'static str, &'static str)]) -> Self {
        Self { fixed_bar, ..Self::on("", []) }
    }

    pub fn in_help_as(self, title: &'static str) -> Self {
        Self { help_title: Some(title), ..self }
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.bindings.iter().map(|binding| binding.action)
    }

    pub fn without_messages(&self) -> KeyTable {
        let rows = self.bindings.iter().map(|binding| (binding.action, binding.label, ()));
        KeyTable {
            help_title: self.help_title,
            fixed_bar: self.fixed_bar,
            ..KeyTable::on(self.place, rows)
        }
    }

    /// The same keys, with their messages wrapped for a parent.
    pub fn map<Outer>(self, wrap: impl Fn(Msg) -> Outer) -> Keys<Outer> {
        let rows = self.bindings.into_iter().map(|it| (it.action, it.label, wrap(it.msg)));
        Keys {
            help_title: self.help_title,
            fixed_bar: self.fixed_bar,
            ..Keys::on(self.place, rows)
        }
    }
}
