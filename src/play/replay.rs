//! Stepping through a finished run.

use super::board::Board;
use super::game::{Game, NO_REVIEW};
use super::scene::Scene;
use crate::engine::{Run, export};
use crate::play::text::manual_of;
use crate::shell::action::{
    EXIT, EXPORT, FIRST, HELP, LAST, LEFT, PAGE_DOWN, PAGE_UP, REVIEW, RIGHT, TAKE_OVER,
};
use crate::shell::{AppMsg, Cmd, Keys, Manual, NewRun, Screen, Session};
use crate::widgets::{Canvas, Nav, Rect};

#[derive(Debug, Clone, PartialEq)]
pub struct Replay<G: Game> {
    run: Run<G>,
    has_review: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    Step(Nav),
    TakeOver,
    Export,
    Review,
    Back,
    Help,
    /// A click on the board, which cannot be played on.
    Ignore,
}

pub fn keys(has_review: bool) -> Keys<Msg> {
    Keys::on(
        "a replay",
        [
            (LEFT, "step", Msg::Step(Nav::Up)),
            (RIGHT, "step", Msg::Step(Nav::Down)),
            (TAKE_OVER, "take over", Msg::TakeOver),
            (EXPORT, "export", Msg::Export),
            (REVIEW, if has_review { "review" } else { "" }, Msg::Review),
            (FIRST, "jump", Msg::Step(Nav::First)),
            (LAST, "jump", Msg::Step(Nav::Last)),
            (PAGE_UP, "", Msg::Step(Nav::PageUp)),
            (PAGE_DOWN, "", Msg::Step(Nav::PageDown)),
            (EXIT, "back", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl<G: Game> Replay<G> {
    /// Opens after so many moves.
    pub fn new(mut run: Run<G>, moves: usize) -> Self {
        run.forget_undone();
        run.seek(moves).ok();
        Self { has_review: G::review(&run).is_some(), run }
    }

    fn step(&mut self, nav: Nav) -> Option<Cmd> {
        let to = nav.in_list(self.run.moves().len(), self.run.line().len() + 1);
        let why = self.run.seek(to).err()?;
        Some(Cmd::warn(format!("That move cannot be replayed. {why}")))
    }

    fn take_over(&self) -> Cmd {
        match self.run.game().outcome() {
            Some(_) => Cmd::warn("The run is over here. Step back first."),
            None => Cmd::start(NewRun::continuing(&self.run)),
        }
    }

    fn review(&self) -> Cmd {
        let mut run = self.run.clone();
        match run.seek(usize::MAX).map(|()| G::review(&run)) {
            Ok(Some(review)) => Cmd::send(AppMsg::Open(review)),
            Ok(None) => Cmd::warn(NO_REVIEW),
            Err(why) => Cmd::warn(why),
        }
    }
}

impl<G: Game> Screen for Replay<G> {
    type Msg = Msg;

    fn update(mut self, msg: Msg, _: &Session) -> (Self, Vec<Cmd>) {
        let cmd = match msg {
            Msg::Step(nav) => self.step(nav),
            Msg::TakeOver => Some(self.take_over()),
            Msg::Export => Some(match export::write(&self.run) {
                Ok(text) => Cmd::Export { id: self.run.header().id, text },
                Err(why) => Cmd::warn(format!("Not exported: {why}.")),
            }),
            Msg::Review => Some(self.review()),
            Msg::Back => Some(Cmd::back()),
            Msg::Help => Some(Cmd::help()),
            Msg::Ignore => None,
        };
        (self, Vec::from_iter(cmd))
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let aside = self.run.next_move().map(|next| format!("Next move: {next}"));
        let scene =
            Scene { run: &self.run, is_replay: true, animation: None, hint: None, aside, session };
        canvas.nest(|_| Msg::Ignore, |canvas| G::Board::view(None, &scene, canvas, area));
        canvas.on_wheel(Msg::Step);
    }

    fn keys(&self) -> Keys<Msg> {
        keys(self.has_review)
    }

    fn manual(&self) -> Option<Manual> {
        Some(manual_of(&self.run))
    }
}
