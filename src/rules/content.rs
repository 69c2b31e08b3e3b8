//! Content tables: the CSV files that say which things a game has.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::number::readings;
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

    /// These tables, each replaced by the one of its name among `others`, if there is one.
    pub fn edited(&self, others: &Self) -> Self {
        Self(
            self.0
                .iter()
                .map(|(name, text)| (name.clone(), others.0.get(name).unwrap_or(text).clone()))
                .collect(),
        )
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

    /// A table of named numbers.
    pub fn numbers<'a>(&self, file: &'a str) -> Result<Sheet<'a>, Faults> {
        Ok(Sheet { file, rows: rows(file, self.text(file)?, &["name", "value"])? })
    }

    fn text(&self, file: &str) -> Result<&str, Fault> {
        self.0
            .get(file)
            .map(String::as_str)
            .ok_or_else(|| Fault::in_file(file, "the table is missing"))
    }

    /// Reads each row of a table with `read`, and gathers the faults of all of them.
    pub fn table<T>(
        &self,
        file: &str,
        columns: &[&str],
        mut read: impl FnMut(&Row) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Faults> {
        let (mut things, mut faults) = (Vec::new(), Vec::new());
        for row in rows(file, self.text(file)?, columns)? {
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
    let (header, records) = [b',', b';', b'\t']
        .into_iter()
        .find_map(|delimiter| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
            let mut records = builder.from_reader(text.as_bytes()).into_records().flatten();
            let header = records.find(|record| {
                columns.iter().all(|column| record.iter().any(|cell| same_word(cell, column)))
            })?;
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
    let row = |(count, record): (usize, csv::StringRecord)| {
        let line = record.position().map_or(0, csv::Position::line);
        if count == MOST_ROWS {
            return Err(Fault::in_file(file, format!("a table has at most {MOST_ROWS} rows")));
        }
        // An unquoted comma would shift every later cell into the wrong column.
        if record.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
            let why = "it has more cells than the header; put quotes round a cell with a comma";
            return Err(Fault(format!("{file}, row {line}: {why}")));
        }
        let cells = places.iter().map(|&at| tidy(record.get(at).unwrap_or(""))).collect();
        Ok(Row { file, columns, line, cells })
    };
    records
        .filter(|record| record.iter().any(|cell| !cell.is_empty()))
        .enumerate()
        .map(row)
        .collect()
}

/// Cells that look the same then are the same, however their spaces and accents were typed.
fn tidy(cell: &str) -> String {
    clean(&joined(cell.split_whitespace(), " ")).nfc().collect()
}

pub struct Sheet<'a> {
    file: &'a str,
    rows: Vec<Row<'a>>,
}

impl Sheet<'_> {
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

    pub fn parse<T: FromStr<Err: Display>>(&self, column: &str) -> Result<T, Fault> {
        self.cell(column).parse().map_err(|why| self.fault(column, why))
    }

    pub fn number<T>(&self, column: &str, range: RangeInclusive<T>) -> Result<T, Fault>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let (cell, low, high) = (excerpt(self.cell(column)), range.start(), range.end());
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

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault(String);

impl Fault {
    pub fn in_file(file: &str, why: impl Display) -> Self {
        Self(format!("{file}: {why}"))
    }
}

/// All that is wrong with some tables, one fault a line.
#[derive(Debug, Clone, Default, PartialEq, Eq, thiserror::Error)]
pub struct Faults(Vec<Fault>);

impl Faults {
    /// Notes the faults of one table, so that the others can still be read.
    pub fn keep<T>(&mut self, read: Result<T, Self>) -> Option<T> {
        read.map_err(|faults| self.0.extend(faults.0)).ok()
    }

    pub fn unless(&mut self, holds: bool, file: &str, why: impl Display) {
        self.0.extend((!holds).then(|| Fault::in_file(file, why)));
    }

    pub fn or<T>(self, sound: T) -> Result<T, Self> {
        if self.0.is_empty() { Ok(sound) } else { Err(self) }
    }
}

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
        assert_eq!(read("name,size\n\"Zoe\u{308}\n II\",3"), Ok(vec![("Zoë II".into(), 3)]));
    }

    #[test]
    fn a_decimal_comma_is_read_and_a_doubtful_one_is_named() {
        assert_eq!(read("name;size\nrat;3,0"), Ok(vec![("rat".into(), 3)]));
        for (text, cause) in [
            ("name;size\nrat;3,000", "could mean 3000 or 3"),
            ("size,name\n3,0,rat", "row 2: it has more cells than the header"),
            ("name,size,Size\nrat,3,4", "two columns are named `size`"),
            (&format!("name,size\n{}", "rat,3\n".repeat(1001)), "at most 1000 rows"),
        ] {
            assert!(read(text).unwrap_err().contains(cause), "{cause}");
        }
    }

    #[test]
    fn every_fault_names_its_file_row_and_field() {
        let faults = "t.csv, row 2, field `size`: `12` is not a whole number from 1 to 9\n\
                      t.csv, row 3, field `name`: it is empty";
        assert_eq!(read("name,size\nrat,12\n,1\n"), Err(faults.into()));
    }
}
