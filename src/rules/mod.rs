//! The rules of Scoundrel, the solitaire game by Zach Gage and Kurt Bieg.

#![warn(missing_docs)]

mod card;
mod deck;
mod dungeon;
mod event;
mod hero;
mod impl_rules;
mod merchant;
mod mode;
mod moves;
mod rule_set;
mod save;
mod setup;
mod task;
mod view;

pub use card::{Card, Kind, ParseCardError, Suit};
pub use deck::{Deck, DeckError};
pub use dungeon::{Dungeon, Outcome, ROOM_SIZE};
pub use event::{Event, Preview};
pub use hero::{MAX_LIFE, Weapon};
pub use merchant::Bargain;
pub(crate) use mode::Mode;
pub use moves::{Move, ParseMoveError, Refusal};
pub use rule_set::RuleSet;
pub use save::PositionError;
pub use setup::Setup;
pub(crate) use task::{Goal, Task};
pub use view::View;
