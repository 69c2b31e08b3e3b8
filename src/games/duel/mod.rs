//! Duel: three lanes, in which fallen creatures become equipment.

mod board;
pub mod bot;
mod form;
mod help;
pub mod players;
pub mod rules;
mod text;

use self::rules::Duel;
use crate::engine::{Record, Run, Status};
use crate::play::{EndText, Game, MenuEntry};

impl Game for Duel {
    type Board = board::Cursor;
    type Form = form::SetupForm;

    const MENU: MenuEntry = MenuEntry {
        picture: "Duel",
        note: "three lanes",
        about: "The fallen become equipment. Beat the computer or a friend.",
    };

    fn end_text(run: &Run<Self>, record: &Record) -> EndText {
        let winner = match record.status {
            Status::Won => Some("1 WINS"),
            Status::Lost => Some("2 WINS"),
            Status::Drawn | Status::Retreated | Status::Abandoned => None,
        };
        EndText {
            winner: winner.filter(|_| run.setup().computer.is_none()),
            ..EndText::usual(record)
        }
    }
}
