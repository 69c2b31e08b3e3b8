//! Reading one CSV table as a spreadsheet saves it, and saying what is wrong with it and where.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::engine::text::{Word, clean, excerpt, joined, same_word};

/// One thing that is wrong with a table, and where it is.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(String);

impl Fault {
    pub fn in_file(file: &str, why: impl Display) -> Self {
        Self(format!("{file}: {why}"))
    }

    pub(super) fn in_row(file: &str, row: usize, why: &str) -> Self {
        Self(format!("{file}, row {row}: {why}"))
    }
}

/// All that is wrong with some tables, one fault a line.
#[derive(Debug, Clone, Default, PartialEq, Eq, thiserror::Error)]
pub struct Faults(pub(super) Vec<Fault>);

impl Faults {
    /// Notes the faults of one table, so that the others can still be read.
    pub fn keep<T>(&mut self, read: Result<T, Self>) -> Option<T> {
        match read {
            Ok(value) => Some(value),
            Err(faults) => {
                self.0.extend(faults.0);
                None
            }
        }
    }

    /// Notes a fault unless the condition holds.
    pub fn unless(&mut self, holds: bool, file: &str, why: impl Display) {
        if !holds {
            self.0.push(Fault::in_file(file, why));
        }
    }

    /// Returns the faults if any were noted, and otherwise the value.
    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() { Ok(value) } else { Err(self) }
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

/// The characters that may separate cells, in the order in which they are tried.
pub const DELIMITERS: [u8; 3] = *b",;\t";

/// A row as the CSV reader found it, before its cells are matched to columns.
pub struct CsvRow<'a> {
    /// Counted as a spreadsheet does: an empty line is a row, and a cell may span lines.
    pub number: usize,
    pub cells: csv::StringRecord,
    /// The row as it is written.
    pub text: &'a str,
}

impl CsvRow<'_> {
    /// How many of these columns it names.
    pub fn count_named(&self, columns: &[&str]) -> usize {
        columns
            .iter()
            .filter(|column| self.cells.iter().any(|cell| same_word(cell, column)))
            .count()
    }
}

/// Splits a table into numbered rows. It stops at the first that the reader cannot parse.
pub fn csv_rows(table: &str, delimiter: u8) -> impl Iterator<Item = CsvRow<'_>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let mut reader = builder.from_reader(table.as_bytes()).into_records();
    let (mut start, mut number) = (0, 0);
    std::iter::from_fn(move || {
        let cells = reader.next()?.ok()?;
        let mut end = reader.reader().position().byte() as usize;
        // The reader stops in the middle of a CRLF.
        if table.as_bytes().get(end.saturating_sub(1)..=end) == Some(b"\r\n") {
            end += 1;
        }
        let read = table.get(start..end).unwrap_or("");
        let text = read.trim_start_matches(['\r', '\n']);
        // The reader skips empty lines, but a spreadsheet counts them.
        number += 1 + read[..read.len() - text.len()].matches('\n').count();
        start = end;
        Some(CsvRow { number, cells, text })
    })
}

const MOST_ROWS: usize = 1000;
const LONGEST_TEXT: usize = 300;

/// The rows under the header, which is the first row that names every required column.
pub fn rows<'a>(
    file: &'a str,
    text: &str,
    required: &[&str],
    columns: &'a [&'a str],
) -> Result<Vec<Row<'a>>, Fault> {
    let (header, csv_rows) = DELIMITERS
        .into_iter()
        .find_map(|delimiter| {
            let mut csv_rows = csv_rows(text, delimiter);
            let header =
                csv_rows.find(|csv_row| csv_row.count_named(required) == required.len())?.cells;
            Some((header, csv_rows))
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
    let mut rows = Vec::new();
    for CsvRow { number, cells: written, .. } in csv_rows {
        if written.iter().all(str::is_empty) {
            continue;
        }
        if rows.len() == MOST_ROWS {
            return Err(Fault::in_file(file, format!("a table has at most {MOST_ROWS} rows")));
        }
        // An unquoted comma would shift every later cell into the wrong column.
        if written.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
            let why = "it has more cells than the header; put quotes round a cell with a comma";
            return Err(Fault::in_row(file, number, why));
        }
        let cell_at = |place: Option<usize>| place.and_then(|at| written.get(at)).unwrap_or("");
        let cells = places.iter().map(|&place| normalised(cell_at(place))).collect();
        rows.push(Row { file, columns, number, cells });
    }
    Ok(rows)
}

/// Gives spaces and accents one form, so that cells which look the same compare equal.
fn normalised(cell: &str) -> String {
    clean(&joined(cell.split_whitespace(), " ")).nfc().collect()
}

/// A table with the columns `name` and `value`.
pub struct NamedNumbers<'a> {
    file: &'a str,
    rows: Vec<Row<'a>>,
}

impl<'a> NamedNumbers<'a> {
    pub fn read(file: &'a str, text: &str) -> Result<Self, Fault> {
        const COLUMNS: &[&str] = &["name", "value"];
        Ok(Self { file, rows: rows(file, text, COLUMNS, COLUMNS)? })
    }

    /// Reads a number that older tables lack. `absent` must give their behaviour.
    pub fn get_or(
        &self,
        name: &str,
        range: RangeInclusive<i32>,
        absent: i32,
    ) -> Result<i32, Fault> {
        if self.has(name) { self.get(name, range) } else { Ok(absent) }
    }

    pub fn has(&self, name: &str) -> bool {
        self.rows.iter().any(|row| same_word(row.cell("name"), name))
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

/// A row whose cells are read by column name. Each fault names the file, row and column.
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

    /// Reads a unique id, by which moves and other tables name this row, and adds it to `earlier`.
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

    /// Reads an id, and returns its index in `ids`.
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

/// Every whole number that a cell could mean. Spreadsheets write `12`, `12,00`, `1.2E+01` and
/// `12 000`, and `1,000` is a thousand in some countries and one in others.
fn readings(text: &str) -> Vec<i64> {
    let mut found = Vec::new();
    for (point, grouping) in [('.', ','), (',', '.')] {
        if let Some(number) = read_number(text, point, grouping)
            && !found.contains(&number)
        {
            found.push(number);
        }
    }
    found
}

fn read_number(text: &str, point: char, grouping: char) -> Option<i64> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once(point).unwrap_or((digits, ""));
    let groups: Vec<_> = whole.split([grouping, ' ', '\'']).collect();
    let (first, later) = groups.split_first()?;
    let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let is_in_thousands = leads && later.iter().all(|group| group.len() == 3);
    if !later.is_empty() && !is_in_thousands {
        return None;
    }
    let fraction = fraction.trim_end_matches('0');
    // A fraction that the exponent does not use up is not whole.
    let decimals = u32::try_from(fraction.len()).ok()?;
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(decimals)?;
    let significand: i64 = (groups.concat() + fraction).parse().ok()?;
    significand.checked_mul(10_i64.checked_pow(zeros)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_has_its_meanings() {
        let spellings: [(&str, &[i64]); 14] = [
            ("12", &[12]),
            ("12.0", &[12]),
            ("12,00", &[12]),
            ("1.2E+01", &[12]),
            ("1 200", &[1200]),
            ("1,200", &[1200]),
            ("1.200,00", &[1200]),
            ("0,000", &[0]),
            ("1,000", &[1000, 1]),
            ("1,5", &[]),
            ("1 2", &[]),
            ("1e99", &[]),
            ("NaN", &[]),
            ("", &[]),
        ];
        for (text, meanings) in spellings {
            assert_eq!(readings(text), meanings, "{text}");
        }
    }
}
