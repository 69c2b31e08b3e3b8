//! Crawl: two grid roguelikes on one engine, the Caverns and the Keep.
//!
//! `state` holds a crawl under way. A move is checked in `moves` and carried out in `turn`, which
//! calls on `hero` and then `monsters`. Code outside the rules reads a crawl through [`Sight`].

mod describe;
mod event;
mod exchange;
mod floor;
mod forecast;
mod generate;
mod hero;
mod impl_rules;
mod kinds;
mod lair;
mod layout;
mod monsters;
mod moves;
mod sight;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod travel;
mod turn;
mod weapons;

pub use event::Event;
pub use floor::{Monster, Stance, Thing, Tile};
pub use kinds::{Behaviour, Boon, Element, Power};
pub use moves::{Hand, Move, Slot};
pub use sight::Sight;
pub use state::{Crawl, Difficulty, Hero, Points, Setup};
pub use tables::{PerkEffect, Realm};
pub use travel::Goal;
