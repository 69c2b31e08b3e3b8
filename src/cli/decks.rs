//! A `--decks` file: one deck a line, under any titles.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;

use serde_json::Value;

use super::args::Batch;
use super::lines::{LONGEST_LINE, TextFile};
use super::output::{self, Done, Failure};
use crate::engine::{excerpt, words};
use crate::rules::{Card, Deck};
use crate::store::file::{FileError, MEGABYTE};

const LARGEST: u64 = 256 * MEGABYTE;
const MOST_TITLES_NAMED: usize = 10;

impl Batch {
    /// Prints what `work` makes of each deck and its place in the file, in order.
    pub fn answer_decks(
        &self,
        out: &mut dyn Write,
        path: &Path,
        work: impl Fn(usize, Deck) -> Result<Value, Failure> + Sync,
    ) -> Done {
        let mut file = TextFile::open(path, LARGEST).map_err(|why| bad(path, why))?;
        // A first reading finds any bad line before work is spent, and sizes the progress bar.
        let mut titles = 0;
        let warn = |number, title: &str| {
            titles += 1;
            if titles <= MOST_TITLES_NAMED {
                let why = format!("`{}` is not a deck, so it was passed over", excerpt(title));
                output::warn(format!("{}, line {number}: {why}", path.display()));
            }
        };
        let total = decks(&mut file, path, warn)?.try_fold(0, |sum, deck| deck.map(|_| sum + 1))?;
        if titles > MOST_TITLES_NAMED {
            output::warn(FileError::at(path, format!("{titles} lines in all were passed over")));
        }
        if total == 0 {
            return Err(bad(path, "no line holds a deck, such as 7D QS 10H"));
        }
        self.spread(
            total,
            decks(&mut file, path, |_, _| {})?.enumerate(),
            |(at, deck)| work(at, deck?),
            |answer| output::json(out, &answer),
        )
    }
}

/// Passes over empty lines and `#` comments, and gives `on_title` the lines above the first deck.
fn decks(
    file: &mut TextFile,
    path: &Path,
    mut on_title: impl FnMut(usize, &str),
) -> Result<impl Iterator<Item = Result<Deck, Failure>>, Failure> {
    let mut has_begun = false;
    let lines = file.lines().map_err(|why| bad(path, why))?;
    Ok(lines.zip(1..).filter_map(move |(line, number)| {
        let line = match line {
            Ok(line) => line.replace('"', " "),
            Err(why) => return Some(Err(bad(path, why))),
        };
        let deck = match words(&line).next() {
            Some(word) if word.starts_with('#') => return None,
            _ if line.len() > LONGEST_LINE => Err("it is over the limit of 1 MB".to_owned()),
            None => return None,
            Some(_) if !has_begun && is_title(&line) => {
                on_title(number, line.trim());
                return None;
            }
            Some(_) => line.parse::<Deck>().map_err(|why| why.to_string()),
        };
        has_begun = true;
        let place = || format!("{}, line {number}", output::path(path));
        Some(deck.map_err(|why| Failure::BadInput(format!("{}, {why}", place()))))
    }))
}

/// A title may hold a word such as `as`. A line that is half cards is a deck with a slip in it.
fn is_title(line: &str) -> bool {
    2 * words(line).filter(|word| word.parse::<Card>().is_ok()).count() < words(line).count()
}

fn bad(path: &Path, why: impl Display) -> Failure {
    Failure::bad_input(FileError::at(path, why))
}
