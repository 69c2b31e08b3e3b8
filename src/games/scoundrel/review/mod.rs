//! Going over a finished game with the coach.

mod grading;
mod screen;

pub use grading::{Grade, Review};
pub use screen::{ReviewScreen, keys};
