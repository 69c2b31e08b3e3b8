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
//! The default feature `app` adds the terminal program. Turn it off to build only this library.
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

// Without the program, the helpers that only it calls are unused. The full build still finds dead
// code, and this one finds whatever the API leaves undocumented.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports), warn(missing_docs))]

mod bot;
mod coach;
mod engine;
mod rules;
mod solver;

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod games;
#[cfg(feature = "app")]
mod overlays;
#[cfg(feature = "app")]
mod play;
#[cfg(feature = "app")]
mod runtime;
#[cfg(feature = "app")]
mod screens;
#[cfg(feature = "app")]
mod shell;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod widgets;

pub use bot::{Bot, Evaluation, IllegalMove, evaluate};
pub use coach::{Advice, Coach};
pub use engine::text::UnknownWord;
pub use rules::{
    Bargain, Card, Deck, DeckError, Dungeon, Event, Kind, MAX_LIFE, Move, Outcome, ParseCardError,
    ParseMoveError, PositionError, Preview, ROOM_SIZE, Refusal, RuleSet, Setup, Suit, View, Weapon,
};
pub use solver::{Solution, Solver, Unsolvable};

/// No part of the API: whatever is here may change in any release. It serves this package's own
/// binary, tests, benchmarks and examples.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod internal {
    /// The parts of the coach that `examples/train` plays with and adjusts.
    pub mod training {
        pub use crate::coach::features::DeckFeatures;
        pub use crate::coach::lookahead::{Endgame, best_chance, ranked, reveals_order};
        pub use crate::coach::network::{
            Activations, BLOCK, Block, Evaluator, Network, Wide, ZEROS, add, dot, each_active_unit,
            rectified, sigmoid,
        };
        pub use crate::coach::{CardCodes, Exit, KnownDeck};
        pub use crate::solver::{CardCode, CompactHero, CompactRoom};
    }

    pub use crate::app::model::Model;
    pub use crate::app::update::update;
    pub use crate::bot::{student, student_points};
    pub use crate::cli::main;
    pub use crate::coach::{Blow, Fact, Reason, Way};
    pub use crate::engine::content::{Content, Faults};
    pub use crate::engine::export::ReplayFile;
    pub use crate::engine::game_id::GameId;
    pub use crate::engine::interval;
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
    pub use crate::games::scoundrel::puzzles::theme::Theme as PuzzleTheme;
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
