//! The board's Model, its messages, and what each does.

use crate::games::expedition::rules::{Expedition, Move, Phase};
use crate::games::expedition::text::{lists, stacks};
use crate::play::Board;
use crate::shell::Cmd;
use crate::widgets::Nav;

/// A place among the stacks of the hand, or among an event's choices.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor(usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    /// Among the cards of a fight, or the choices of an event.
    Nav(Nav),
    Make(Move),
    ShowLists,
}

impl Cursor {
    pub fn at(self, count: usize) -> usize {
        self.0.min(count.saturating_sub(1))
    }
}

pub fn update(cursor: Cursor, game: &Expedition, msg: Msg) -> (Cursor, Option<Cmd>) {
    match msg {
        Msg::Nav(nav) => {
            let (cursor, mv) = navigate(cursor, game, nav);
            (cursor, mv.map(Cursor::move_cmd))
        }
        Msg::Make(mv) => (cursor, Some(Cursor::move_cmd(mv))),
        Msg::ShowLists => (cursor, Some(Cursor::show_lists(lists(game), 0))),
    }
}

fn navigate(cursor: Cursor, game: &Expedition, nav: Nav) -> (Cursor, Option<Move>) {
    match &game.state.phase {
        Phase::Fight(fight) => {
            let hand = stacks(&fight.hand);
            let at = cursor.at(hand.len());
            match hand.get(at).filter(|_| nav == Nav::Choose || nav == Nav::To(at)) {
                Some(stack) => (cursor, Some(Move::Play(stack.place))),
                None => (Cursor(nav.across(at, hand.len())), None),
            }
        }
        Phase::Event(_) => {
            let at = nav.in_menu(cursor.at(2), 2);
            (Cursor(at), nav.chooses().then_some(Move::Choose(at)))
        }
        Phase::Exploring | Phase::Over { .. } => (cursor, None),
    }
}
