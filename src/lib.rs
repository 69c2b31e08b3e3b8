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
mod pages;
#[cfg(feature = "app")]
mod progress;
#[cfg(feature = "app")]
mod runtime;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod ui;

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

    /// The Elm loop, for the tests' driver.
    pub mod app {
        pub use crate::app::component::UserEvent;
        pub use crate::app::jobs::work;
        pub use crate::app::keys::default_key_map;
        pub use crate::app::narration::look;
        pub use crate::app::page::{Page, PageMsg};
        pub use crate::app::{Model, Msg, update};
        pub use crate::pages::table::{Msg as TableMsg, Selection, Table, update as update_table};
        pub use crate::runtime::event_loop::EventLoop;
        pub use crate::runtime::program::{Clock, Inbox, Program, TerminalRequest};
        pub use crate::store::{
            config::ConfigFile, file::decode, folder::Folder, journal::parse as parse_journal,
        };
        pub use crate::ui::{
            Dialog, Effect, Job, Key, KeyMap, NewRun, Now, Route, Session, Setting, Wanted, action,
            question::Choice, widgets::Sprite,
        };
    }

    /// Runs of any game, and the games beside Scoundrel.
    pub mod games {
        pub use crate::engine::{
            Bots, Content, Entry, Game, Journal, Rules, Run, Status, play_out, seeds,
        };
        pub use crate::games::crawl::{
            board::Msg as CrawlMsg,
            rules::{Crawl, Realm, Setup as CrawlSetup},
        };
        pub use crate::games::delve::{
            board::Msg as DelveMsg,
            bot::{Bot as DelveBot, Shopping, hint as delve_hint},
            rules::{
                Change, Delve, Effect, Family, Move as DelveMove, Setup as DelveSetup, Shop, Stage,
                Tables as DelveTables, Ware,
            },
        };
        pub use crate::games::duel::{
            board::Msg as DuelMsg,
            rules::{Contest, Duel, Setup as DuelSetup},
        };
        pub use crate::games::expedition::{
            board::Msg as ExpeditionMsg,
            rules::{Errand, Expedition},
        };
        pub use crate::games::run::{GameRun, GameSetup};
        pub use crate::games::tables::built_in as built_in_tables;
    }

    /// What the measure of Expedition's balance needs.
    pub mod expedition {
        pub use crate::games::expedition::bot::{Style, choose, search_deck, typical_setup};
        pub use crate::games::expedition::rules::{
            Card, Effect, Expedition, Move, Setup, Size, Tables, Verb, stacks,
        };
    }

    pub use crate::bot::{players::Player, student, student_points};
    pub use crate::cli::main;
    pub use crate::coach::{Cause, Comparison, Reason, Swing, Way, plan};
    pub use crate::engine::{Rng, Seed, Word, interval};
    pub use crate::progress::{
        accuracy::Losses,
        lessons::LESSONS,
        puzzles::Puzzle,
        puzzles::Theme as PuzzleTheme,
        review::Review,
        skill::{Assessment, Bearing, Skill, TITLE_GAMES},
    };
}
