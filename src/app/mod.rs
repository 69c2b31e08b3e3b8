//! The root of the Elm loop: the Model, and the `update` that routes each message to its screen.

pub mod global;
mod input;
pub mod model;
mod navigation;
pub mod plain;
pub mod repeat;
mod settings;
mod start;
pub mod update;
