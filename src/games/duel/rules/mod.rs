//! Duel: three lanes, in which fallen creatures become equipment.
//!
//! `state` holds a run under way. The rules of one duel are in `field`, and those of a gauntlet or
//! a match are in `series`.

mod field;
mod impl_rules;
mod moves;
mod series;
mod setup;
mod state;
mod tables;
#[cfg(test)]
mod tests;

pub use field::{Creature, DISCARDS_TO_LOSE, Field};
pub use impl_rules::forbids_undo;
pub use moves::{Lane, Move, Placement};
pub use setup::{Contest, Level, Setup};
pub use state::Duel;
pub use tables::{Ability, Kind, Opponent, Tables};
