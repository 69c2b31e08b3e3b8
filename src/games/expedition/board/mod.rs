//! Expedition's map, events and fights, joined as a [`Board`].

mod choice;
mod enemies;
mod fight;
mod keys;
mod map;
mod panel;
mod update;
mod view;

pub use update::Cursor;

use self::update::Msg;
use super::rules::{Event, Expedition, Move, Phase};
use super::{ending, text, town};
use crate::engine::Run;
use crate::overlays::List;
use crate::play::{Board, MsgOf, Scene, Warning};
use crate::shell::{Cmd, Keys, Scope, Session};
use crate::widgets::{Canvas, Rect};

impl Board for Cursor {
    type Rules = Expedition;
    type Msg = Msg;

    fn keys(&self, game: &Expedition) -> Keys<MsgOf<Self>> {
        match game.state.phase {
            Phase::Fight(_) => keys::fight(),
            Phase::Event(_) | Phase::Reward { .. } => keys::event(),
            Phase::Exploring | Phase::Over { .. } => keys::map(),
        }
    }

    fn scopes() -> Vec<Scope> {
        let board = [keys::map(), keys::event(), keys::fight()].map(|keys| keys.scope());
        board.into_iter().chain(town::scopes()).chain([ending::keys().scope()]).collect()
    }

    fn update(self, run: &Run<Expedition>, msg: Msg, _: &Session) -> (Self, Option<Cmd>) {
        update::update(self, run.game(), msg)
    }

    fn view(
        cursor: Option<&Self>,
        scene: &Scene<Expedition>,
        canvas: &mut Canvas<Msg>,
        area: Rect,
    ) {
        view::draw(cursor.copied(), scene, canvas, area);
    }

    /// An event, a fight and each new hand begin with the cursor at the start.
    fn after_move(self, run: &Run<Expedition>) -> (Self, Option<Cmd>) {
        let begins_anew = |event: &Event| {
            matches!(
                event,
                Event::Met(_)
                    | Event::FightBegan(_)
                    | Event::Offered
                    | Event::Attacked { .. }
                    | Event::Used { .. }
                    | Event::Shuffled(_)
            )
        };
        (if run.last_events().iter().any(begins_anew) { Self::default() } else { self }, None)
    }

    fn pointing_at(self, game: &Expedition, mv: Move) -> Self {
        update::place_of(game, mv).unwrap_or(self)
    }

    fn on_digit(game: &Expedition, place: usize) -> Option<Msg> {
        update::move_of_digit(game, place).map(Msg::Make)
    }

    fn warning(game: &Expedition, mv: Move) -> Option<Warning> {
        game.check(mv).ok()?;
        let is_boss = |way| {
            game.map()
                .iter()
                .any(|room| room.place == game.room().place.step(way) && room.has_boss())
        };
        let (title, text) = match mv {
            Move::Go(way) if is_boss(way) => {
                let hand = game.hand_size();
                (
                    "The boss's door",
                    format!(
                        "{}Beating the boss takes you home with your loot. There is no fleeing. You have {} health and a hand of {hand}. Go in?",
                        text::boss_trick(game).map(|trick| trick + " ").unwrap_or_default(),
                        game.state.health
                    ),
                )
            }
            _ if let Some(card) = game.wasted_by(mv) => (
                "Use it up?",
                format!(
                    "{} would do next to nothing now, and is then gone for good.",
                    game.card_name(card)
                ),
            ),
            Move::Leave => ("Go home?", "You keep your loot, but earn no experience.".to_owned()),
            Move::EndTurn if game.incoming() >= game.state.health && game.moves().len() > 1 => (
                "This would kill you",
                format!(
                    "The enemies will deal {}, and you still have cards to play. End your turn?",
                    game.incoming()
                ),
            ),
            _ => return None,
        };
        Some(Warning { title, text })
    }

    fn tip(game: &Expedition, _: &Session) -> Option<String> {
        Some(text::tip(game).into())
    }

    fn lists(game: &Expedition) -> Vec<List<Move>> {
        text::lists(game)
    }
}
