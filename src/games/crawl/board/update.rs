//! The map's Model, its messages, and what each does.

use super::journey::{interruption, next_step};
use super::lists::lists;
use crate::engine::{Direction, Place, Run};
use crate::games::crawl::rules::{Crawl, Crawling, Event, Goal, Move, Tile};
use crate::overlays::{Item, List};
use crate::play::Board;
use crate::shell::Cmd;

/// Presses closer together than this, in milliseconds, are one key held down.
const KEY_REPEAT: u64 = 110;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Map<const IS_KEEP: bool> {
    pub looking: Option<Place>,
    pub shows_scent: bool,
    pub journey: Journey,
    /// The last move that a key asked for, and when.
    pressed: Option<(Move, u64)>,
    /// The last move was met by something that calls for a thought.
    alarmed: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Journey {
    #[default]
    None,
    /// A step has been asked for. What it meets decides whether there is another.
    Stepping(Goal),
    /// The next frame takes the next step.
    UnderWay(Goal),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    Go(Direction),
    Make(Move),
    /// Take them, or else walk to them.
    Stairs(Tile),
    /// Take a step toward a goal, and go on until something happens.
    Travel(Goal),
    /// Go to this place, or else to the one looked at.
    GoTo(Option<Place>),
    Halt,
    /// Begin looking about, or go on to the next thing.
    Look,
    StopLooking,
    ToggleScent,
    ShowList(ListName),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListName {
    Pack,
    InView,
    Messages,
}

pub fn update<const IS_KEEP: bool>(
    mut map: Map<IS_KEEP>,
    run: &Run<Crawling<IS_KEEP>>,
    msg: Msg,
    millis: u64,
) -> (Map<IS_KEEP>, Option<Cmd>) {
    let crawl = &run.game().0;
    let sight = crawl.sight();
    let here = sight.hero().place;
    map.journey = Journey::None;
    let cmd = match msg {
        Msg::Go(way) if let Some(place) = map.looking => {
            let Place(x, y) = place.step(way);
            let (width, height) = sight.size();
            map.looking = Some(Place(x.clamp(0, width - 1), y.clamp(0, height - 1)));
            None
        }
        Msg::Go(way) => Some(map.press(Move::Step(way), millis)),
        Msg::Make(mv) => Some(map.press(mv, millis)),
        Msg::Stairs(stairs) if sight.tile(here) == Some(stairs) => {
            Some(map.press(Move::Stairs, millis))
        }
        Msg::Stairs(stairs) => Some(match sight.find(stairs) {
            Some(place) => map.travel(crawl, Goal::Place(place)),
            None => Cmd::warn("You have not found those stairs."),
        }),
        Msg::Travel(goal) => Some(map.travel(crawl, goal)),
        Msg::GoTo(place) => place.or(map.looking.take()).map(|place| match here.way_to(place) {
            Some(way) => Map::<IS_KEEP>::move_cmd(Move::Step(way)),
            None => map.travel(crawl, Goal::Place(place)),
        }),
        Msg::Halt => None,
        Msg::Look => {
            let places = sight.known_places();
            let current = places.iter().position(|&place| Some(place) == map.looking);
            let next = current.map_or(0, |at| (at + 1) % places.len());
            map.looking = Some(places.get(next).copied().unwrap_or(here));
            None
        }
        Msg::StopLooking => {
            map.looking = None;
            None
        }
        Msg::ToggleScent => {
            map.shows_scent = !map.shows_scent;
            None
        }
        Msg::ShowList(name) => {
            let log = run.log().rev().map(|event| Item::new(event.to_string(), ""));
            let all: Vec<_> =
                lists(crawl).into_iter().chain([List::new("Messages", log)]).collect();
            let first = match name {
                ListName::Pack => 0,
                ListName::InView => all.len() - 2,
                ListName::Messages => all.len() - 1,
            };
            Some(Map::<IS_KEEP>::show_lists(all, first))
        }
    };
    (map, cmd)
}

impl<const IS_KEEP: bool> Map<IS_KEEP> {
    /// A key that is held down stops at the first sign of danger, until it has been let go.
    fn press(&mut self, mv: Move, millis: u64) -> Cmd {
        let last = self.pressed.replace((mv, millis));
        let is_held =
            last.is_some_and(|(last, then)| last == mv && millis.saturating_sub(then) < KEY_REPEAT);
        if is_held && self.alarmed {
            Cmd::warn("Danger! Let go of the key to go on.")
        } else {
            Self::move_cmd(mv)
        }
    }

    fn travel(&mut self, crawl: &Crawl, goal: Goal) -> Cmd {
        next_step(crawl, goal).map_or_else(Cmd::inform, |step| {
            self.journey = Journey::Stepping(goal);
            Self::move_cmd(step)
        })
    }

    pub fn after(self, crawl: &Crawl, events: &[Event]) -> (Self, Option<Cmd>) {
        let alarmed = events.iter().any(Event::is_alarming);
        let stopped = Self { alarmed, looking: None, journey: Journey::None, ..self };
        let Journey::Stepping(goal) = self.journey else { return (stopped, None) };
        match interruption(crawl, events) {
            Some(why) => (stopped, Some(Cmd::inform(format!("You stop: {why}.")))),
            None => (Self { journey: Journey::UnderWay(goal), ..stopped }, None),
        }
    }
}
