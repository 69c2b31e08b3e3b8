//! The table's keys.

use super::model::{Place, Table};
use super::update::Msg;
use crate::play::MsgOf;
use crate::play::msg::PlayMsg::{Back, Board, Hint, Redo, Undo};
use crate::shell::Keys;
use crate::shell::action::{
    BAREHANDED, CARD_1, CARD_2, CARD_3, CARD_4, ENGAGE, EXIT, HELP, HINT, LEFT, PAUSE, REDO, RIGHT,
    SKIP, UNDO,
};

pub fn keys() -> Keys<MsgOf<Table>> {
    let select = |place| Board(Msg::SelectCard(place));
    Keys::on(
        "the table",
        [
            (LEFT, "select", select(Place::Previous)),
            (RIGHT, "select", select(Place::Next)),
            (CARD_1, "", select(Place::At(0))),
            (CARD_2, "", select(Place::At(1))),
            (CARD_3, "", select(Place::At(2))),
            (CARD_4, "", select(Place::At(3))),
            (ENGAGE, "engage", Board(Msg::Engage)),
            (BAREHANDED, "barehanded", Board(Msg::Barehanded)),
            (SKIP, "skip", Board(Msg::Skip)),
            (HINT, "hint", Hint),
            (UNDO, "undo", Undo),
            (REDO, "", Redo),
            (PAUSE, "pause", Board(Msg::Pause)),
            (EXIT, "menu", Back),
            (HELP, "help", Board(Msg::Help)),
        ],
    )
    .in_help_as("Controls")
}
