//! The board's own actions and its keys. `config/default.toml` lists each action too.

use super::{Board, Msg};
use crate::engine::Direction;
use crate::games::expedition::rules::{Loot, Move, Phase};
use crate::ui::action::{CHOOSE, DOWN, EXIT, HELP, HINT, LEFT, PAUSE, REDO, RIGHT, UNDO, UP};
use crate::ui::widgets::Nav;
use crate::ui::{Action, KeyTable, Keys};

const LISTS: Action =
    Action::new("expedition.deck", &["d"], "See the deck, the piles and the relics");
const TAKE_COIN: Action = Action::new("expedition.take_coin", &["c"], "Pick up a coin");
const TAKE_CRYSTAL: Action = Action::new("expedition.take_crystal", &["x"], "Pick up a crystal");
const LEAVE: Action = Action::new("expedition.leave", &["l"], "Go home, from the entrance");
const END_TURN: Action = Action::new("expedition.end_turn", &["e"], "End your turn");

impl Board {
    /// The keys in force just now.
    pub fn keys(&self) -> Keys<Msg> {
        match self.play.game().state.phase {
            Phase::Fight(_) => fight(),
            Phase::Event(_) | Phase::Reward { .. } => event(),
            Phase::Exploring | Phase::Over { .. } => map(),
        }
    }
}

/// Every key table, for the help and the config check.
pub fn all() -> Vec<KeyTable> {
    [map(), event(), fight()].map(|keys| keys.without_messages()).into()
}

fn map() -> Keys<Msg> {
    Keys::on(
        "the dungeon map",
        [
            (LEFT, "walk", Msg::Move(Move::Go(Direction::West))),
            (UP, "walk", Msg::Move(Move::Go(Direction::North))),
            (DOWN, "walk", Msg::Move(Move::Go(Direction::South))),
            (RIGHT, "walk", Msg::Move(Move::Go(Direction::East))),
            (TAKE_COIN, "coin", Msg::Move(Move::Take(Loot::Coin))),
            (TAKE_CRYSTAL, "crystal", Msg::Move(Move::Take(Loot::Crystal))),
            (LISTS, "deck, cast", Msg::ShowLists),
            (LEAVE, "leave", Msg::Move(Move::Leave)),
            (HINT, "", Msg::Hint),
            (UNDO, "undo", Msg::Undo),
            (REDO, "", Msg::Redo),
            (PAUSE, "", Msg::Pause),
            (EXIT, "menu", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
    .in_help_as("Map keys")
}

fn event() -> Keys<Msg> {
    Keys::on(
        "an event or a reward",
        [
            (UP, "move", Msg::Nav(Nav::Up)),
            (DOWN, "move", Msg::Nav(Nav::Down)),
            (CHOOSE, "choose", Msg::Nav(Nav::Choose)),
            (HINT, "", Msg::Hint),
            (LISTS, "deck", Msg::ShowLists),
            (UNDO, "", Msg::Undo),
            (REDO, "", Msg::Redo),
            (PAUSE, "", Msg::Pause),
            (EXIT, "menu", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

fn fight() -> Keys<Msg> {
    Keys::on(
        "a fight",
        [
            (LEFT, "select", Msg::Nav(Nav::Left)),
            (RIGHT, "select", Msg::Nav(Nav::Right)),
            (CHOOSE, "or 1-9 play", Msg::Nav(Nav::Choose)),
            (END_TURN, "end turn", Msg::Move(Move::EndTurn)),
            (HINT, "hint", Msg::Hint),
            (LISTS, "piles", Msg::ShowLists),
            (UNDO, "undo", Msg::Undo),
            (REDO, "", Msg::Redo),
            (PAUSE, "", Msg::Pause),
            (EXIT, "menu", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
    .in_help_as("Fight keys")
}
