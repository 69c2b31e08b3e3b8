//! The screens that belong to no one game. Each file has a screen's Model, messages, keys, `update`
//! and view. Of the games, they know only that Scoundrel is the main one.

pub mod all_keys;
pub mod capture;
pub mod menu;
pub mod more_games;
pub mod records;
pub mod rename;
pub mod settings;
pub mod too_small;
