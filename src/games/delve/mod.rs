//! Delve, Scoundrel's long game: its rules, its computer players and its pages.

pub mod board;
pub mod bot;
pub mod entrance;
pub mod help;
pub mod options;
pub mod players;
pub mod rules;
pub mod text;
