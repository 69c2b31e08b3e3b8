//! The impure rim: the terminal, the event loop, and carrying out effects.

pub mod driver;
mod input;
mod jobs;
pub mod plain;
pub mod probe;
pub mod program;
mod terminal;
pub mod tui;
