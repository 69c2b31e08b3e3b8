//! Expedition: a deck-builder in which loot clogs the deck.

mod campaign;
mod combat;
mod effect;
mod enemy;
mod enemy_turn;
mod event;
mod explore;
mod haul;
mod impl_rules;
mod kinds;
mod map;
mod moves;
mod numbers;
mod start;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod town;

pub use campaign::{Campaign, Haul, Setup};
pub use effect::{Effect, Verb, describe};
pub use enemy::Enemy;
pub use event::Event;
pub use map::{Holds, Room};
pub use moves::{Loot, Move};
pub use numbers::Size;
pub use state::{Card, Expedition, Fight, Phase};
pub use tables::{ENEMIES, Tables};
pub use town::{Errand, Service};
