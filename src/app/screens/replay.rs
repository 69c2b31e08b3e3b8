//! Stepping through a finished run.

use crate::app::effect::Effect;
use crate::app::intent::{Intent, Order, Route};
use crate::app::nav::Nav;
use crate::engine::export;
use crate::engine::run::Run;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    pub run: Run,
}

impl Replay {
    /// Opens after so many moves.
    pub fn new(mut run: Run, moves: usize) -> Self {
        run.forget_undone();
        Self { run }.navigate(Nav::To(moves)).0
    }

    pub fn navigate(mut self, nav: Nav) -> (Self, Vec<Intent>) {
        let to = nav.along().in_list(self.run.moves().len(), self.run.line().len() + 1);
        let refusal = self
            .run
            .seek(to)
            .err()
            .map(|why| Intent::warn(format!("That move cannot be replayed. {why}")));
        (self, refusal.into_iter().collect())
    }

    pub fn take_over(&self) -> Intent {
        match self.run.game().outcome() {
            Some(_) => Intent::warn("The run is over here. Step back first."),
            None => Intent::Start(Order::from_here(self.run.clone())),
        }
    }

    pub fn export(&self) -> Intent {
        Intent::Do(Effect::Export { id: self.run.header().id, text: export::write(&self.run) })
    }

    pub fn review(&self) -> Intent {
        let mut run = self.run.clone();
        run.seek(usize::MAX)
            .map_or_else(Intent::warn, |()| Intent::Open(Route::Review(Box::new(run))))
    }
}
