//! Expedition: a deck-builder in which loot clogs the deck.

mod campaign;
mod campaigns;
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
mod opening;
mod preview;
mod rewards;
mod stack;
mod start;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod town;

pub use campaign::{Campaign, Haul, Setup};
pub use campaigns::{Campaigns, Key};
pub use effect::{Effect, Verb};
pub use enemy::{Enemy, Temper};
pub use event::Event;
pub use kinds::{Position, Skill, SkillEffect};
pub use map::{ENTRANCE, Holds, Room};
pub use moves::{Loot, Move};
pub use numbers::Size;
pub use stack::{Stack, stacks};
pub use state::{Card, Expedition, Fight, Offer, Phase};
pub use tables::{ENEMIES, Tables};
pub use town::{Errand, Service};
