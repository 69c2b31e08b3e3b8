//! The impure part: the terminal, the event loop, and carrying out effects.

mod backend;
#[cfg(any(test, not(unix)))]
mod burst;
#[cfg(unix)]
mod escape;
pub mod event_loop;
mod input;
pub mod plain;
pub mod program;
mod queries;
mod terminal;
pub mod tui;
