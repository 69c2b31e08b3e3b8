//! Duel: three lanes, in which fallen creatures become equipment.
//!
//! `state` holds a run under way. The rules of one duel are in `field` and `creature`, and those
//! of a gauntlet or a match are in `series`. `exchange` foretells what a move will bring about.

mod creature;
mod exchange;
mod field;
mod impl_rules;
mod moves;
mod series;
mod setup;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod turn;

pub use creature::{Creature, Fate};
pub use exchange::{Exchange, Outlook};
pub use field::{DISCARDS_TO_LOSE, Field};
pub use impl_rules::forbids_undo;
pub use moves::{Cause, Event, Lane, Move, Placement, Step};
pub use setup::{Contest, Level, Setup};
pub use state::Duel;
pub use tables::{Ability, Kind, Opponent, Species, Tables};
pub use turn::{Attack, Destination, Turn};
