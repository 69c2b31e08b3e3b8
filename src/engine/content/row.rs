//! Finding a table's rows, and reading their cells.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::fault::Fault;
use super::number::readings;
use super::record::{DELIMITERS, Record, records};
use crate::engine::text::{Word, clean, excerpt, joined, same_word};

const MOST_ROWS: usize = 1000;
const LONGEST_TEXT: usize = 300;

/// The rows under the header, which is the first row that names every column.
pub fn rows<'a>(file: &'a str, text: &str, columns: &'a [&'a str]) -> Result<Vec<Row<'a>>, Fault> {
    let (header, records) = DELIMITERS
        .into_iter()
        .find_map(|delimiter| {
            let mut records = records(text, delimiter);
            let header = records.find(|record| record.names(columns) == columns.len())?.cells;
            Some((header, records))
        })
        .ok_or_else(|| {
            Fault::in_file(file, format!("no row names the columns {}", columns.join(", ")))
        })?;

    let place = |column: &&str| {
        let mut found = header.iter().enumerate().filter(|(_, cell)| same_word(cell, column));
        match (found.next(), found.next()) {
            (Some((at, _)), None) => Ok(at),
            _ => Err(Fault::in_file(file, format!("two columns are named `{column}`"))),
        }
    };
    let places = columns.iter().map(place).collect::<Result<Vec<_>, _>>()?;
    let row = |(count, Record { number, cells: record, .. })| {
        if count == MOST_ROWS {
            return Err(Fault::in_file(file, format!("a table has at most {MOST_ROWS} rows")));
        }
        // An unquoted comma would shift every later cell into the wrong column.
        if record.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
            let why = "it has more cells than the header; put quotes round a cell with a comma";
            return Err(Fault::in_row(file, number, why));
        }
        let cells = places.iter().map(|&at| tidy(record.get(at).unwrap_or(""))).collect();
        Ok(Row { file, columns, number, cells })
    };
    records
        .filter(|record| record.cells.iter().any(|cell| !cell.is_empty()))
        .enumerate()
        .map(row)
        .collect()
}

/// Cells that look the same then are the same, however their spaces and accents were typed.
fn tidy(cell: &str) -> String {
    clean(&joined(cell.split_whitespace(), " ")).nfc().collect()
}

pub struct NamedNumbers<'a> {
    file: &'a str,
    rows: Vec<Row<'a>>,
}

impl<'a> NamedNumbers<'a> {
    pub fn read(file: &'a str, text: &str) -> Result<Self, Fault> {
        Ok(Self { file, rows: rows(file, text, &["name", "value"])? })
    }

    pub fn get(&self, name: &str, range: RangeInclusive<i32>) -> Result<i32, Fault> {
        let mut named = self.rows.iter().filter(|row| same_word(row.cell("name"), name));
        match (named.next(), named.next()) {
            (Some(row), None) => row.number("value", range),
            (_, Some(again)) => Err(again.fault("name", format!("`{name}` is given twice"))),
            (None, None) => Err(Fault::in_file(self.file, format!("no row is named `{name}`"))),
        }
    }
}

pub struct Row<'a> {
    file: &'a str,
    columns: &'a [&'a str],
    number: usize,
    cells: Vec<String>,
}

impl Row<'_> {
    pub fn fault(&self, column: &str, why: impl Display) -> Fault {
        Fault(format!("{}, row {}, field `{column}`: {why}", self.file, self.number))
    }

    pub fn cell(&self, column: &str) -> &str {
        let at = self.columns.iter().position(|&known| known == column);
        at.and_then(|at| self.cells.get(at)).map_or("", String::as_str)
    }

    pub fn text(&self, column: &str) -> Result<String, Fault> {
        match self.cell(column) {
            "" => Err(self.fault(column, "it is empty")),
            text if text.chars().count() > LONGEST_TEXT => {
                Err(self.fault(column, format!("it is over {LONGEST_TEXT} characters long")))
            }
            text => Ok(text.to_owned()),
        }
    }

    /// A word that moves and other tables can name, and that no earlier row has.
    pub fn id(&self, column: &str, earlier: &mut Vec<String>) -> Result<String, Fault> {
        let id = self.text(column)?.to_lowercase();
        if !id.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') {
            return Err(self.fault(column, "an id is one word of letters, digits, - and _"));
        }
        if earlier.contains(&id) {
            return Err(self.fault(column, format!("an earlier row has the id `{id}` too")));
        }
        earlier.push(id.clone());
        Ok(id)
    }

    /// The place among `ids` of the one that this cell names.
    pub fn reference(&self, column: &str, ids: &[String]) -> Result<usize, Fault> {
        let id = self.cell(column).to_lowercase();
        ids.iter()
            .position(|known| *known == id)
            .ok_or_else(|| self.fault(column, format!("nothing has the id `{}`", excerpt(&id))))
    }

    pub fn flag(&self, column: &str) -> Result<bool, Fault> {
        match self.cell(column).to_lowercase().as_str() {
            "yes" | "y" | "true" | "1" | "x" => Ok(true),
            "no" | "n" | "false" | "0" | "" => Ok(false),
            other => Err(self.fault(column, format!("`{}` is neither yes nor no", excerpt(other)))),
        }
    }

    pub fn word<T: Word>(&self, column: &str) -> Result<T, Fault> {
        T::read(self.cell(column)).map_err(|why| self.fault(column, why))
    }

    pub fn parse<T: FromStr<Err: Display>>(&self, column: &str) -> Result<T, Fault> {
        self.cell(column).parse().map_err(|why| self.fault(column, why))
    }

    pub fn number<T>(&self, column: &str, range: RangeInclusive<T>) -> Result<T, Fault>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let cell = excerpt(self.cell(column));
        let low = range.start();
        let high = range.end();
        let why = match readings(self.cell(column))[..] {
            [only] if let Some(number) = T::try_from(only).ok().filter(|it| range.contains(it)) => {
                return Ok(number);
            }
            [one, other] => {
                format!("`{cell}` could mean {one} or {other}; write it in plain digits")
            }
            _ => format!("`{cell}` is not a whole number from {low} to {high}"),
        };
        Err(self.fault(column, why))
    }
}
