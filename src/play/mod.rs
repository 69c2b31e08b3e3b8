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
pub mod recap;
pub mod replay;
pub mod scene;
pub mod screen;
pub mod simulation;
pub mod text;

pub use any_game::{AnyGame, entry};
pub use any_run::AnyRun;
pub use board::{Board, MsgOf, Warning};
pub use bots::{Adviser, Bots, NoOptions, Tactics, random_move, simulation_of, simulation_with};
pub use form::{Form, NoChoices, Row};
pub use game::{EndText, Game, MenuEntry, NO_REVIEW, Payment};
pub use games::{Games, OfMode};
pub use hint::{Explanation, Hint};
pub use options::one_of;
pub use recap::{Finding, Recap};
pub use replay::Replay;
pub use scene::{Animation, Scene};
pub use screen::Play;
pub use simulation::{MOST_MOVES, Played, Report, Series, Simulation, play_out, seeds, totals};
pub use text::{Text, manual_of};
