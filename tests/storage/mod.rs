//! The config file, saves, the history and content tables.

mod bad_files;
mod config;
#[cfg(unix)]
mod crashes;
mod formats;
mod misread_files;
mod saves;
mod syncing;
