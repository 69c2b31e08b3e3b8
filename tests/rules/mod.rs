//! Scoundrel's rules, the solver, the coach and the library's API.

mod cases;
mod coach;
pub mod contract;
pub mod invariants;
mod library;
mod messages;
mod solver;
