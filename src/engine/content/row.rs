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

/// The rows under the header, which is the first row that names every required column.
pub fn rows<'a>(
    file: &'a str,
    text: &str,
    required: &[&str],
    columns: &'a [&'a str],
) -> Result<Vec<Row<'a>>, Fault> {
    let (header, records) = DELIMITERS
        .into_iter()
        .find_map(|delimiter| {
            let mut records = records(text, delimiter);
            let header = records.find(|record| record.names(required) == required.len())?.cells;
            Some((header, records))
        })
        .ok_or_else(|| {
            Fault::in_file(file, format!("no row names the columns {}", required.join(", ")))
        })?;

    let place = |column: &&str| {
        let mut found = header.iter().enumerate().filter(|(_, cell)| same_word(cell, column));
        match (found.next(), found.next()) {
            (first, None) => Ok(first.map(|(at, _)| at)),
            (_, Some(_)) => Err(Fault::in_file(file, format!("two columns are named `{column}`"))),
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
        let cells =
            places.iter().map(|&at| tidy(at.and_then(|at| record.get(at)).unwrap_or(""))).collect();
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
        const COLUMNS: &[&str] = &["name", "value"];
        Ok(Self { file, rows: rows(file, text, COLUMNS, COLUMNS)? })
    }

    /// For a number that older tables lack. `absent` is what gives their behaviour.
    pub fn get_or(
        &self,
        name: &str,
        range: RangeInclusive<i32>,
        absent: i32,
    ) -> Result<i32, Fault> {
        let is_named = self.rows.iter().any(|row| same_word(row.cell("name"), name));
        if is_named { self.get(name, range) } else { Ok(absent) }
    }

    pub fn is_on(&self, name: &str) -> Result<bool, Fault> {
        Ok(self.get_or(name, 0..=1, 0)? == 1)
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

    pub fn number_or(
        &self,
        column: &str,
        range: RangeInclusive<i32>,
        empty: i32,
    ) -> Result<i32, Fault> {
        if self.cell(column).is_empty() { Ok(empty) } else { self.number(column, range) }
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
