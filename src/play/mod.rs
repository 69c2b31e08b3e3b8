//! The traits that a game implements, and the screens that it gets for them: the new-game form,
//! the run in play, its end and its replay. Nothing here knows a particular game.

pub mod any_game;
pub mod any_run;
pub mod board;
pub mod bots;
pub mod end;
pub mod form;
pub mod game;
pub mod games;
pub mod hint;
pub mod msg;
pub mod new_game;
pub mod options;
pub mod replay;
pub mod scene;
pub mod screen;
pub mod simulation;
pub mod text;
