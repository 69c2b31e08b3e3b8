//! Files: the config, and the data folder with its runs and history.

pub mod accuracy;
mod campaigns;
pub mod config;
mod config_edit;
pub mod data;
pub mod file;
pub mod folder;
pub mod history;
pub mod journal;
mod lock;
mod settings;
mod sync;
pub mod tables;
