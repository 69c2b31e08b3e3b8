//! Files: the config, and the data folder with its runs and history.

pub mod caches;
mod campaigns;
pub mod choices;
pub mod config;
mod config_edit;
pub mod file;
pub mod folder;
pub mod history;
pub mod journal;
mod lock;
mod open_run;
pub mod runs;
pub mod tables;
