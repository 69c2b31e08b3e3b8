//! Files: the config, and the data folder with its runs and history.

mod campaigns;
pub mod choices;
pub mod config;
mod config_edit;
mod daily;
pub mod file;
pub mod folder;
mod held;
pub mod history;
pub mod journal;
pub mod litter;
mod load;
mod lock;
pub mod progress;
pub mod reviews;
pub mod runs;
mod sync;
pub mod tables;
mod text;
mod writer;
