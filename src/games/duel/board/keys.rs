//! Duel's own actions, and the board's keys. `config/default.toml` lists each action too.

use super::{Board, Msg};
use crate::games::duel::rules::Lane;
use crate::ui::action::{CHOOSE, DOWN, EXIT, HELP, HINT, LEFT, PAUSE, REDO, RIGHT, UNDO, UP};
use crate::ui::widgets::Nav;
use crate::ui::{Action, KeyTable, Keys};

pub const LEFT_LANE: Action =
    Action::new("duel.left_lane", &["a"], "Play the card to the left lane");
pub const CENTRE_LANE: Action =
    Action::new("duel.centre_lane", &["w"], "Play the card to the centre lane");
pub const RIGHT_LANE: Action =
    Action::new("duel.right_lane", &["d"], "Play the card to the right lane");
pub const KEEP_DECK: Action =
    Action::new("duel.keep_deck", &["k"], "In the draft, go on without a swap");
pub const LISTS: Action =
    Action::new("duel.lists", &["l"], "See the discards, the deck lists and the log");

impl Board {
    /// The keys in force just now.
    pub fn keys(&self) -> Keys<Msg> {
        let duel = self.play.game_in_sight();
        match duel.is_between_duels() {
            _ if self.cursor.shows_last_board(duel) => last_board(),
            true if duel.offers().is_empty() => between_duels(),
            true => drafting(),
            false if self.cursor.hides_hand(duel) => handing_over(),
            false => playing(),
        }
    }
}

/// Every key table, for the help and the config check.
pub fn all() -> Vec<KeyTable> {
    [playing(), handing_over(), last_board(), drafting(), between_duels()]
        .map(|keys| keys.without_messages())
        .into()
}

pub fn playing() -> Keys<Msg> {
    Keys::on(
        "a duel",
        [
            (LEFT, "card", Msg::SelectCard(Nav::Left)),
            (RIGHT, "card", Msg::SelectCard(Nav::Right)),
            (LEFT_LANE, "play", Msg::Play(Some(Lane::Left))),
            (CENTRE_LANE, "play", Msg::Play(Some(Lane::Centre))),
            (RIGHT_LANE, "play", Msg::Play(Some(Lane::Right))),
            (UP, "preview lane", Msg::StepLane(Nav::Up)),
            (DOWN, "preview lane", Msg::StepLane(Nav::Down)),
            (CHOOSE, "", Msg::Play(None)),
            (HINT, "hint", Msg::Hint),
            (LISTS, "lists", Msg::ShowLists),
            (UNDO, "undo", Msg::Undo),
            (REDO, "", Msg::Redo),
            (PAUSE, "", Msg::Pause),
            (EXIT, "menu", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
    .in_help_as("Controls")
}

pub fn handing_over() -> Keys<Msg> {
    Keys::on(
        "a duel's hand-over",
        [
            (CHOOSE, "show my hand", Msg::HandOver),
            (PAUSE, "pause", Msg::Pause),
            (EXIT, "menu", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

fn last_board() -> Keys<Msg> {
    Keys::on(
        "the end of a duel",
        [
            (CHOOSE, "go on", Msg::LeaveLastBoard),
            (LISTS, "lists", Msg::ShowLists),
            (EXIT, "menu", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

fn drafting() -> Keys<Msg> {
    Keys::on(
        "the draft",
        [
            (LEFT, "take", Msg::SelectOffer(Nav::Left)),
            (RIGHT, "take", Msg::SelectOffer(Nav::Right)),
            (UP, "give up", Msg::SelectOld(Nav::Up)),
            (DOWN, "give up", Msg::SelectOld(Nav::Down)),
            (CHOOSE, "swap", Msg::Swap),
            (KEEP_DECK, "keep deck", Msg::Next),
            (LISTS, "their deck", Msg::ShowLists),
            (HINT, "hint", Msg::Hint),
            (UNDO, "", Msg::Undo),
            (REDO, "", Msg::Redo),
            (PAUSE, "", Msg::Pause),
            (EXIT, "menu", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
    .in_help_as("Draft keys")
}

fn between_duels() -> Keys<Msg> {
    Keys::on(
        "the pause between duels",
        [
            (CHOOSE, "begin", Msg::Next),
            (LISTS, "decks", Msg::ShowLists),
            (UNDO, "", Msg::Undo),
            (REDO, "", Msg::Redo),
            (PAUSE, "", Msg::Pause),
            (EXIT, "menu", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}
