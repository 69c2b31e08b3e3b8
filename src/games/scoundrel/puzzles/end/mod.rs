//! The screen after a try at a puzzle: the verdict, with a line to step through on the table.

mod model;
mod screen;
mod view;

pub use model::{PuzzleEnd, keys};
