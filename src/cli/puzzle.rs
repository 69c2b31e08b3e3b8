//! `scoundrel puzzle`.

use std::io::Write;

use serde_json::json;

use super::args::PuzzleChoice;
use super::deal::today;
use super::listings::records;
use super::output::{self, Done, Failure};
use crate::engine::joined;
use crate::progress::pick::{Pick, Picked};
use crate::progress::puzzles::{Listing, Puzzle};
use crate::store::folder::Folder;
use crate::ui::Wanted;

impl PuzzleChoice {
    pub fn names_another_than_the_daily(&self) -> bool {
        self.number.is_some() || self.mistake || self.theme.is_some() || self.streak
    }

    /// The built-in puzzle that is asked for.
    fn pick(&self) -> Result<Pick, Failure> {
        Ok(match (self.number, self.theme) {
            (Some(number), _) => {
                Pick::Numbered(Listing::numbered(number).map_err(Failure::BadInput)?.number)
            }
            (_, Some(theme)) => Pick::Theme(theme),
            _ if self.daily => Pick::Numbered(Puzzle::daily_number(today())),
            _ if self.streak => Pick::Streak,
            _ => Pick::Rated,
        })
    }

    pub fn wanted(&self) -> Result<Wanted, Failure> {
        Ok(if self.mistake { Wanted::NextMistake } else { self.pick()?.into() })
    }

    pub fn print(&self, out: &mut dyn Write, folder: &Folder) -> Done {
        let pick = self.pick()?;
        // A number needs no data folder.
        let history =
            if matches!(pick, Pick::Numbered(_)) { Vec::new() } else { records(folder, None)? };
        let Picked { puzzle, series, .. } =
            pick.after(&history, today()).map_err(Failure::Other)?;
        let themes: Vec<_> = puzzle.themes.iter().map(ToString::to_string).collect();
        let fields = json!({
            "number": puzzle.number, "rules": puzzle.rules, "rating": puzzle.rating, "themes": themes,
            "deck": joined(puzzle.setup(series).cards(puzzle.seed), " "), "moves": joined(&puzzle.moves, " "),
        });
        output::json(out, &fields)
    }
}
