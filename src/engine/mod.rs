//! What all games are built on: seeded chance and content tables, and with the feature `app` also
//! the `Rules` trait, runs and their journals. Nothing here knows a particular game.

pub mod chance;
pub mod content;
pub mod rng;
pub mod text;

#[cfg(feature = "app")]
pub mod export;
#[cfg(feature = "app")]
pub mod grid;
#[cfg(feature = "app")]
pub mod journal;
#[cfg(feature = "app")]
pub mod record;
#[cfg(feature = "app")]
pub mod rules;
#[cfg(feature = "app")]
pub mod run;
#[cfg(feature = "app")]
pub mod salvage;
#[cfg(feature = "app")]
pub mod simulation;
#[cfg(feature = "app")]
mod steps;

pub use chance::{Chance, interval};
pub(crate) use content::built_in_tables;
pub use content::{Content, Fault, Faults, Row};
pub use rng::{Rng, Seed};
pub use text::{
    UnknownWord, Word, clean, clean_json, clean_lines, clock, count, excerpt, is_close,
    is_steering, joined, listed, nearest, place_of, same_word, words,
};

#[cfg(feature = "app")]
pub use self::{
    export::ReplayFile,
    grid::{Direction, Place},
    journal::{Entry, Header, Journal, Slot},
    record::{ByMode, Json, Record, RunId, Statistics, by_mode, high_scores, merge_records},
    rules::{
        Data, Ending, Game, GameEvent, Hue, Impossible, Mood, Practice, Rules, Status, Term,
        UnknownMove, require,
    },
    run::{Refused, Run},
    salvage::{Line, Salvaged, salvage},
    simulation::{
        Bots, MOST_MOVES, Played, Report, Request, Simulation, Tactics, play_out, random_move,
        seeds, simulation_of, simulation_with, totals,
    },
};
