//! Stepping through a finished run of any game. The root draws it with that game's own view.

use crate::games::run::GameRun;
use crate::ui::action::{
    EXIT, EXPORT, FIRST, HELP, LAST, LEFT, PAGE_DOWN, PAGE_UP, REVIEW, RIGHT, TAKE_OVER,
};
use crate::ui::widgets::Nav;
use crate::ui::{Effect, Keys, NewRun, Out, Route};

#[derive(Debug, Clone, PartialEq)]
pub struct Replay {
    pub run: GameRun,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    Step(Nav),
    TakeOver,
    Export,
    Review,
    Back,
    Help,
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

impl Replay {
    /// Opens at the position after this number of moves.
    pub fn new(mut run: GameRun, moves: usize) -> Self {
        run.forget_undone();
        run.seek(moves).ok();
        Self { run }
    }

    pub fn update(mut self, msg: Msg) -> (Self, Out<Msg>) {
        let out = match msg {
            Msg::Step(nav) => self.step(nav),
            Msg::TakeOver => match self.run.outcome() {
                Some(_) => Out::warn("The run is over here. Step back first."),
                None => Out::go(Route::start(NewRun::continuing(&self.run))),
            },
            Msg::Export => match self.run.export() {
                Ok(text) => Out::effect(Effect::Export { id: self.run.header().id, text }),
                Err(why) => Out::warn(format!("Not exported: {why}.")),
            },
            Msg::Review => self.review(),
            Msg::Back => Out::go(Route::Back),
            Msg::Help => Out::go(Route::Help),
        };
        (self, out)
    }

    pub fn keys(&self) -> Keys<Msg> {
        keys(self.run.reviewable().is_ok())
    }

    fn step(&mut self, nav: Nav) -> Out<Msg> {
        let to = nav.in_list(self.run.moves_made(), self.run.line_length() + 1);
        match self.run.seek(to) {
            Ok(()) => Out::none(),
            Err(why) => Out::warn(format!("That move cannot be replayed. {why}")),
        }
    }

    fn review(&self) -> Out<Msg> {
        let mut whole = self.run.clone();
        match whole.seek(usize::MAX) {
            Ok(()) => Out::review(&whole),
            Err(why) => Out::warn(why),
        }
    }
}
