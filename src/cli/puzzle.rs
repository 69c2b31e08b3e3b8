//! `scoundrel puzzle`.

use std::io::Write;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::json;

use super::args::PuzzleChoice;
use super::listings::records;
use super::output::{self, Done, Failure};
use crate::engine::joined;
use crate::progress::puzzles::Puzzle;
use crate::progress::rating::Standing;
use crate::store::folder::Folder;
use crate::ui::Wanted;

impl PuzzleChoice {
    /// The built-in puzzle that is asked for by number or by date.
    fn named(&self) -> Result<Option<&'static Puzzle>, Failure> {
        let today = TimeZone::UTC.to_datetime(Timestamp::now()).date();
        let number = self.number.or(self.daily.then(|| Puzzle::daily_number(today)));
        number.map(Puzzle::numbered).transpose().map_err(Failure::BadInput)
    }

    pub fn wanted(&self) -> Result<Wanted, Failure> {
        Ok(match self.named()? {
            Some(puzzle) => Wanted::Puzzle(puzzle.number),
            None if self.mistake => Wanted::NextMistake,
            None => Wanted::NextPuzzle,
        })
    }

    pub fn print(&self, out: &mut dyn Write, folder: &Folder) -> Done {
        let puzzle = match self.named()? {
            Some(puzzle) => puzzle,
            None => Standing::of(&records(folder, None)?).next_puzzle(),
        };
        let themes: Vec<_> = puzzle.themes.iter().map(ToString::to_string).collect();
        let fields = json!({
            "number": puzzle.number, "rules": puzzle.rules, "rating": puzzle.rating, "themes": themes,
            "deck": joined(puzzle.setup().cards(puzzle.seed), " "), "moves": joined(&puzzle.moves, " "),
        });
        output::json(out, &fields)
    }
}
