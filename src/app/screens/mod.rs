//! One module a screen, each with its own model and its own `update`.

pub mod daily;
pub mod end;
pub mod history;
pub mod menu;
pub mod new_game;
pub mod options;
pub mod play;
pub mod replay;
pub mod review;
pub mod scores;
pub mod stats;
pub mod town;

/// What can be done with the finished run on the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Review,
    TakeOver,
    Export,
    WinningLine,
}
