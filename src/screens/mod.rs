//! The screens that belong to no one game. Each file has a screen's Model, messages, keys, `update`
//! and view. Of the games, they know only that Scoundrel is the main one.

pub mod all_keys;
pub mod capture;
pub mod history;
pub mod menu;
pub mod rename;
pub mod scores;
pub mod settings;
pub mod stats;
pub mod too_small;
