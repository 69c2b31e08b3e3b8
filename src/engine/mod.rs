//! What all games are built on: the `Rules` trait, runs and their journals, seeded chance and
//! content tables. Nothing here knows a particular game.

pub mod chance;
pub mod content;
pub mod export;
pub mod game_id;
pub mod grid;
pub mod hue;
pub mod interval;
pub mod journal;
pub mod json;
pub mod record;
pub mod rng;
pub mod rules;
pub mod run;
pub mod salvage;
pub mod standings;
pub mod statistics;
mod steps;
pub mod text;

pub use chance::Chance;
pub(crate) use content::built_in_tables;
pub use content::{Content, Fault, Faults, Row};
pub use export::ReplayFile;
pub use game_id::GameId;
pub use grid::{Direction, Place};
pub use hue::Hue;
pub use interval::interval;
pub use journal::{Entry, Header, Journal, Slot};
pub use json::Json;
pub use record::{Practice, Record, RunId};
pub use rng::{Rng, Seed};
pub use rules::{
    Data, Ending, GameEvent, Impossible, Mood, Rules, Status, Term, UnknownMove, require,
};
pub use run::Run;
pub use salvage::{Line, Salvaged, salvage};
pub use standings::{ByMode, by_mode, high_scores};
pub use statistics::Statistics;
pub use text::{
    UnknownWord, Word, clean, clean_json, clean_lines, clock, count, excerpt, is_close,
    is_steering, joined, nearest, place_of, same_word, words,
};
