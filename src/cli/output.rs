//! Printing results, and failing.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::engine::{clean, clean_json};
use crate::store::file::FileError;

#[derive(Debug)]
pub enum Failure {
    BadInput(String),
    Other(String),
    /// The reader closed the pipe, as `head` does. That is not an error.
    ClosedPipe,
}

pub type Done = Result<(), Failure>;

impl Failure {
    pub fn bad_input(why: impl Display) -> Self {
        Self::BadInput(why.to_string())
    }

    pub fn report(self) -> ExitCode {
        let (code, why) = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::BadInput(why) => (2, why),
            Self::Other(why) => (1, why),
        };
        for line in why.lines() {
            tell("error", line);
        }
        ExitCode::from(code)
    }
}

impl From<io::Error> for Failure {
    fn from(why: io::Error) -> Self {
        if why.kind() == io::ErrorKind::BrokenPipe {
            Self::ClosedPipe
        } else {
            Self::Other(why.to_string())
        }
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Other(error.0)
    }
}

pub fn warn(text: impl Display) {
    tell("warning", &text.to_string());
}

/// `eprintln!` would panic on a closed terminal.
fn tell(kind: &str, text: &str) {
    writeln!(io::stderr(), "{kind}: {}", clean(text)).ok();
}

pub fn json(out: &mut dyn Write, value: &impl Serialize) -> Done {
    let text = serde_json::to_string(value).map_err(io::Error::from)?;
    Ok(writeln!(out, "{}", clean_json(&text))?)
}

/// A path that is safe to print, since a file's name may hold escape codes.
pub fn path(path: &Path) -> String {
    clean(&path.to_string_lossy())
}

/// Prints rows in aligned columns, allowing for wide characters.
pub fn columns(
    out: &mut dyn Write,
    titles: &[&str],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> Done {
    let titles = titles.iter().map(|&title| title.to_owned()).collect();
    let rows: Vec<Vec<String>> = [titles].into_iter().chain(rows).collect();
    let widest = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| cell.width()).max()
    };
    let widths: Vec<usize> = (0..).map_while(widest).collect();
    for row in &rows {
        let padded = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - cell.width()));
        writeln!(out, "{}", padded.collect::<String>().trim_end())?;
    }
    Ok(())
}
