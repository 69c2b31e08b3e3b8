//! Delve's computer players.
//!
//! `exits` lists the ways out of a room, and `judge` rates them at a glance. That is enough for a
//! `playout` of a floor in some microseconds. The best player compares its choices by such playouts,
//! both at the `table` and in its `shopping`.

mod advice;
mod exits;
mod judge;
mod player;
mod playout;
mod shopping;
mod simple;
mod table;
#[cfg(test)]
mod tests;
mod trials;

pub use advice::hint;
pub use player::{Bot, Shopping};
