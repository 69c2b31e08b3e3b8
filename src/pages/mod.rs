//! Scoundrel's pages, and those that belong to no one game. Each has a Model, a `Msg`, an `update`,
//! a key table and a view, and none imports another. Start with `table`.

pub mod challenges;
pub mod daily;
pub mod dealer;
pub mod end;
pub mod help;
pub mod menu;
pub mod more_games;
pub mod new_game;
pub mod pause;
pub mod puzzle_end;
pub mod records;
pub mod replay;
pub mod review;
pub mod settings;
pub mod stakes;
pub mod table;
pub mod themes;
