//! The board's messages, and what each does.

use super::model::Cursor;
use crate::engine::{Run, Word};
use crate::games::duel::rules::{Duel, Lane, Move, Placement};
use crate::games::duel::text::lists;
use crate::overlays::List;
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
    SelectOffer(Nav),
    SelectOld(Nav),
    Swap,
    Next,
}

pub fn update(cursor: Cursor, run: &Run<Duel>, msg: Msg) -> (Cursor, Option<Cmd>) {
    let duel = run.game();
    let aim = cursor.aim(duel);
    let (offer, old) = cursor.swap(duel);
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
            let placement = Placement { lane: lane.unwrap_or(aim.lane), ..aim };
            (cursor, Some(Cursor::move_cmd(Move::Place(placement))))
        }
        Msg::SelectOffer(nav) => {
            (Cursor { card: nav.across(offer, duel.offers().len()), ..cursor }, None)
        }
        Msg::SelectOld(nav) => {
            (Cursor { old: nav.in_menu(old, duel.deck_list().len()), ..cursor }, None)
        }
        Msg::Swap => (cursor, Some(Cursor::move_cmd(Move::Swap { offer, old }))),
        Msg::Next => (cursor, Some(Cursor::move_cmd(Move::Next))),
        Msg::ShowLists => {
            let all = lists(duel).into_iter().chain([List::of_log(run)]).collect();
            (cursor, Some(Cursor::show_lists(all, 0)))
        }
    }
}
