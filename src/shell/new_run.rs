//! A request to start a run.

use std::sync::Arc;

use jiff::civil::Date;

use crate::engine::{Content, Entry, GameId, Json, Practice, Rules, Run, Seed};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NewRun {
    pub game: GameId,
    pub setup: Json,
    /// A fresh one is drawn if there is none.
    pub seed: Option<Seed>,
    pub practice: Option<Practice>,
    pub daily: Option<Date>,
    /// The tables and the moves of an earlier run, which the new one takes over.
    pub branch: Option<(Arc<Content>, Vec<Entry>)>,
    /// Whether leaving it goes back to the screen that began it, and not to the menu.
    pub is_trial: bool,
}

impl NewRun {
    /// A chosen seed or deck makes it practice.
    pub fn new<R: Rules>(setup: &R::Setup, seed: Option<Seed>) -> Self {
        let is_chosen = seed.is_some() || R::is_stacked(setup);
        Self {
            game: R::ID,
            setup: Json::of(setup),
            seed,
            practice: practice::<R>(setup).or(is_chosen.then_some(Practice::Chosen)),
            daily: None,
            branch: None,
            is_trial: false,
        }
    }

    /// Practice on the same deal as a run.
    pub fn repeating<R: Rules>(run: &Run<R>) -> Self {
        Self {
            practice: practice::<R>(run.setup()).or(Some(Practice::Repeat)),
            daily: run.header().daily,
            ..Self::new::<R>(run.setup(), Some(run.header().seed))
        }
    }

    /// Practice that goes on from where a run stands.
    pub fn continuing<R: Rules>(run: &Run<R>) -> Self {
        Self { branch: Some((run.content().clone(), run.opening())), ..Self::repeating(run) }
    }
}

/// The practice that a run of this setup is, however it was begun.
fn practice<R: Rules>(setup: &R::Setup) -> Option<Practice> {
    R::is_puzzle(setup).then_some(Practice::Puzzle)
}
