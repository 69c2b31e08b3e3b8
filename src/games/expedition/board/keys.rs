//! The board's own actions and its keys. `config/default.toml` lists each action too.

use super::update::{Cursor, Msg};
use crate::engine::Direction;
use crate::games::expedition::rules::{Loot, Move};
use crate::play::MsgOf;
use crate::play::msg::PlayMsg::{Back, Board, Help, Hint, Pause, Redo, Undo};
use crate::shell::action::{CHOOSE, DOWN, EXIT, HELP, HINT, LEFT, PAUSE, REDO, RIGHT, UNDO, UP};
use crate::shell::{Action, Keys};
use crate::widgets::Nav;

const LISTS: Action =
    Action::new("expedition.deck", &["d"], "See the deck, the piles and the relics");
const TAKE_COIN: Action = Action::new("expedition.take_coin", &["c"], "Pick up a coin");
const TAKE_CRYSTAL: Action = Action::new("expedition.take_crystal", &["x"], "Pick up a crystal");
const LEAVE: Action = Action::new("expedition.leave", &["l"], "Go home, from the entrance");
const END_TURN: Action = Action::new("expedition.end_turn", &["e"], "End your turn");

pub fn map() -> Keys<MsgOf<Cursor>> {
    let make = |mv| Board(Msg::Make(mv));
    Keys::on(
        "the dungeon map",
        [
            (LEFT, "walk", make(Move::Go(Direction::West))),
            (UP, "walk", make(Move::Go(Direction::North))),
            (DOWN, "walk", make(Move::Go(Direction::South))),
            (RIGHT, "walk", make(Move::Go(Direction::East))),
            (TAKE_COIN, "coin", make(Move::Take(Loot::Coin))),
            (TAKE_CRYSTAL, "crystal", make(Move::Take(Loot::Crystal))),
            (LISTS, "deck, cast", Board(Msg::ShowLists)),
            (LEAVE, "leave", make(Move::Leave)),
            (HINT, "", Hint),
            (UNDO, "undo", Undo),
            (REDO, "", Redo),
            (PAUSE, "", Pause),
            (EXIT, "menu", Back),
            (HELP, "help", Help),
        ],
    )
    .in_help_as("Map keys")
}

pub fn event() -> Keys<MsgOf<Cursor>> {
    Keys::on(
        "an event or a reward",
        [
            (UP, "move", Board(Msg::Nav(Nav::Up))),
            (DOWN, "move", Board(Msg::Nav(Nav::Down))),
            (CHOOSE, "choose", Board(Msg::Nav(Nav::Choose))),
            (HINT, "", Hint),
            (LISTS, "deck", Board(Msg::ShowLists)),
            (UNDO, "", Undo),
            (REDO, "", Redo),
            (PAUSE, "", Pause),
            (EXIT, "menu", Back),
            (HELP, "help", Help),
        ],
    )
}

pub fn fight() -> Keys<MsgOf<Cursor>> {
    Keys::on(
        "a fight",
        [
            (LEFT, "select", Board(Msg::Nav(Nav::Left))),
            (RIGHT, "select", Board(Msg::Nav(Nav::Right))),
            (CHOOSE, "or 1-9 play", Board(Msg::Nav(Nav::Choose))),
            (END_TURN, "end turn", Board(Msg::Make(Move::EndTurn))),
            (HINT, "hint", Hint),
            (LISTS, "piles", Board(Msg::ShowLists)),
            (UNDO, "undo", Undo),
            (REDO, "", Redo),
            (PAUSE, "", Pause),
            (EXIT, "menu", Back),
            (HELP, "help", Help),
        ],
    )
    .in_help_as("Fight keys")
}
