//! The board's messages, and what each does.

use super::model::Cursor;
use crate::engine::Word;
use crate::games::duel::rules::{Duel, Lane, Move};
use crate::games::duel::text::lists;
use crate::play::Board;
use crate::shell::Cmd;
use crate::widgets::Nav;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    SelectCard(Nav),
    SelectLane(Lane),
    /// Select the lane before or after the selected one.
    StepLane(Nav),
    /// Play the selected card to this lane, or else to the selected one.
    Play(Option<Lane>),
    ShowLists,
    /// The other person has the keyboard now.
    HandOver,
}

pub fn update(cursor: Cursor, duel: &Duel, msg: Msg) -> (Cursor, Option<Cmd>) {
    let aim = cursor.aim(duel);
    match msg {
        Msg::HandOver => (Cursor { handed_over: true, ..cursor }, None),
        _ if cursor.hides_hand(duel) => (cursor, None),
        Msg::SelectCard(nav) => {
            let hand = &duel.field.sides[duel.viewer()].hand;
            (Cursor { card: nav.across(aim.card, hand.len()), ..cursor }, None)
        }
        Msg::SelectLane(lane) => (Cursor { lane: Some(lane), ..cursor }, None),
        Msg::StepLane(nav) => {
            let lane = Lane::ALL[nav.in_menu(aim.lane as usize, Lane::ALL.len())];
            (Cursor { lane: Some(lane), ..cursor }, None)
        }
        Msg::Play(lane) => {
            (cursor, Some(Cursor::move_cmd(Move { lane: lane.unwrap_or(aim.lane), ..aim })))
        }
        Msg::ShowLists => (cursor, Some(Cursor::show_lists(lists(duel), 0))),
    }
}
