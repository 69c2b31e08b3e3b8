//! The impure part: the terminal, the event loop, and carrying out effects.

#[cfg(any(test, not(unix)))]
mod burst;
mod changes;
#[cfg(unix)]
mod escape;
pub mod event_loop;
mod input;
pub mod plain;
pub mod program;
mod queries;
mod terminal;
pub mod tui;
