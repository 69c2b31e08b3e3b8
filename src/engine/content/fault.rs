//! What is wrong with a table, and where.

use std::fmt::{self, Display};

use crate::engine::text::joined;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(pub(super) String);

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
