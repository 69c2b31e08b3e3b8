//! The rules of Scoundrel, the solitaire game by Zach Gage and Kurt Bieg.

#![warn(missing_docs)]

mod card;
mod deck;
mod dungeon;
mod event;
mod hero;
mod impl_rules;
mod merchant;
mod moves;
mod setup;
mod view;

pub(crate) use card::Suit;
pub use card::{Card, Kind, ParseCardError};
pub use deck::{Deck, DeckError};
pub(crate) use dungeon::ROOM_SIZE;
pub use dungeon::{Dungeon, Outcome};
pub use event::{Event, Preview};
pub use hero::{MAX_LIFE, Weapon};
pub use merchant::Bargain;
pub use moves::{Move, ParseMoveError, Refusal};
pub use setup::{RuleSet, Setup};
pub use view::View;
