//! Splitting a table into rows, numbered as a spreadsheet numbers them.

use std::iter;

use crate::engine::text::same_word;

/// In the order in which they are tried.
pub const DELIMITERS: [u8; 3] = *b",;\t";

pub struct Record<'a> {
    /// An empty line counts as a row, and a cell of several lines stays in one.
    pub number: usize,
    pub cells: csv::StringRecord,
    /// The row as it is written.
    pub text: &'a str,
}

impl Record<'_> {
    /// How many of these columns it names.
    pub fn names(&self, columns: &[&str]) -> usize {
        columns
            .iter()
            .filter(|column| self.cells.iter().any(|cell| same_word(cell, column)))
            .count()
    }
}

pub fn records(table: &str, delimiter: u8) -> impl Iterator<Item = Record<'_>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let mut reader = builder.from_reader(table.as_bytes()).into_records();
    let (mut start, mut number) = (0, 0);
    iter::from_fn(move || {
        let cells = reader.next()?.ok()?;
        let mut end = reader.reader().position().byte() as usize;
        // The reader stops in the middle of a CRLF.
        end += usize::from(table.as_bytes().get(end.saturating_sub(1)..=end) == Some(b"\r\n"));
        let read = table.get(start..end).unwrap_or("");
        let text = read.trim_start_matches(['\r', '\n']);
        // It also passes over empty lines in silence.
        number += 1 + read[..read.len() - text.len()].matches('\n').count();
        start = end;
        Some(Record { number, cells, text })
    })
}
