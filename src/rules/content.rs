//! Content tables: the CSV files that say which things a game has.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::text::{clean, excerpt, joined, same_word};

const MOST_ROWS: usize = 1000;
const LONGEST_TEXT: usize = 300;

/// The text of a run's tables, by file name. A run keeps its own, so no edit can change it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Content(BTreeMap<String, String>);

impl Content {
    pub fn of(files: &[(&str, &str)]) -> Self {
        Self(files.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect())
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, text)| (name.as_str(), text.as_str()))
    }

    /// The name under which these tables are stored, unless there are none.
    pub fn hash(&self) -> Option<String> {
        let mut hasher = Sha256::new();
        for part in self.files().flat_map(|(name, text)| [name, text]) {
            hasher.update((part.len() as u64).to_le_bytes());
            hasher.update(part);
        }
        let digits = hasher.finalize().into_iter().take(8).map(|byte| format!("{byte:02x}"));
        (!self.0.is_empty()).then(|| digits.collect())
    }

    /// Reads each row of a table with `read`, and gathers the faults of all of them.
    pub fn table<T>(
        &self,
        file: &str,
        columns: &[&str],
        mut read: impl FnMut(&Row) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Faults> {
        let text = self.0.get(file).ok_or_else(|| Fault::in_file(file, "the table is missing"))?;
        let (mut things, mut faults) = (Vec::new(), Vec::new());
        for row in rows(file, text, columns)? {
            match read(&row) {
                Ok(thing) => things.push(thing),
                Err(fault) => faults.push(fault),
            }
        }
        if faults.is_empty() { Ok(things) } else { Err(Faults(faults)) }
    }
}

/// The rows under the header, which is the first row that names every column.
fn rows<'a>(file: &'a str, text: &str, columns: &'a [&'a str]) -> Result<Vec<Row<'a>>, Fault> {
    for delimiter in [b',', b';', b'\t'] {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .trim(csv::Trim::All)
            .from_reader(text.as_bytes());
        let mut records = reader.records().flatten();
        let Some(places) = records.find_map(|record| {
            let place = |column: &&str| record.iter().position(|cell| same_word(cell, column));
            columns.iter().map(place).collect::<Option<Vec<_>>>()
        }) else {
            continue;
        };
        let rows: Vec<_> = records
            .filter(|record| record.iter().any(|cell| !cell.is_empty()))
            .take(MOST_ROWS + 1)
            .map(|record| Row {
                file,
                columns,
                line: record.position().map_or(0, csv::Position::line),
                cells: places.iter().map(|&at| clean(record.get(at).unwrap_or(""))).collect(),
            })
            .collect();
        if rows.len() > MOST_ROWS {
            return Err(Fault::in_file(file, format!("a table has at most {MOST_ROWS} rows")));
        }
        return Ok(rows);
    }
    Err(Fault::in_file(file, format!("no row names the columns {}", columns.join(", "))))
}

pub struct Row<'a> {
    file: &'a str,
    columns: &'a [&'a str],
    line: u64,
    cells: Vec<String>,
}

impl Row<'_> {
    pub fn fault(&self, column: &str, why: impl Display) -> Fault {
        Fault(format!("{}, row {}, field `{column}`: {why}", self.file, self.line))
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

    pub fn parse<T: FromStr<Err: Display>>(&self, column: &str) -> Result<T, Fault> {
        self.cell(column).parse().map_err(|why| self.fault(column, why))
    }

    pub fn number<T>(&self, column: &str, range: RangeInclusive<T>) -> Result<T, Fault>
    where
        T: FromStr + PartialOrd + Display,
    {
        let cell = self.cell(column);
        cell.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (cell, low, high) = (excerpt(cell), range.start(), range.end());
            self.fault(column, format!("`{cell}` is not a whole number from {low} to {high}"))
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault(String);

impl Fault {
    pub fn in_file(file: &str, why: impl Display) -> Self {
        Self(format!("{file}: {why}"))
    }
}

/// All that is wrong with some tables, one fault a line.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct Faults(Vec<Fault>);

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

impl Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.0.iter().map(|fault| &fault.0), "\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<(String, u8)>, String> {
        Content::of(&[("t.csv", text)])
            .table("t.csv", &["name", "size"], |row| {
                Ok((row.text("name")?, row.number("size", 1..=9)?))
            })
            .map_err(|faults| faults.to_string())
    }

    #[test]
    fn a_table_is_read_as_a_spreadsheet_saves_it() {
        let saved = "My table;\r\n;\r\n Size ;NAME\r\n3; rat, big \r\n;\r\n";
        assert_eq!(read(saved), Ok(vec![("rat, big".into(), 3)]));
    }

    #[test]
    fn every_fault_names_its_file_row_and_field() {
        let faults = "t.csv, row 2, field `size`: `12` is not a whole number from 1 to 9\n\
                      t.csv, row 3, field `name`: it is empty";
        assert_eq!(read("name,size\nrat,12\n,1\n"), Err(faults.into()));
    }
}
