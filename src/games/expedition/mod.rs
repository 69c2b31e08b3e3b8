//! Expedition: a deck-builder in which loot clogs the deck.

pub mod board;
pub mod bot;
mod card_face;
pub mod ending;
pub mod help;
pub mod players;
pub mod rules;
pub mod text;
pub mod town;
