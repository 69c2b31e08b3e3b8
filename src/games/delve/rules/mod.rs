//! Delve: Scoundrel as a run of short dungeons, whose red cards are a pack that the player builds.
//!
//! `state` holds a run. A `floor` is one of Scoundrel's own dungeons, and `powers` says what its
//! cards do under the charms, edges and twists, each of which is one `power` from the `tables`.

mod build;
mod delver;
mod door;
mod event;
mod floor;
mod gambler;
mod impl_rules;
mod moves;
mod peddler;
mod power;
mod powers;
mod proof;
mod setup;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod world;

pub use build::{Build, Change, Packed};
pub use delver::{Delver, Extras, MOST_SHIELD};
pub use door::{Door, draw_monsters, strength};
pub use event::{Event, Log};
pub use floor::{Floor, Preview, TURNED_UP_AMONG};
pub use gambler::Wager;
pub use impl_rules::record;
pub use moves::{Move, Refusal};
pub use peddler::{Offer, Shop, Ware, charm_resale};
pub use power::{Effect, Rule};
pub use powers::{Fate, Powers};
pub use setup::{Choice, Setup};
pub use state::{Delve, Stage};
pub use tables::{Family, Hero, Tables, WARE_SETS, red_cards};
