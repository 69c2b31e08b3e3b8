//! The map's Model, its messages, and what each does.

use super::journey::{Noted, Plan, interruption, next_step};
use super::lists::{ListName, lists, underfoot};
use super::presses::Presses;
use crate::engine::{Direction, Place, Run};
use crate::games::crawl::rules::{Crawl, Crawling, Event, Goal, Move, Tile};
use crate::overlays::List;
use crate::play::Board;
use crate::shell::Cmd;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Map<const IS_KEEP: bool> {
    pub looking: Option<Place>,
    pub shows_scent: bool,
    pub journey: Journey,
    /// The hero has died and woken, and the player has yet to take that in.
    pub has_died: bool,
    presses: Option<Presses>,
    /// The last move was met by something that calls for a thought.
    alarmed: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Journey {
    #[default]
    None,
    /// A step has been asked for. What it meets decides whether there is another.
    Stepping(Plan, Noted),
    /// The next frame takes the next step.
    UnderWay(Plan),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    Go(Direction),
    Make(Move),
    /// Take them, or else walk to them.
    Stairs(Tile),
    /// Take a step of a plan, and go on until something happens.
    Follow(Plan),
    /// Pick up the weapon underfoot, or else offer to trade for it.
    Take,
    WakeUp,
    /// Go to this place, or else to the one looked at.
    GoTo(Option<Place>),
    Halt,
    /// Begin looking about, or go on to the next thing.
    Look,
    StopLooking,
    ToggleScent,
    ShowList(ListName),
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
            Some(place) => map.follow(crawl, Plan::Travel(Goal::Place(place))),
            None => Cmd::warn("You have not found those stairs."),
        }),
        Msg::Follow(plan) => Some(map.follow(crawl, plan)),
        Msg::Take if underfoot(sight).is_some() => Some(show_lists(run, ListName::Underfoot)),
        Msg::Take => Some(map.press(Move::Take, millis)),
        Msg::WakeUp => {
            map.has_died = false;
            None
        }
        Msg::GoTo(place) => place.or(map.looking.take()).map(|place| match here.way_to(place) {
            Some(way) => Map::<IS_KEEP>::move_cmd(Move::Step(way)),
            None => map.follow(crawl, Plan::Travel(Goal::Place(place))),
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
        Msg::ShowList(name) => Some(show_lists(run, name)),
    };
    (map, cmd)
}

fn show_lists<const IS_KEEP: bool>(run: &Run<Crawling<IS_KEEP>>, first: ListName) -> Cmd {
    let mut all = lists(&run.game().0);
    all.push((ListName::Messages, List::of_log(run)));
    let first = all.iter().position(|list| list.0 == first).unwrap_or(0);
    Map::<IS_KEEP>::show_lists(all.into_iter().map(|list| list.1).collect(), first)
}

impl<const IS_KEEP: bool> Map<IS_KEEP> {
    /// A key that is held down stops at the first sign of danger, until it has been let go.
    fn press(&mut self, mv: Move, millis: u64) -> Cmd {
        let presses = Presses::after(self.presses, mv, millis);
        self.presses = Some(presses);
        if presses.is_held && self.alarmed {
            Cmd::warn("Danger! Let go of the key to go on.")
        } else {
            Self::move_cmd(mv)
        }
    }

    fn follow(&mut self, crawl: &Crawl, plan: Plan) -> Cmd {
        next_step(crawl, plan).map_or_else(Cmd::inform, |step| {
            self.journey = Journey::Stepping(plan, Noted::of(crawl.sight()));
            Self::move_cmd(step)
        })
    }

    pub fn after(self, crawl: &Crawl, events: &[Event]) -> (Self, Option<Cmd>) {
        let alarmed = events.iter().any(Event::is_alarming);
        let has_died = events.contains(&Event::Woke);
        let stopped = Self { alarmed, has_died, looking: None, journey: Journey::None, ..self };
        let Journey::Stepping(plan, noted) = self.journey else { return (stopped, None) };
        match interruption(crawl, plan, noted, events) {
            Some(why) => (stopped, (!why.is_empty()).then(|| Cmd::inform(why))),
            None => (Self { journey: Journey::UnderWay(plan), ..stopped }, None),
        }
    }
}
