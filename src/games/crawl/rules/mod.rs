//! Crawl: two grid roguelikes on one engine, the Caverns and the Keep.

mod event;
mod fight;
mod floor;
mod gear;
mod generate;
mod grid;
mod hero;
mod impl_rules;
mod monsters;
mod moves;
mod sight;
mod start;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod travel;
mod turn;

pub use event::Event;
pub use floor::{Monster, Thing, Tile};
pub use gear::{Element, MOST_RESISTANCE, resistance};
pub use moves::{Boon, Hand, Move, Slot};
pub use sight::Sight;
pub use state::{Caverns, Crawl, Crawling, Difficulty, Hero, Keep, Points, Setup};
pub use travel::Goal;
