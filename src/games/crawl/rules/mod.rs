//! Crawl: two grid roguelikes on one engine, the Caverns and the Keep.

mod attacks;
mod describe;
mod event;
mod fight;
mod floor;
mod gear;
mod generate;
mod grid;
mod hero;
mod impl_rules;
mod kinds;
mod layout;
mod legal;
mod monsters;
mod moves;
mod numbers;
mod rolled;
mod sight;
mod start;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod time;
mod travel;
mod turn;

pub use event::Event;
pub use floor::{Monster, Stance, Thing, Tile};
pub use gear::Element;
pub use kinds::{Behaviour, PerkEffect};
pub use moves::{Boon, Hand, Move, Slot};
pub use sight::Sight;
pub use state::{Caverns, Crawl, Crawling, Difficulty, Hero, Keep, Points, Setup};
pub use travel::Goal;
