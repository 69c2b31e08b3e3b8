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
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod travel;
mod turn;

pub use event::Event;
pub use floor::{Monster, Thing, Tile};
pub use gear::{Element, MOST_RESISTANCE, resistance};
pub use impl_rules::{Caverns, Crawling, Keep};
pub use moves::{Boon, Hand, Move, Slot};
pub use sight::Sight;
pub use state::{Crawl, Difficulty, Hero, Points, Setup};
pub use tables::{Realm, Tables};
pub use travel::Goal;
