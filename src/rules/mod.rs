//! The rules of Scoundrel, the solitaire game by Zach Gage and Kurt Bieg.

mod card;
mod dungeon;
mod event;
mod hero;
#[cfg(feature = "app")]
mod impl_rules;
mod merchant;
mod moves;
mod save;
mod setup;
mod view;

pub use card::{Card, Deck, DeckError, Kind, ParseCardError, Suit};
pub use dungeon::{Dungeon, Outcome, ROOM_SIZE};
pub use event::{Event, Preview};
pub(crate) use hero::Hero;
pub use hero::Weapon;
pub use merchant::Bargain;
pub(crate) use merchant::BargainEffect;
pub use moves::{Move, ParseMoveError, Refusal};
pub use save::PositionError;
pub(crate) use setup::{Goal, Mode, Series, Task};
pub use setup::{MAX_LIFE, RuleSet, Setup};
pub use view::View;
