//! The ladder of stakes: each is the one before it with one more hardship.

pub mod ladder;
pub mod screen;
