//! Scoundrel, the solitaire dungeon by Zach Gage and Kurt Bieg: its rules ([`Dungeon`]), an exact
//! [`Solver`] that sees the deck, and a [`Coach`] that sees only what a player does.
//!
//! ```
//! use scoundrel::{Coach, Dungeon, Outcome, RuleSet, Setup, Solver, View};
//!
//! let setup = Setup::new(RuleSet::Classic).with_deck("8S 5D 4H".parse()?);
//! let mut dungeon = Dungeon::new(&setup, 0);
//! assert_eq!(Solver::new().best(&dungeon)?.score(), Some(20));
//!
//! let mut coach = Coach::new();
//! while let Some(advice) = coach.advise(&View::from(&dungeon)) {
//!     let (next, events) = dungeon.play(advice.best())?;
//!     println!("{}", events[0]);
//!     dungeon = next;
//! }
//! assert_eq!(dungeon.outcome(), Some(Outcome::Won));
//! assert_eq!(dungeon.score(), Some(20));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Bot`] is given a [`View`] and returns a [`Move`]. [`evaluate`] measures one over many seeds.
//!
//! ```
//! use scoundrel::{RuleSet, Setup, View, evaluate};
//!
//! let mut leftmost = |view: &View| view.legal_moves()[0];
//! let results = evaluate(&mut leftmost, &Setup::new(RuleSet::Classic), 0..100)?;
//! assert_eq!((results.wins, results.games), (0, 100));
//! # Ok::<(), scoundrel::IllegalMove>(())
//! ```

mod app;
mod bot;
mod cli;
mod coach;
mod engine;
mod games;
mod overlays;
mod play;
mod rules;
mod runtime;
mod screens;
mod shell;
mod solver;
mod store;
mod widgets;

pub use bot::Bot;
pub use bot::evaluation::{Evaluation, IllegalMove, evaluate};
pub use coach::{Advice, Coach};
pub use engine::text::UnknownWord;
pub use rules::{
    Bargain, Card, Deck, DeckError, Dungeon, Event, Kind, MAX_LIFE, Move, Outcome, ParseCardError,
    ParseMoveError, PositionError, Preview, ROOM_SIZE, Refusal, RuleSet, Setup, Suit, View, Weapon,
};
pub use solver::{Solution, Solver, Unsolvable};

/// No part of the API: whatever is here may change in any release. It serves this package's own
/// binary, tests and benchmarks.
#[doc(hidden)]
pub mod internal {
    pub use crate::app::model::Model;
    pub use crate::app::update::update;
    pub use crate::cli::main;
    pub use crate::coach::reason::{Blow, Fact, Reason, Way};
    pub use crate::coach::training::Trainer;
    pub use crate::engine::content::{Content, Faults};
    pub use crate::engine::export::ReplayFile;
    pub use crate::engine::game_id::GameId;
    pub use crate::engine::interval::interval;
    pub use crate::engine::journal::{Entry, Journal};
    pub use crate::engine::rng::{Rng, Seed};
    pub use crate::engine::rules::{Ending, GameEvent, Impossible, Mood, Rules, Status, Term};
    pub use crate::engine::run::Run;
    pub use crate::engine::text::Word;
    pub use crate::games::ALL;
    pub use crate::games::crawl::rules::{Caverns, Crawling, Keep};
    pub use crate::games::duel::rules::{Contest, Duel, Setup as DuelSetup};
    pub use crate::games::expedition::rules::{Errand, Expedition};
    pub use crate::games::scoundrel::lessons::LESSONS;
    pub use crate::games::scoundrel::puzzles::collection::Puzzle;
    pub use crate::games::scoundrel::puzzles::making::{
        candidate as puzzle_of_deal, make as make_puzzles,
    };
    pub use crate::games::scoundrel::review::Review;
    pub use crate::games::scoundrel::review::skill::Assessment;
    pub use crate::games::scoundrel::table::{Msg as TableMsg, Place};
    pub use crate::overlays::question::Msg as QuestionMsg;
    pub use crate::play::any_game::{AnyGame, entry};
    pub use crate::play::any_run::AnyRun;
    pub use crate::play::board::{Board, MsgOf};
    pub use crate::play::bots::{Bots, NoOptions, Tactics};
    pub use crate::play::form::NoChoices;
    pub use crate::play::game::{Game, MenuEntry};
    pub use crate::play::games::Games;
    pub use crate::play::msg::PlayMsg;
    pub use crate::play::scene::Scene;
    pub use crate::play::simulation::play_out;
    pub use crate::play::text::Text;
    pub use crate::runtime::driver::Driver;
    pub use crate::screens::all_keys::default_key_map;
    pub use crate::shell::action::{self, Action};
    pub use crate::shell::any_msg::AnyMsg;
    pub use crate::shell::bindings::{Keys, Scope};
    pub use crate::shell::cmd::Cmd;
    pub use crate::shell::key::Key;
    pub use crate::shell::keymap::KeyMap;
    pub use crate::shell::manual::Page;
    pub use crate::shell::msg::AppMsg;
    pub use crate::shell::new_run::NewRun;
    pub use crate::shell::session::Session;
    pub use crate::shell::settings::Setting;
    pub use crate::store::config::ConfigFile;
    pub use crate::store::file::decode;
    pub use crate::store::journal::parse as parse_journal;
    pub use crate::widgets::art::Sprite;
    pub use crate::widgets::canvas::Canvas;
}
