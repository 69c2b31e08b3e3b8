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
pub mod standings;
pub mod statistics;
pub mod text;
