//! Files: the config, and the data folder with its runs and history.

pub mod accuracy;
mod campaigns;
pub mod config;
mod config_check;
mod config_edit;
mod config_format;
pub mod file;
pub mod folder;
pub mod history;
pub mod journal;
mod lock;
pub mod runs;
mod sync;
pub mod tables;
