//! What the player sees and does, through the headless driver.

mod colours;
mod daily;
mod feats;
mod input;
mod keys;
mod looks;
mod menus;
pub mod pictures;
mod playing;
mod practice;
mod puzzles;
mod records;
mod replays;
mod second_tries;
mod settings;
mod skill;
mod stakes;
mod teaching;
mod tutorial;
mod undo;
mod variants;
