//! Drawing the Model, and turning events into messages. No rule and no state lives here.

mod boards;
mod components;
mod kit;
mod screens;
pub mod stage;
