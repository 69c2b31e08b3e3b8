//! Duel's board: its Model, messages, `update`, keys and view, joined as a [`Board`].

mod card;
mod keys;
mod model;
mod update;
mod view;

pub use model::Cursor;

use self::update::Msg;
use super::rules::{Duel, Move};
use super::text;
use crate::engine::Run;
use crate::overlays::List;
use crate::play::{Board, MsgOf, Scene};
use crate::shell::{Answer, Cmd, Keys, Scope, Session};
use crate::widgets::{Canvas, Rect};

impl Board for Cursor {
    type Rules = Duel;
    type Msg = Msg;

    const ANIMATION_HIDES_POSITION: bool = true;

    fn keys(&self, duel: &Duel) -> Keys<MsgOf<Self>> {
        if self.hides_hand(duel) { keys::handing_over() } else { keys::playing() }
    }

    fn scopes() -> Vec<Scope> {
        vec![keys::playing().scope(), keys::handing_over().scope()]
    }

    fn update(self, run: &Run<Duel>, msg: Msg, _: &Session) -> (Self, Option<Cmd>) {
        update::update(self, run.game(), msg)
    }

    fn view(cursor: Option<&Self>, scene: &Scene<Duel>, canvas: &mut Canvas<Msg>, area: Rect) {
        view::draw(cursor.copied(), scene, canvas, area);
    }

    fn after_move(self, _: &Run<Duel>) -> (Self, Option<Cmd>) {
        (Self::default(), None)
    }

    fn pointing_at(self, _: &Duel, mv: Move) -> Self {
        Self::at(mv)
    }

    fn animation_millis(before: &Duel, mv: Move) -> u64 {
        750 * before.snapshots(mv).len() as u64
    }

    fn tip(duel: &Duel, _: &Session) -> Option<String> {
        Some(text::tip(duel).into())
    }

    fn lists(duel: &Duel) -> Vec<List<Move>> {
        text::lists(duel)
    }

    fn on_line(duel: &Duel, line: &str) -> Option<Answer<Msg>> {
        (line == "hand").then(|| Answer::Say(text::hand(duel)))
    }
}
