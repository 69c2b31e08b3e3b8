//! One module a screen, each with its own model and its own `update`.

pub mod end;
pub mod menu;
pub mod new_game;
pub mod play;
pub mod scores;
