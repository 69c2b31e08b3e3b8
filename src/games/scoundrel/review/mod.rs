//! Going over a finished game with the coach.

mod decision;
mod grading;
mod mistake;
pub mod model;
mod screen;
pub mod skill;
mod summary;
mod view;

pub use decision::{Decision, Grade};
pub use grading::Review;
pub use model::ReviewScreen;
