//! Drawing the Model, and turning events into messages. No rule and no state lives here.

mod boards;
mod components;
mod kit;
pub mod plain;
mod screens;
pub mod stage;

pub use kit::ascii::plainly;
