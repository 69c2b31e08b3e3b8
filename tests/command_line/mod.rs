//! The real binary: its commands, plain mode and the terminal.

mod plain;
mod printing;
#[cfg(unix)]
mod terminal;
