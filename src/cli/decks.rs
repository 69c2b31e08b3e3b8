//! A `--decks` file: one deck a line, perhaps below some lines of title.

use std::fmt::Display;
use std::io::Write;
use std::iter;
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
    /// Gives `work` each deck with its index, and prints the answers in the order of the file.
    pub fn answer_decks(
        &self,
        out: &mut dyn Write,
        path: &Path,
        work: impl Fn(usize, Deck) -> Result<Value, Failure> + Sync,
    ) -> Done {
        let mut file = TextFile::open(path, LARGEST).map_err(|why| bad_file(path, why))?;
        let total = count_decks(&mut file, path)?;
        self.spread(
            total,
            decks(&mut file, path, |_, _| {})?.enumerate(),
            |(index, deck)| work(index, deck?),
            |answer| output::json(out, &answer),
        )
    }
}

/// Reads the whole file, so that a bad line is found before any work is done. The count sizes the
/// progress bar.
fn count_decks(file: &mut TextFile, path: &Path) -> Result<usize, Failure> {
    let mut titles = 0;
    let warn_of_title = |number, title: &str| {
        titles += 1;
        if titles <= MOST_TITLES_NAMED {
            let why = format!("`{}` is not a deck, so it was passed over", excerpt(title));
            output::warn(format!("{}, line {number}: {why}", path.display()));
        }
    };
    let mut total = 0;
    for deck in decks(file, path, warn_of_title)? {
        deck?;
        total += 1;
    }
    if titles > MOST_TITLES_NAMED {
        output::warn(FileError::at(path, format!("{titles} lines in all were passed over")));
    }
    if total == 0 {
        return Err(bad_file(path, "no line holds a deck, such as 7D QS 10H"));
    }
    Ok(total)
}

/// The file's decks. Titles above the first one go to `on_title` with their line numbers.
fn decks(
    file: &mut TextFile,
    path: &Path,
    mut on_title: impl FnMut(usize, &str),
) -> Result<impl Iterator<Item = Result<Deck, Failure>>, Failure> {
    let mut lines = file.lines().map_err(|why| bad_file(path, why))?.zip(1..);
    let mut is_above_decks = true;
    Ok(iter::from_fn(move || {
        for (line, number) in lines.by_ref() {
            let line = match line {
                // A spreadsheet puts quotes around a cell that has commas.
                Ok(line) => line.replace('"', " "),
                Err(why) => return Some(Err(bad_file(path, why))),
            };
            if is_comment(&line) {
                continue;
            }
            if line.len() > LONGEST_LINE {
                return Some(Err(bad_line(path, number, "it is over the limit of 1 MB")));
            }
            if words(&line).next().is_none() {
                continue;
            }
            if is_above_decks && is_title(&line) {
                on_title(number, line.trim());
                continue;
            }
            is_above_decks = false;
            return Some(line.parse::<Deck>().map_err(|why| bad_line(path, number, why)));
        }
        None
    }))
}

fn is_comment(line: &str) -> bool {
    words(line).next().is_some_and(|word| word.starts_with('#'))
}

/// A title may have a word that reads as a card, such as `as`. If half of a line's words are cards,
/// it is more likely a deck with a typo, which should be refused.
fn is_title(line: &str) -> bool {
    let cards = words(line).filter(|word| word.parse::<Card>().is_ok()).count();
    2 * cards < words(line).count()
}

fn bad_line(path: &Path, number: usize, why: impl Display) -> Failure {
    Failure::BadInput(format!("{}, line {number}, {why}", output::path(path)))
}

fn bad_file(path: &Path, why: impl Display) -> Failure {
    Failure::bad_input(FileError::at(path, why))
}
