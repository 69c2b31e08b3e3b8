//! Crawl: two grid roguelikes, the Caverns and the Keep, which share all of their code.

pub mod board;
pub mod bot;
pub mod help;
pub mod players;
pub mod rules;
pub mod text;
