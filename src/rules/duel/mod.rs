//! Duel: three lanes, in which fallen creatures become equipment.

mod event;
mod field;
mod moves;
mod shell;
mod tables;
#[cfg(test)]
mod tests;

pub use field::{Creature, DISCARDS_TO_LOSE, Field};
pub use moves::{Lane, Move};
pub use shell::{Duel, Level, Setup};
pub use tables::{Ability, Kind, Tables};
