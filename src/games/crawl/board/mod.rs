//! The crawls' map: its Model, messages, `update`, keys and view, joined as a [`Board`].

mod advice;
mod floor;
mod journey;
mod keys;
mod lists;
mod paint;
mod panel;
mod presses;
mod update;
mod view;

pub use panel::timers;
pub use update::Map;

use self::journey::Plan;
use self::update::{Journey, Msg};
use super::rules::{Crawling, Goal, Move, Tile};
use crate::engine::Run;
use crate::overlays::List;
use crate::play::{Board, MsgOf, Scene, Warning};
use crate::shell::{Answer, Cmd, Keys, Scope, Session};
use crate::widgets::{Canvas, Rect};

impl<const IS_KEEP: bool> Board for Map<IS_KEEP> {
    type Rules = Crawling<IS_KEEP>;
    type Msg = Msg;

    fn keys(&self, _: &Self::Rules) -> Keys<MsgOf<Self>> {
        match self.looking {
            _ if self.has_died => keys::waking(),
            Some(_) => keys::looking(),
            None => keys::walking(),
        }
    }

    fn scopes() -> Vec<Scope> {
        [keys::walking::<IS_KEEP>(), keys::looking::<IS_KEEP>(), keys::waking::<IS_KEEP>()]
            .map(|keys| keys.scope())
            .into()
    }

    fn update(self, run: &Run<Self::Rules>, msg: Msg, session: &Session) -> (Self, Option<Cmd>) {
        update::update(self, run, msg, session.now.millis)
    }

    fn view(map: Option<&Self>, scene: &Scene<Self::Rules>, canvas: &mut Canvas<Msg>, area: Rect) {
        view::draw(map.copied().unwrap_or_default(), scene, canvas, area);
    }

    fn after_move(self, run: &Run<Self::Rules>) -> (Self, Option<Cmd>) {
        self.after(&run.game().0, run.last_events())
    }

    fn warning(game: &Self::Rules, mv: Move) -> Option<Warning> {
        advice::warning(&game.0, mv)
    }

    fn tip(game: &Self::Rules, session: &Session) -> Option<String> {
        advice::tip(&game.0, |action| session.key(&keys::walking::<IS_KEEP>(), action))
    }

    fn lists(game: &Self::Rules) -> Vec<List<Move>> {
        lists::lists(&game.0).into_iter().map(|(_, list)| list).collect()
    }

    fn on_frame(&self) -> Option<Msg> {
        let Journey::UnderWay(plan) = self.journey else { return None };
        Some(Msg::Follow(plan))
    }

    fn on_any_key(&self) -> Option<Msg> {
        self.on_frame().map(|_| Msg::Halt)
    }

    fn on_line(game: &Self::Rules, line: &str) -> Option<Answer<Msg>> {
        let sight = game.0.sight();
        Some(match line {
            "explore" | "x" => Answer::Send(Msg::Follow(Plan::Travel(Goal::Unexplored))),
            "rest" => Answer::Send(Msg::Follow(Plan::Rest)),
            "down" | ">" => Answer::Send(Msg::Stairs(Tile::Down)),
            "up" | "<" => Answer::Send(Msg::Stairs(Tile::Up)),
            _ => {
                let name = line.strip_prefix("go ")?;
                let is_named = |&place: &_| sight.describe(place).0.to_lowercase().contains(name);
                match sight.known_places().into_iter().find(is_named) {
                    Some(place) => Answer::Send(Msg::GoTo(Some(place))),
                    None => Answer::say("You have seen no such thing on this floor."),
                }
            }
        })
    }
}
