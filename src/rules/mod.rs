//! The games and their runs. Nothing here touches a terminal, a file, a clock or unseeded chance.

pub mod any;
pub mod content;
pub mod crawl;
pub mod daily;
pub mod duel;
pub mod expedition;
pub mod export;
pub mod game;
pub mod grid;
pub mod journal;
pub mod record;
pub mod rng;
pub mod run;
pub mod scoundrel;
pub mod standings;
pub mod statistics;
pub mod text;
