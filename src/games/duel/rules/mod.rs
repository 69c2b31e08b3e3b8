//! Duel: three lanes, in which fallen creatures become equipment.

mod event;
mod field;
mod impl_rules;
mod moves;
mod tables;
#[cfg(test)]
mod tests;

pub use field::{Creature, DISCARDS_TO_LOSE, Field};
pub use impl_rules::{Duel, Level, Setup};
pub use moves::{Lane, Move};
pub use tables::{Ability, Kind, Tables};
