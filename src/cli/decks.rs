//! A `--decks` file: one deck a line, perhaps below some lines of title.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::path::Path;

use serde_json::Value;

use super::args::Batch;
use super::lines::{LONGEST_LINE, bad_file, for_each_line};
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
        // A bad line is found before any work is done, and a pipe can be read only once. So the
        // decks are put aside, on disk if there are many.
        let mut checked = tempfile::spooled_tempfile(MEGABYTE as usize);
        let total = copy_decks(path, BufWriter::new(&mut checked))?;
        checked.rewind()?;
        self.spread(
            total,
            BufReader::new(checked).lines().enumerate(),
            |(index, line)| work(index, line?.parse().map_err(Failure::bad_input)?),
            |answer| output::json(out, &answer),
        )
    }
}

/// Checks the file, and copies the lines that are decks. Returns how many there are.
fn copy_decks(path: &Path, mut copy: impl Write) -> Result<usize, Failure> {
    let mut titles = 0;
    let mut total = 0;
    for_each_line(path, LARGEST, |number, line| {
        // A spreadsheet puts quotes around a cell that has commas.
        let line = line.replace('"', " ");
        if is_comment(&line) {
            return Ok(());
        }
        if line.len() > LONGEST_LINE {
            return Err(bad_line(path, number, "it is over the limit of 1 MB"));
        }
        if words(&line).next().is_none() {
            return Ok(());
        }
        if total == 0 && is_title(&line) {
            titles += 1;
            if titles <= MOST_TITLES_NAMED {
                let why =
                    format!("`{}` is not a deck, so it was passed over", excerpt(line.trim()));
                output::warn(format!("{}, line {number}: {why}", path.display()));
            }
            return Ok(());
        }
        line.parse::<Deck>().map_err(|why| bad_line(path, number, why))?;
        total += 1;
        writeln!(copy, "{}", line.trim()).map_err(no_room)
    })?;
    copy.flush().map_err(no_room)?;
    if titles > MOST_TITLES_NAMED {
        output::warn(FileError::at(path, format!("{titles} lines in all were passed over")));
    }
    if total == 0 {
        return Err(bad_file(path, "no line holds a deck, such as 7D QS 10H"));
    }
    Ok(total)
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

fn no_room(why: io::Error) -> Failure {
    Failure::Other(format!("the decks could not be kept in a temporary file: {why}"))
}
