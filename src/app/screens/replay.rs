//! Stepping through a finished run.

use crate::app::effect::Effect;
use crate::app::intent::{Intent, Order};
use crate::app::nav::Nav;
use crate::rules::export;
use crate::rules::run::Run;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    pub run: Run,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    TakeOver,
    Export,
}

impl Replay {
    /// Opens before the first move.
    pub fn new(mut run: Run) -> Self {
        run.forget_undone();
        Self { run }.navigate(Nav::First).0
    }

    pub fn navigate(mut self, nav: Nav) -> (Self, Vec<Intent>) {
        let along = match nav {
            Nav::Left => Nav::Up,
            Nav::Right => Nav::Down,
            other => other,
        };
        let to = along.in_list(self.run.moves().len(), self.run.line().len() + 1);
        let refusal = self
            .run
            .seek(to)
            .err()
            .map(|why| Intent::warn(format!("That move cannot be replayed. {why}")));
        (self, refusal.into_iter().collect())
    }

    pub fn act(&self, msg: Msg) -> Vec<Intent> {
        vec![match msg {
            Msg::TakeOver if self.run.game().outcome().is_some() => {
                Intent::warn("The run is over here. Step back first.")
            }
            Msg::TakeOver => Intent::Start(Order::from_here(self.run.clone())),
            Msg::Export => Intent::Do(Effect::Export {
                id: self.run.header().id,
                text: export::write(&self.run),
            }),
        }]
    }
}
