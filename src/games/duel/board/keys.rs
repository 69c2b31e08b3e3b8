//! Duel's own actions, and the board's keys. `config/default.toml` lists each action too.

use super::model::Cursor;
use super::update::Msg;
use crate::games::duel::rules::Lane;
use crate::play::MsgOf;
use crate::play::msg::PlayMsg::{Back, Board, Help, Hint, Pause, Redo, Undo};
use crate::shell::action::{CHOOSE, DOWN, EXIT, HELP, HINT, LEFT, PAUSE, REDO, RIGHT, UNDO, UP};
use crate::shell::{Action, Keys};
use crate::widgets::Nav;

pub const LEFT_LANE: Action =
    Action::new("duel.left_lane", &["a"], "Play the card to the left lane");
pub const CENTRE_LANE: Action =
    Action::new("duel.centre_lane", &["w"], "Play the card to the centre lane");
pub const RIGHT_LANE: Action =
    Action::new("duel.right_lane", &["d"], "Play the card to the right lane");
pub const KEEP_DECK: Action =
    Action::new("duel.keep_deck", &["k"], "In the draft, go on without a swap");
const LISTS: Action =
    Action::new("duel.lists", &["l"], "See the discards, the deck lists and the log");

pub fn playing() -> Keys<MsgOf<Cursor>> {
    Keys::on(
        "a duel",
        [
            (LEFT, "card", Board(Msg::SelectCard(Nav::Left))),
            (RIGHT, "card", Board(Msg::SelectCard(Nav::Right))),
            (LEFT_LANE, "play", Board(Msg::Play(Some(Lane::Left)))),
            (CENTRE_LANE, "play", Board(Msg::Play(Some(Lane::Centre)))),
            (RIGHT_LANE, "play", Board(Msg::Play(Some(Lane::Right)))),
            (UP, "preview lane", Board(Msg::StepLane(Nav::Up))),
            (DOWN, "preview lane", Board(Msg::StepLane(Nav::Down))),
            (CHOOSE, "", Board(Msg::Play(None))),
            (HINT, "hint", Hint),
            (LISTS, "lists", Board(Msg::ShowLists)),
            (UNDO, "undo", Undo),
            (REDO, "", Redo),
            (PAUSE, "", Pause),
            (EXIT, "menu", Back),
            (HELP, "help", Help),
        ],
    )
    .in_help_as("Controls")
}

pub fn handing_over() -> Keys<MsgOf<Cursor>> {
    Keys::on(
        "a duel's hand-over",
        [
            (CHOOSE, "show my hand", Board(Msg::HandOver)),
            (PAUSE, "pause", Pause),
            (EXIT, "menu", Back),
            (HELP, "help", Help),
        ],
    )
}

pub fn drafting() -> Keys<MsgOf<Cursor>> {
    Keys::on(
        "the draft",
        [
            (LEFT, "take", Board(Msg::SelectOffer(Nav::Left))),
            (RIGHT, "take", Board(Msg::SelectOffer(Nav::Right))),
            (UP, "give up", Board(Msg::SelectOld(Nav::Up))),
            (DOWN, "give up", Board(Msg::SelectOld(Nav::Down))),
            (CHOOSE, "swap", Board(Msg::Swap)),
            (KEEP_DECK, "keep deck", Board(Msg::Next)),
            (LISTS, "their deck", Board(Msg::ShowLists)),
            (HINT, "hint", Hint),
            (UNDO, "", Undo),
            (REDO, "", Redo),
            (PAUSE, "", Pause),
            (EXIT, "menu", Back),
            (HELP, "help", Help),
        ],
    )
    .in_help_as("Draft keys")
}

pub fn between_duels() -> Keys<MsgOf<Cursor>> {
    Keys::on(
        "the pause between duels",
        [
            (CHOOSE, "begin", Board(Msg::Next)),
            (LISTS, "decks", Board(Msg::ShowLists)),
            (UNDO, "", Undo),
            (REDO, "", Redo),
            (PAUSE, "", Pause),
            (EXIT, "menu", Back),
            (HELP, "help", Help),
        ],
    )
}
