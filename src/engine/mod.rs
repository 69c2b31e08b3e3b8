//! What all games are built on: seeded chance and content tables, and with the feature `app` also
//! the `Rules` trait, runs and their journals. Nothing here knows a particular game.

pub mod chance;
pub mod content;
pub mod rng;
pub mod text;

#[cfg(feature = "app")]
pub mod export;
#[cfg(feature = "app")]
pub mod game_id;
#[cfg(feature = "app")]
pub mod grid;
#[cfg(feature = "app")]
pub mod hue;
#[cfg(feature = "app")]
pub mod journal;
#[cfg(feature = "app")]
pub mod json;
#[cfg(feature = "app")]
pub mod record;
#[cfg(feature = "app")]
pub mod rules;
#[cfg(feature = "app")]
pub mod run;
#[cfg(feature = "app")]
pub mod salvage;
#[cfg(feature = "app")]
pub mod standings;
#[cfg(feature = "app")]
pub mod statistics;
#[cfg(feature = "app")]
mod steps;

pub use chance::{Chance, interval};
pub(crate) use content::built_in_tables;
pub use content::{Content, Fault, Faults, Row};
pub use rng::{Rng, Seed};
pub use text::{
    UnknownWord, Word, clean, clean_json, clean_lines, clock, count, excerpt, is_close,
    is_steering, joined, nearest, place_of, same_word, words,
};

#[cfg(feature = "app")]
pub use self::{
    export::ReplayFile,
    game_id::GameId,
    grid::{Direction, Place},
    hue::Hue,
    journal::{Entry, Header, Journal, Slot},
    json::Json,
    record::{Practice, Record, RunId},
    rules::{Data, Ending, GameEvent, Impossible, Mood, Rules, Status, Term, UnknownMove, require},
    run::Run,
    salvage::{Line, Salvaged, salvage},
    standings::{ByMode, by_mode, high_scores},
    statistics::Statistics,
};
