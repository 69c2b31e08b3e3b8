//! Duel: three lanes, in which fallen creatures become equipment.

pub mod board;
pub mod bot;
pub mod help;
pub mod options;
pub mod players;
pub mod rules;
pub mod text;
