//! The tests that go through the library's API, the headless driver or the real binary.

mod bad_files;
mod cases;
mod coach;
mod colours;
mod command_line;
mod config;
mod contract;
#[cfg(unix)]
mod crashes;
mod crawl;
mod daily;
mod duel;
mod expedition;
mod feats;
mod formats;
mod imports;
mod input;
mod invariants;
mod keys;
mod library;
mod looks;
mod messages;
mod misread_files;
mod plain;
mod playing;
mod puzzles;
mod records;
mod replays;
mod saves;
mod screens;
mod settings;
mod solver;
mod stakes;
mod support;
mod teaching;
#[cfg(unix)]
mod terminal;
mod toy_game;
mod tutorial;
mod undo;
mod variants;
