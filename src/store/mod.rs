//! Files: the config, and the data folder with its runs and history.

pub mod accuracy;
pub mod config;
mod config_edit;
pub mod data;
pub mod file;
mod history;
mod journal;
mod settings;
mod sync;
