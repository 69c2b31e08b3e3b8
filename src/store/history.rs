//! The history file: one line a finished run.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::file::{
    At, FileError, MEGABYTE, is_newer, is_padding, json_line, open_lock, read_bytes, text_of,
    write_whole,
};
use crate::engine::{Record, count};

const LARGEST: u64 = 1024 * MEGABYTE;
const WORTH_THREADS: usize = 2 << 20;

/// The records, and a word about any lines that were passed over.
pub fn read(path: &Path) -> Result<(Vec<Record>, Option<FileError>), FileError> {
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
        passed_over.map(|what| FileError::at(path, format!("{what}; the file is left as it is"))),
    ))
}

/// Returns the records, and the numbers of garbled and of newer lines.
pub fn parse(bytes: &[u8]) -> (Vec<Record>, usize, usize) {
    let garbled = AtomicUsize::new(0);
    let newer = AtomicUsize::new(0);
    let record = |line: &str| {
        let line = line.trim_matches(is_padding);
        let fault = match serde_json::from_str::<Record>(line) {
            Ok(record) if record.format <= Record::FORMAT => {
                return Some(record);
            }
            _ if line.is_empty() => return None,
            _ if is_newer(line.as_bytes(), Record::FORMAT) => &newer,
            _ => &garbled,
        };
        fault.fetch_add(1, Ordering::Relaxed);
        None
    };
    let text = text_of(bytes);
    let mut records: Vec<_> = if text.len() < WORTH_THREADS {
        text.lines().filter_map(record).collect()
    } else {
        text.par_lines().filter_map(record).collect()
    };
    let mut seen = FxHashSet::default();
    records.retain(|record| seen.insert(record.id));
    (records, garbled.into_inner(), newer.into_inner())
}

/// Writes the history anew if it is missing or empty.
pub fn rebuild(path: &Path, records: impl FnOnce() -> Vec<Record>) -> Result<(), FileError> {
    let is_lost = || !path.metadata().is_ok_and(|file| file.len() > 0);
    let records = if is_lost() { records() } else { Vec::new() };
    if records.is_empty() {
        return Ok(());
    }
    let lock = open_lock(&path.with_extension("lock")).at(path)?;
    lock.lock().at(path)?;
    let lines: Vec<_> = records.iter().flat_map(json_line).collect();
    // Another copy may have been first.
    if is_lost() { write_whole(path, &text_of(&lines)) } else { Ok(()) }
}

/// Adds a line without reading the others. Returns the file, to be synced.
pub fn append(path: &Path, record: &Record) -> io::Result<File> {
    let lock = open_lock(&path.with_extension("lock"))?;
    lock.lock()?;
    let mut file = File::options().create(true).read(true).append(true).open(path)?;
    let mut last = [b'\n'];
    let length = file.metadata()?.len();
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    // A torn line must not swallow this one.
    let separator: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
    // A full disk must not leave half a line for each attempt.
    file.write_all(&[separator, &json_line(record)].concat())
        .inspect_err(|_| drop(file.set_len(length)))?;
    Ok(file)
}
