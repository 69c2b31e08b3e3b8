//! The crawls' map: its Model, its messages and its `update`.

mod cave;
mod epilogue;
mod floor;
mod journey;
pub mod keys;
mod lines;
mod lists;
pub mod panel;
mod paper;
mod pen;
mod signs;
mod tips;
mod told;
pub mod view;
mod viewport;

use self::epilogue::epilogue;
use self::journey::{Noted, Plan, interruption, next_step};
use self::lists::{ListName, before_and_after, lists, underfoot};
use self::told::Told;
use super::rules::{Crawl, Event, Goal, Move, Slot, Tile};
use crate::engine::{Direction, Place, Rules, Run};
use crate::ui::{
    Command, Finished, List, Out, Picker, Play, Question, Reply, Route, Session, play,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Board {
    pub play: Play<Crawl>,
    map: Map,
    journey: Journey,
    /// The last move was met by something that calls for a thought.
    is_alarmed: bool,
    told: Told,
}

/// How the map is shown.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Map {
    pub looking: Option<Place>,
    /// The middle of the view. Without one, that is the hero.
    pub camera: Option<Place>,
    pub shows_scent: bool,
    /// The next direction is that of a shove.
    pub is_shoving: bool,
    /// The hero has died and woken, and the player has yet to take that in.
    pub has_died: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Journey {
    None,
    /// A step has been asked for. What it meets decides whether there is another.
    Stepping(Plan, Noted),
    /// The next frame takes the next step.
    UnderWay(Plan),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    Go(Direction),
    /// Make the move of a key, which may be held down.
    Press(Move),
    /// Take them, or else walk to them.
    Stairs(Tile),
    /// Take a step of a plan, and go on until something happens.
    Follow(Plan),
    /// Pick up the weapon underfoot, or else offer to trade for it.
    Take,
    /// Ask for the direction of a shove.
    BeginShove,
    CancelShove,
    WakeUp,
    /// Go to this place, or else to the one looked at.
    GoTo(Option<Place>),
    Halt,
    /// Begin looking about, or go on to the next thing.
    Look,
    StopLooking,
    ToggleScent,
    ShowList(ListName),

    Undo,
    Redo,
    Hint,
    Pause,
    Help,
    Back,
    /// A move that was picked from a list, or typed in plain mode.
    Move(Move),
    MoveConfirmed(Move),
    UndoConfirmed,
}

pub fn update(mut board: Board, msg: Msg, session: &Session) -> (Board, Out<Msg>) {
    let crawl = board.play.run.shared_game();
    let sight = crawl.sight();
    let here = sight.hero().place;
    // A journey goes on through a pause, and through a question about its next step.
    if !matches!(msg, Msg::MoveConfirmed(_) | Msg::Pause | Msg::Help) {
        board.journey = Journey::None;
    }
    let out = match msg {
        Msg::Go(way) if let Some(place) = board.map.looking => {
            let Place(x, y) = place.step(way);
            let (width, height) = sight.size();
            board.look_at(Some(Place(x.clamp(0, width - 1), y.clamp(0, height - 1))))
        }
        Msg::Go(way) if board.map.is_shoving => {
            board.map.is_shoving = false;
            board.attempt(Move::Shove(way), session)
        }
        Msg::Go(way) => board.press(Move::Step(way), session),
        Msg::Press(mv) => board.press(mv, session),
        Msg::Stairs(stairs) if sight.tile(here) == Some(stairs) => {
            board.press(Move::Stairs, session)
        }
        Msg::Stairs(stairs) => match sight.find(stairs) {
            Some(place) => board.follow(Plan::Travel(Goal::Place(place)), session),
            None => Out::warn("You have not found those stairs."),
        },
        Msg::Follow(plan) => board.follow(plan, session),
        Msg::Take if underfoot(sight).is_some() => board.show_lists(ListName::Underfoot),
        Msg::Take => board.press(Move::Take, session),
        Msg::BeginShove if !sight.tables().numbers.allows_shoving => {
            Out::warn("The tables of this run allow no shoving.")
        }
        Msg::BeginShove if here.neighbours().all(|it| sight.monster_at(it).is_none()) => {
            Out::warn("No monster is beside you.")
        }
        Msg::BeginShove => {
            board.map.is_shoving = true;
            Out::inform("Shove which way?")
        }
        Msg::CancelShove => {
            board.map.is_shoving = false;
            Out::none()
        }
        Msg::WakeUp => {
            board.map.has_died = false;
            Out::none()
        }
        Msg::GoTo(place) => match place.or(board.map.looking.take()) {
            Some(place) if let Some(way) = here.way_to(place) => {
                board.attempt(Move::Step(way), session)
            }
            Some(place) => board.follow(Plan::Travel(Goal::Place(place)), session),
            None => Out::none(),
        },
        Msg::Halt => Out::none(),
        Msg::Look => {
            let places = sight.known_places();
            let current = places.iter().position(|&place| Some(place) == board.map.looking);
            let next = current.map_or(0, |at| (at + 1) % places.len());
            board.look_at(Some(places.get(next).copied().unwrap_or(here)))
        }
        Msg::StopLooking => board.look_at(None),
        Msg::ToggleScent => {
            board.map.shows_scent = !board.map.shows_scent;
            Out::none()
        }
        Msg::ShowList(name) => board.show_lists(name),

        Msg::Undo => board.play.undo_or_ask(Msg::UndoConfirmed, &board.keys(), session),
        Msg::Redo => match board.play.move_to_redo() {
            Ok(mv) => board.make(mv, session),
            Err(why) => Out::warn(why),
        },
        Msg::Hint => Out::warn("This game gives no hints."),
        Msg::Pause => Out::go(Route::Pause),
        Msg::Help => Out::go(Route::Help),
        Msg::Back => Out::go(Route::Back),
        Msg::Move(mv) => board.attempt(mv, session),
        Msg::MoveConfirmed(mv) => board.make(mv, session),
        Msg::UndoConfirmed => board.play.undo(&board.keys(), session),
    };
    board.move_camera();
    (board, out)
}

impl Board {
    pub fn open(run: Run<Crawl>, session: &Session) -> (Self, Out<Msg>) {
        let (play, out) = Play::open(run, false, session);
        let out = out.and(finish_if_over(&play.run, session));
        let map = Map { camera: Some(play.game().sight().hero().place), ..Map::default() };
        let told = Told::default();
        (Self { play, map, journey: Journey::None, is_alarmed: false, told }, out)
    }

    fn move_camera(&mut self) {
        let focus = self.map.looking.unwrap_or(self.play.game().sight().hero().place);
        self.map.camera = self.map.camera.map(|camera| viewport::follow(camera, focus));
    }

    /// During a journey: the message for its next step.
    pub fn on_frame(&self) -> Option<Msg> {
        let Journey::UnderWay(plan) = self.journey else { return None };
        Some(Msg::Follow(plan))
    }

    /// During a journey, any key stops it and does nothing else.
    pub fn on_any_key(&self) -> Option<Msg> {
        matches!(self.journey, Journey::UnderWay(_)).then_some(Msg::Halt)
    }

    fn look_at(&mut self, place: Option<Place>) -> Out<Msg> {
        self.map.looking = place;
        Out::none()
    }

    fn show_lists(&self, first: ListName) -> Out<Msg> {
        let mut all = lists(self.play.game());
        all.push((ListName::Messages, List::of_log(&self.play.run)));
        let first = all.iter().position(|(name, _)| *name == first).unwrap_or(0);
        let all = all.into_iter().map(|(_, list)| list).collect();
        Out::pick(Picker::new(all, first).map(Msg::Move))
    }

    /// A key that is held down stops at the first sign of danger, until it has been let go.
    fn press(&mut self, mv: Move, session: &Session) -> Out<Msg> {
        if session.is_key_held && self.is_alarmed {
            return Out::warn("Danger! Let go of the key to go on.");
        }
        self.attempt(mv, session)
    }

    fn follow(&mut self, plan: Plan, session: &Session) -> Out<Msg> {
        match next_step(self.play.game().sight(), plan) {
            Ok(step) => {
                self.journey = Journey::Stepping(plan, Noted::of(self.play.game().sight()));
                self.attempt(step, session)
            }
            Err(why) => Out::inform(why),
        }
    }

    fn attempt(&mut self, mv: Move, session: &Session) -> Out<Msg> {
        match precaution(self.play.game(), mv) {
            Some((title, text)) => {
                Out::ask(Question::precaution(title, &text, Msg::MoveConfirmed(mv)))
            }
            None => self.make(mv, session),
        }
    }

    fn make(&mut self, mv: Move, session: &Session) -> Out<Msg> {
        let before = self.play.run.shared_game();
        let saved = match self.play.make(mv, 0, session) {
            Ok(saved) => saved,
            Err(refusal) => return Out::warn(refusal),
        };
        // During a journey, a tip passes too quickly to be read.
        let is_newcomer = !session.played.contains(&self.play.run.header().game);
        if is_newcomer && self.journey == Journey::None {
            self.told.note(before.sight());
        }
        let events = self.play.run.last_events();
        self.is_alarmed = events.iter().any(Event::is_alarming);
        self.map.has_died = events.contains(&Event::Woke);
        self.map.is_shoving = false;
        self.map.looking = None;
        saved.and(self.go_on_or_stop()).and(finish_if_over(&self.play.run, session))
    }

    /// After a step of a journey.
    fn go_on_or_stop(&mut self) -> Out<Msg> {
        let Journey::Stepping(plan, noted) = self.journey else { return Out::none() };
        let reason =
            interruption(self.play.game().sight(), plan, noted, self.play.run.last_events());
        self.journey = if reason.is_some() { Journey::None } else { Journey::UnderWay(plan) };
        match reason {
            Some(why) if !why.is_empty() => Out::inform(why),
            _ => Out::none(),
        }
    }

    pub fn read_line(&self, line: &str) -> Reply<Msg> {
        match line {
            "lists" => Reply::Say(
                lists(self.play.game())
                    .iter()
                    .map(|(_, list)| list)
                    .flat_map(List::lines)
                    .collect(),
            ),
            "explore" | "x" => Reply::Send(Msg::Follow(Plan::Travel(Goal::Unexplored))),
            "rest" => Reply::Send(Msg::Follow(Plan::Rest)),
            "down" | ">" => Reply::Send(Msg::Stairs(Tile::Down)),
            "up" | "<" => Reply::Send(Msg::Stairs(Tile::Up)),
            _ if let Some(name) = line.strip_prefix("go ") => {
                let sight = self.play.game().sight();
                let is_named =
                    |&place: &Place| sight.describe(place).0.to_lowercase().contains(name);
                match sight.known_places().into_iter().find(is_named) {
                    Some(place) => Reply::Send(Msg::GoTo(Some(place))),
                    None => Reply::say("You have seen no such thing on this floor."),
                }
            }
            _ => self.play.read_line(line, line.parse()).map(|command| match command {
                Command::Move(mv) => Msg::Move(mv),
                Command::Undo => Msg::Undo,
                Command::Redo => Msg::Redo,
                Command::Hint => Msg::Hint,
            }),
        }
    }
}

fn finish_if_over(run: &Run<Crawl>, session: &Session) -> Out<Msg> {
    if run.game().outcome().is_none() {
        return Out::none();
    }
    let epilogue = Some(epilogue(run.game()));
    // A single turn says too little of how the run ended.
    play::finish(Finished {
        moves_told: 20,
        epilogue,
        ..Finished::new(run.clone().into(), session.now.date)
    })
}

/// The title and the text of the question to ask before a move that may be a slip.
fn precaution(crawl: &Crawl, mv: Move) -> Option<(&'static str, String)> {
    let sight = crawl.sight();
    if let Move::Drop(Slot::Hand(hand)) = mv {
        let mut then = sight.hero().clone();
        let name = &sight.tables().weapons[then.hands[hand as usize].take()?].name;
        let text = format!("Without the {name}: {}. Drop it?", before_and_after(sight, &then));
        return Some(("Lose its protection?", text));
    }
    if sight.monsters().is_empty() && sight.marks().is_empty() && sight.next_roar().is_none() {
        return None;
    }
    // The move is tried on what the hero knows, so the question tells of nothing hidden.
    let (_, events) = sight.imagine().make(mv).ok()?;
    let killer = events.into_iter().find_map(|event| match event {
        Event::Died(monster) => Some(monster),
        _ => None,
    })?;
    let text = format!("The {killer} would take all the health that you have. Go on anyway?");
    Some(("This would kill you", text))
}
