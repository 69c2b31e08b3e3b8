//! Which try at a daily deal is the first. An empty file marks each date that has had one.

use std::fs::File;
use std::io::ErrorKind;

use jiff::civil::Date;

use super::file::{At, FileError, make_parent};
use super::folder::Folder;

/// Whether this call made the mark. Of all copies of the program, only one can.
pub fn mark(folder: &Folder, date: Date) -> Result<bool, FileError> {
    let path = folder.path(&format!("daily/{date}"))?;
    make_parent(&path).at(&path)?;
    match File::create_new(&path) {
        Err(why) if why.kind() == ErrorKind::AlreadyExists => Ok(false),
        made => made.map(|_| true).at(&path),
    }
}
