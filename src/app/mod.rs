//! The Elm core: a `Model`, a `Msg`, and a pure `update` that returns the next Model and its effects.

pub mod boards;
pub mod command;
pub mod effect;
mod follow;
pub mod intent;
pub mod key;
pub mod keymap;
pub mod manual;
pub mod model;
pub mod msg;
pub mod nav;
pub mod overlay;
pub mod picker;
pub mod screen;
pub mod screens;
pub mod session;
pub mod settings;
pub mod tutorial;
pub mod update;
