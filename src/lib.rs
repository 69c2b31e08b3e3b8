//! The rules of Scoundrel, the solitaire dungeon by Zach Gage and Kurt Bieg.
//!
//! ```
//! use scoundrel::{Dungeon, Move, Outcome, RuleSet, Setup};
//!
//! let setup = Setup::new(RuleSet::Classic).with_deck("5D 8S 4H".parse()?);
//! let mut dungeon = Dungeon::new(&setup, 0);
//! for card in ["5D", "8S", "4H"] {
//!     let (next, events) = dungeon.play(Move::Face(card.parse()?))?;
//!     assert!(!events.is_empty());
//!     dungeon = next;
//! }
//! assert_eq!(dungeon.outcome(), Some(Outcome::Won));
//! assert_eq!(dungeon.score(), Some(20));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod app;
mod cli;
mod rules;
mod runtime;
mod store;
mod ui;

pub use rules::scoundrel::{
    Bargain, Card, Deck, DeckError, Dungeon, Event, Kind, MAX_LIFE, Move, Outcome, ParseCardError,
    ParseMoveError, Preview, Refusal, RuleSet, Setup, Weapon,
};
pub use rules::text::UnknownWord;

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
    pub use crate::rules::any::{AnyGame, AnyMove, AnySaved, AnySetup};
    pub use crate::rules::rng::{Rng, Seed};
    pub use crate::runtime::driver::Driver;
}
