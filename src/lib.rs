//! Scoundrel, the solitaire dungeon by Zach Gage and Kurt Bieg: its rules ([`Dungeon`]), an exact
//! [`Solver`] that sees the deck, and a [`Coach`] that sees only what a player does.
//!
//! ```
//! use scoundrel::{Coach, Dungeon, Outcome, RuleSet, Setup, Solver, View};
//!
//! let setup = Setup::new(RuleSet::Classic).with_deck("8S 5D 4H".parse()?);
//! let mut dungeon = Dungeon::new(&setup, 0);
//! assert_eq!(Solver::new().best(&dungeon)?.score(), Some(20));
//!
//! let mut coach = Coach::new();
//! while let Some(advice) = coach.advise(&View::from(&dungeon)) {
//!     let (next, events) = dungeon.play(advice.best())?;
//!     println!("{}", events[0]);
//!     dungeon = next;
//! }
//! assert_eq!(dungeon.outcome(), Some(Outcome::Won));
//! assert_eq!(dungeon.score(), Some(20));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod app;
mod cli;
mod engine;
mod games;
mod players;
mod runtime;
mod store;
mod ui;

pub use engine::text::UnknownWord;
pub use games::scoundrel::coach::{Advice, Coach};
pub use games::scoundrel::rules::{
    Bargain, Card, Deck, DeckError, Dungeon, Event, Kind, MAX_LIFE, Move, Outcome, ParseCardError,
    ParseMoveError, Preview, Refusal, RuleSet, Setup, View, Weapon,
};
pub use games::scoundrel::solver::{Solution, Solver, Unsolvable};

/// No part of the API: whatever is here may change in any release. It serves this package's own
/// binary, tests and benchmarks.
#[doc(hidden)]
pub mod internal {
    pub use crate::app::intent::Order;
    pub use crate::app::model::Model;
    pub use crate::app::msg::{Msg, News};
    pub use crate::app::nav::Nav;
    pub use crate::app::session::Session;
    pub use crate::app::update::update;
    pub use crate::cli::main;
    pub use crate::engine::any::{AnyGame, AnyMove, AnySaved, AnySetup, GameId};
    pub use crate::engine::rng::{Rng, Seed};
    pub use crate::engine::text::Word;
    pub use crate::games::scoundrel::coach::training::Trainer;
    pub use crate::players::simulation::{Mind, Player, interval};
    pub use crate::runtime::driver::Driver;
    pub use crate::runtime::probe;
}
