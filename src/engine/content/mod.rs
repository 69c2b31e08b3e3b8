//! Content tables: the CSV files that say which things a game has.

#[cfg(feature = "app")]
mod quotes;
mod table;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use table::{Fault, Faults, Row};
use table::{NamedNumbers, rows};

/// The tables of these names in `config/content/`, as they were when the program was built.
macro_rules! built_in_tables {
    ($($name:literal),+) => {
        $crate::engine::Content::of(&[$((
            $name,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/config/content/", $name)),
        )),+])
    };
}
pub(crate) use built_in_tables;

/// The text of a run's tables, by file name. A run keeps its own, so no edit can change it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Content(BTreeMap<String, String>);

impl Content {
    pub fn of(files: &[(&str, &str)]) -> Self {
        Self(files.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect())
    }

    /// These tables and the others.
    pub fn with(mut self, others: Self) -> Self {
        self.0.extend(others.0);
        self
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, text)| (name.as_str(), text.as_str()))
    }

    /// These tables, each replaced by the one of its name among `others`, if there is one.
    pub fn edited(&self, others: &Self) -> Self {
        let mut files = BTreeMap::new();
        for (name, text) in &self.0 {
            files.insert(name.clone(), others.0.get(name).unwrap_or(text).clone());
        }
        Self(files)
    }

    /// The name under which these tables are stored, unless there are none.
    #[cfg(feature = "app")]
    pub fn hash(&self) -> Option<String> {
        use sha2::{Digest, Sha256};

        if self.0.is_empty() {
            return None;
        }
        let mut hasher = Sha256::new();
        for part in self.files().flat_map(|(name, text)| [name, text]) {
            hasher.update((part.len() as u64).to_le_bytes());
            hasher.update(part);
        }
        let digits = hasher.finalize().into_iter().take(8).map(|byte| format!("{byte:02x}"));
        Some(digits.collect())
    }

    /// A table of named numbers.
    pub fn numbers<'a>(&self, file: &'a str) -> Result<NamedNumbers<'a>, Faults> {
        Ok(NamedNumbers::read(file, self.text(file)?)?)
    }

    pub fn text(&self, file: &str) -> Result<&str, Fault> {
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
        read: impl FnMut(&Row) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Faults> {
        self.table_with(file, columns, &[], read)
    }

    /// As `table`, with optional columns that older tables lack. A missing column reads as empty.
    pub fn table_with<T>(
        &self,
        file: &str,
        required: &[&str],
        optional: &[&str],
        mut read: impl FnMut(&Row) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Faults> {
        let columns = [required, optional].concat();
        let mut things = Vec::new();
        let mut faults = Vec::new();
        for row in rows(file, self.text(file)?, required, &columns)? {
            match read(&row) {
                Ok(thing) => things.push(thing),
                Err(fault) => faults.push(fault),
            }
        }
        if faults.is_empty() { Ok(things) } else { Err(Faults(faults)) }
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
