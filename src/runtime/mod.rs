//! The impure part: the terminal, the event loop, and carrying out commands.

mod backend;
#[cfg(any(test, not(unix)))]
mod burst;
pub mod clock;
mod components;
pub mod driver;
#[cfg(unix)]
mod escape;
mod event_loop;
mod input;
mod jobs;
pub mod plain;
pub mod program;
mod terminal;
pub mod tui;
