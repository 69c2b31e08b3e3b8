//! Crawl's map: walking, and looking about.

mod advice;
mod journey;
mod lists;

pub use advice::{BACKSTORY, doubt, tip};
pub use journey::{interruption, next_step};
pub use lists::lists;

use super::act::Act;
use crate::app::command::Scope;
use crate::app::picker::{List, Picker};
use crate::engine::any::AnyMove;
use crate::engine::grid::{Direction, Place};
use crate::games::crawl::rules::{Crawl, Event, Goal, Move, Tile};

/// Presses closer together than this, in milliseconds, are one key held down.
const KEY_REPEAT: u64 = 110;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor {
    pub looking: Option<Place>,
    pub shows_scent: bool,
    /// The last move that a key asked for, and when.
    pressed: Option<(Move, u64)>,
    /// The last move was met by something that calls for a thought.
    alarmed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    Go(Direction),
    Make(Move),
    /// Take them, or else walk to them.
    Stairs(Tile),
    Explore,
    /// Begin looking about, or go on to the next thing.
    Look,
    StopLooking,
    /// To a place, or else to the one looked at.
    Travel(Option<Place>),
    Scent,
    Lists(Shelf),
}

/// Which of the lists to open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Pack,
    InView,
    Messages,
}

impl Cursor {
    pub fn scope(self, crawl: &Crawl) -> Scope {
        match (self.looking, crawl.sight().is_keep()) {
            (Some(_), _) => Scope::Look,
            (None, true) => Scope::Keep,
            (None, false) => Scope::Caverns,
        }
    }

    pub fn update(
        mut self,
        crawl: &Crawl,
        msg: Msg,
        log: impl FnOnce() -> List,
        millis: u64,
    ) -> (Self, Act) {
        let sight = crawl.sight();
        let here = sight.hero().place;
        let act = match (msg, self.looking) {
            (Msg::Go(way), Some(place)) => {
                let (Place(x, y), (width, height)) = (place.step(way), sight.size());
                self.looking = Some(Place(x.clamp(0, width - 1), y.clamp(0, height - 1)));
                Act::Nothing
            }
            (Msg::Go(way), None) => self.press(crawl, Move::Step(way), millis),
            (Msg::Make(mv), _) => self.press(crawl, mv, millis),
            (Msg::Stairs(stairs), _) if sight.tile(here) == Some(stairs) => {
                self.press(crawl, Move::Stairs, millis)
            }
            (Msg::Stairs(stairs), _) => match sight.find(stairs) {
                Some(place) => Act::Travel(Goal::Place(place)),
                None => Act::Refuse("You have not found those stairs.".into()),
            },
            (Msg::Explore, _) => Act::Travel(Goal::Unexplored),
            (Msg::Look, now) => {
                let landmarks = sight.known_places();
                let next = landmarks
                    .iter()
                    .position(|&place| Some(place) == now)
                    .map_or(0, |at| (at + 1) % landmarks.len());
                self.looking = Some(landmarks.get(next).copied().unwrap_or(here));
                Act::Nothing
            }
            (Msg::StopLooking, _) => {
                self.looking = None;
                Act::Nothing
            }
            (Msg::Travel(place), _) => match place.or(self.looking.take()) {
                Some(place) if let Some(way) = here.way_to(place) => {
                    Act::Move(AnyMove::crawl(crawl, Move::Step(way)))
                }
                Some(place) => Act::Travel(Goal::Place(place)),
                None => Act::Nothing,
            },
            (Msg::Scent, _) => {
                self.shows_scent = !self.shows_scent;
                Act::Nothing
            }
            (Msg::Lists(shelf), _) => {
                let all: Vec<_> = lists(crawl).into_iter().chain([log()]).collect();
                let first = match shelf {
                    Shelf::Pack => 0,
                    Shelf::InView => all.len() - 2,
                    Shelf::Messages => all.len() - 1,
                };
                Act::Show(Picker::new(all, first))
            }
        };
        (self, act)
    }

    /// A key that is held down stops at the first sign of danger, until it has been let go.
    fn press(&mut self, crawl: &Crawl, mv: Move, millis: u64) -> Act {
        let is_held = self
            .pressed
            .replace((mv, millis))
            .is_some_and(|(last, then)| last == mv && millis.saturating_sub(then) < KEY_REPEAT);
        if is_held && self.alarmed {
            Act::Refuse("Danger! Let go of the key to go on.".into())
        } else {
            Act::Move(AnyMove::crawl(crawl, mv))
        }
    }

    pub fn after<'a>(self, mut events: impl Iterator<Item = &'a Event>) -> Self {
        Self { alarmed: events.any(Event::is_alarming), looking: None, ..self }
    }
}
