//! Duel's board: its Model, messages, `update`, keys and view, joined as a [`Board`].

mod between;
mod card;
mod keys;
mod lanes;
mod layout;
mod model;
mod moment;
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
        match duel.is_between_duels() {
            true if duel.offers().is_empty() => keys::between_duels(),
            true => keys::drafting(),
            false if self.hides_hand(duel) => keys::handing_over(),
            false => keys::playing(),
        }
    }

    fn scopes() -> Vec<Scope> {
        let all = [keys::playing(), keys::handing_over(), keys::drafting(), keys::between_duels()];
        all.map(|keys| keys.scope()).into()
    }

    fn update(self, run: &Run<Duel>, msg: Msg, _: &Session) -> (Self, Option<Cmd>) {
        update::update(self, run, msg)
    }

    fn view(cursor: Option<&Self>, scene: &Scene<Duel>, canvas: &mut Canvas<Msg>, area: Rect) {
        if scene.run.game().is_between_duels() && scene.animation.is_none() {
            between::draw(cursor.copied(), scene, canvas, area);
        } else {
            view::draw(cursor.copied(), scene, canvas, area);
        }
    }

    fn after_move(self, _: &Run<Duel>) -> (Self, Option<Cmd>) {
        (Self::default(), None)
    }

    fn pointing_at(self, _: &Duel, mv: Move) -> Self {
        Self::at(mv)
    }

    fn animation_millis(before: &Duel, mv: Move) -> u64 {
        let Move::Place(placement) = mv else { return 0 };
        750 * before.snapshots(placement).len() as u64
    }

    fn tip(duel: &Duel, _: &Session) -> Option<String> {
        (duel.results().count() == 0).then(|| text::tip(duel).into())
    }

    fn lists(duel: &Duel) -> Vec<List<Move>> {
        text::lists(duel)
    }

    fn on_line(duel: &Duel, line: &str) -> Option<Answer<Msg>> {
        (line == "hand").then(|| Answer::Say(text::hand(duel)))
    }
}
