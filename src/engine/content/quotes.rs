//! Quotes that are never closed, which the CSV reader lets run on over later rows.

use super::Content;
use super::table::{DELIMITERS, Fault, Faults, csv_rows};

impl Content {
    /// Refuses a quote that swallows rows, and returns warnings about other doubtful ones. Reading
    /// a table does not check this, because a run that began with such a table must play on.
    pub fn check_quotes(&self, built_in: &Self) -> Result<Vec<Fault>, Faults> {
        let (mut faults, mut warnings) = (Faults::default(), Vec::new());
        for (file, table) in self.files() {
            let header = built_in.text(file)?.lines().next().unwrap_or("");
            let columns: Vec<_> = header.split(',').collect();
            let (delimiter, first) = find_header(table, &columns);
            let mark = char::from(delimiter);
            for row in csv_rows(table, delimiter).filter(|row| row.number >= first) {
                let fault = |why| Fault::in_row(file, row.number, why);
                let holds_row = |cell: &str, marks: usize| {
                    let is_row = |line: &str| {
                        line.matches(mark).count() >= marks && line.contains(char::is_alphanumeric)
                    };
                    cell.lines().skip(1).any(is_row)
                };
                match unclosed(row.text, mark) {
                    Some(cell) if holds_row(cell, 1) => {
                        faults.0.push(fault("a quote is not closed, so it swallows the next row"));
                    }
                    Some(_) => warnings.push(fault("a quote is not closed")),
                    // A stray quote at the end of a later cell closes it as if that were meant.
                    None if row.cells.iter().any(|cell| holds_row(cell, columns.len() - 1)) => {
                        warnings.push(fault("a cell seems to hold a row; is a quote not closed?"));
                    }
                    None => {}
                }
            }
        }
        faults.or(warnings)
    }
}

/// The delimiter and the number of the first row that names the most columns.
fn find_header(table: &str, columns: &[&str]) -> (u8, usize) {
    let rows = DELIMITERS.into_iter().flat_map(|it| csv_rows(table, it).map(move |row| (it, row)));
    let best = rows.min_by_key(|(_, row)| columns.len() - row.count_named(columns));
    best.map_or((b',', 1), |(delimiter, row)| (delimiter, row.number))
}

/// What follows a quote that runs to the end of the table, or into the quotes of a later line.
fn unclosed(mut row: &str, delimiter: char) -> Option<&str> {
    loop {
        if let Some(cell) = row.strip_prefix('"') {
            let mut quotes = cell.match_indices('"').map(|(at, _)| at).peekable();
            let end = loop {
                let Some(at) = quotes.next() else { return Some(cell) };
                // A doubled quote is part of the text.
                if quotes.next_if_eq(&(at + 1)).is_none() {
                    break at;
                }
            };
            row = cell[end + 1..].trim_start_matches(' ');
            let ends_cell = row.is_empty() || row.starts_with([delimiter, '\r', '\n']);
            if !ends_cell && cell[..end].contains('\n') {
                return Some(&cell[..end]);
            }
        }
        row = row.split_once(delimiter)?.1;
    }
}
