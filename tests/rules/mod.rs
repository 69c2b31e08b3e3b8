//! Scoundrel's rules, the solver, the coach and the library's API.

mod cases;
mod coach;
mod coach_variants;
pub mod contract;
pub mod invariants;
mod library;
mod messages;
mod reasons;
mod solver;
