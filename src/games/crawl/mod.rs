//! Crawl: two grid roguelikes, the Caverns and the Keep, which share all of their code.

mod board;
pub mod bot;
mod form;
mod help;
mod players;
pub mod rules;
mod text;

use self::rules::Crawling;
use crate::engine::{Record, Run};
use crate::play::{EndText, Game, MenuEntry};

impl<const IS_KEEP: bool> Game for Crawling<IS_KEEP>
where
    Self: players::Simulated,
{
    type Board = board::Map<IS_KEEP>;
    type Form = form::SetupForm<IS_KEEP>;

    const MENU: MenuEntry = if IS_KEEP {
        MenuEntry {
            picture: "Keep",
            note: "gear, and a dragon",
            about: "No levels, only gear. Death is mild.",
        }
    } else {
        MenuEntry {
            picture: "Caverns",
            note: "a hard roguelike",
            about: "Six depths, and death is final.",
        }
    };

    /// A single turn says too little of how the run ended.
    fn end_text(_: &Run<Self>, record: &Record) -> EndText {
        EndText { moves_told: 20, ..EndText::usual(record) }
    }
}
