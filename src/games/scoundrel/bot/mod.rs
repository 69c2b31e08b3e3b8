//! Computer players of Scoundrel.

mod greedy;

pub use greedy::greedy;
