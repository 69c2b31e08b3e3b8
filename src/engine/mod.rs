//! The games and their runs. Nothing here touches a terminal, a file, a clock or unseeded chance.

pub mod any;
pub mod content;
pub mod daily;
pub mod export;
pub mod grid;
pub mod hue;
pub mod journal;
pub mod record;
pub mod rng;
pub mod rules;
pub mod run;
pub mod standings;
pub mod statistics;
pub mod text;
