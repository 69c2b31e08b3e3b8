//! The table's six messages, and what each does.

use super::model::{Place, Table};
use crate::play::Board;
use crate::rules::{Dungeon, Move};
use crate::shell::Cmd;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    SelectCard(Place),
    Engage,
    Skip,
    Barehanded,
    Pause,
    Help,
}

/// A move goes out as a command, and the run makes it, saves it, or says why the rules refuse it.
pub fn update(table: Table, dungeon: &Dungeon, msg: Msg) -> (Table, Option<Cmd>) {
    let card = table.selected(dungeon);
    match msg {
        Msg::SelectCard(place) => match table.select(dungeon, place) {
            Some(table) => (table, None),
            None => (table, Some(Cmd::warn("There is no card in that place."))),
        },
        Msg::Engage => (table, card.map(Move::Face).map(Table::move_cmd)),
        Msg::Skip => (table, Some(Table::move_cmd(Move::Skip))),
        Msg::Barehanded => (table, card.map(Move::Barehanded).map(Table::move_cmd)),
        Msg::Pause => (table, Some(Cmd::pause())),
        Msg::Help => (table, Some(Cmd::help())),
    }
}
