//! Scoundrel's table: its Model, messages, `update`, keys and view, joined as a [`Board`].

mod advice;
mod card;
mod keys;
mod layout;
mod model;
mod motion;
mod prompt;
mod status;
mod tracker;
mod update;
mod view;

pub use model::{Place, Table};
pub use prompt::Prompt;
pub use update::{Msg, update};
pub use view::draw_position;

use super::daily;
use super::review::model::{Tab, keys as review_keys};
use super::tutorial::Guidance;
use crate::engine::Run;
use crate::play::{Board, MsgOf, Scene, Warning};
use crate::rules::{Dungeon, Event, Move, Preview};
use crate::shell::{Cmd, Keys, Scope, Session};
use crate::widgets::{Canvas, Rect};

impl Board for Table {
    type Rules = Dungeon;
    type Msg = Msg;

    fn keys(&self, _: &Dungeon) -> Keys<MsgOf<Self>> {
        keys::keys()
    }

    fn scopes() -> Vec<Scope> {
        let review = review_keys(Tab::Table, true);
        vec![keys::keys().scope(), daily::keys().scope(), review.scope()]
    }

    fn update(self, run: &Run<Dungeon>, msg: Msg, _: &Session) -> (Self, Option<Cmd>) {
        update(self, run.game(), msg)
    }

    fn view(table: Option<&Self>, scene: &Scene<Dungeon>, canvas: &mut Canvas<Msg>, area: Rect) {
        view::draw(table.copied(), scene, canvas, area);
    }

    fn after_move(self, run: &Run<Dungeon>) -> (Self, Option<Cmd>) {
        let is_new_room =
            run.last_events().iter().any(|event| matches!(event, Event::Entered { .. }));
        (if is_new_room { Self::default() } else { self }, None)
    }

    fn pointing_at(self, dungeon: &Dungeon, mv: Move) -> Self {
        self.select_move(dungeon, mv)
    }

    fn objection(run: &Run<Dungeon>, mv: Move) -> Option<&'static str> {
        let is_off_script = !Guidance::of(run)?.allows(mv);
        is_off_script.then_some("Not yet. Make the move that the tutorial asks for.")
    }

    /// A deadly move is questioned for as long as another would not be.
    fn warning(dungeon: &Dungeon, mv: Move) -> Option<Warning> {
        let Ok(Preview::Certain {
            event: Event::Fought { monster, damage, fatal: true, .. }, ..
        }) = dungeon.preview(mv)
        else {
            return None;
        };
        let is_safe = |other| dungeon.preview(other).is_ok_and(|preview| !preview.is_deadly());
        let text = format!(
            "The {} {monster:#} would cost {damage} life, and you have {}. Another move would not kill you at once. Engage anyway?",
            monster.name(),
            dungeon.life()
        );
        dungeon
            .legal_moves()
            .into_iter()
            .any(is_safe)
            .then_some(Warning { title: "This would kill you", text })
    }

    fn animation_millis(_: &Dungeon, _: Move) -> u64 {
        motion::MILLIS
    }
}
