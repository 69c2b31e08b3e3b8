//! The history file: one line a finished run.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::file::{At, MEGABYTE, Trouble, is_newer, json_line, open_lock, read_bytes};
use crate::rules::record::Record;
use crate::rules::text::count;

const LARGEST: u64 = 1024 * MEGABYTE;

/// The records, and a word about any lines that were passed over.
pub fn read(path: &Path) -> Result<(Vec<Record>, Option<Trouble>), Trouble> {
    let bytes = match read_bytes(path, LARGEST) {
        Err(why) if why.kind() == io::ErrorKind::NotFound => Vec::new(),
        other => other.at(path)?,
    };
    let (records, garbled, newer) = parse(&bytes);
    let passed_over = [(garbled, "could not be read"), (newer, "came from a newer version")]
        .into_iter()
        .filter(|&(lines, _)| lines > 0)
        .map(|(lines, why)| format!("{} {why}", count(lines, "line")))
        .reduce(|a, b| format!("{a}, and {b}"));
    Ok((
        records,
        passed_over.map(|what| Trouble::at(path, format!("{what}; the file is left as it is"))),
    ))
}

/// Returns the records, and the numbers of garbled and of newer lines.
pub fn parse(bytes: &[u8]) -> (Vec<Record>, usize, usize) {
    let (mut records, mut garbled, mut newer) = (Vec::new(), 0, 0);
    let mut seen = HashSet::new();
    for line in String::from_utf8_lossy(bytes).lines().filter(|line| !line.trim().is_empty()) {
        match serde_json::from_str::<Record>(line) {
            Ok(record) if record.format <= Record::FORMAT => {
                records.extend(seen.insert(record.id).then_some(record))
            }
            _ if is_newer(line.as_bytes(), Record::FORMAT) => newer += 1,
            _ => garbled += 1,
        }
    }
    (records, garbled, newer)
}

/// Adds a line without reading the others. Returns the file, to be synced.
pub fn append(path: &Path, record: &Record) -> io::Result<File> {
    let lock = open_lock(&path.with_extension("lock"))?;
    lock.lock()?;
    let mut file = File::options().create(true).read(true).append(true).open(path)?;
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    // A torn line must not swallow this one.
    let mend: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
    file.write_all(&[mend, &json_line(record)].concat())?;
    Ok(file)
}
