//! The tests that go through the library's API, the headless driver or the real binary.

mod bad_files;
mod cases;
mod comforts;
mod command_line;
mod config;
mod contract;
#[cfg(unix)]
mod crashes;
mod crawl;
mod duel;
mod engines;
mod expedition;
mod formats;
mod imports;
mod invariants;
mod messages;
mod playing;
mod saves;
mod screens;
mod support;
#[cfg(unix)]
mod terminal;
