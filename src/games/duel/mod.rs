//! Duel: three lanes, in which fallen creatures become equipment.

pub mod board;
pub mod bot;
pub mod help;
pub mod hint;
pub mod options;
pub mod players;
mod report;
pub mod rules;
pub mod text;
