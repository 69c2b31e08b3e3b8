//! What every screen and game may speak of: messages, commands, keys, the settings, and the
//! `Screen` trait with the tui-realm component that runs it.

pub mod any_msg;
pub mod any_screen;
pub mod bindings;
pub mod cmd;
pub mod command;
pub mod component;
pub mod key;
pub mod keymap;
pub mod manual;
pub mod msg;
pub mod new_run;
pub mod plain;
pub mod screen;
pub mod session;
pub mod settings;
