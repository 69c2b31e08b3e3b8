//! Everything that thinks. Effort is counted in positions, never in seconds, so it is deterministic.

pub mod chance;
pub mod coach;
pub mod crawl;
pub mod deals;
pub mod duel;
mod exits;
pub mod expedition;
pub mod hint;
mod position;
pub mod review;
mod scoundrel;
pub mod simulation;
pub mod solver;
