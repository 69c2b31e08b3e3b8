//! The finished runs. Their journals in `finished/` are the record. `history.jsonl` has a line for
//! each, so that the journals need not all be opened, and a line outlasts a journal that is deleted.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::file::{
    At, FileError, MEGABYTE, is_newer, is_padding, json_line, read_bytes, text_of, write_whole,
};
use super::folder::{Folder, HISTORY_FILE, journal_names};
use super::{journal, lock};
use crate::engine::{Entry, Record, Run, RunId, count, merge_records};
use crate::games::run::GameRun;
use crate::rules::Dungeon;

const LARGEST: u64 = 1024 * MEGABYTE;
/// In bytes.
const WORTH_THREADS: usize = 2 << 20;

/// The journals in `finished/`.
pub struct Archive<'a> {
    folder: &'a Folder,
    /// Those that are named by their id.
    named: FxHashSet<RunId>,
    /// Those under any other name, as a sync tool's conflicted copies are, and their namesakes.
    copies: Vec<(Record, PathBuf)>,
}

/// A line of the history file.
enum HistoryLine {
    Run(Record),
    Garbled,
    Newer,
}

impl<'a> Archive<'a> {
    pub fn list(folder: &'a Folder) -> Self {
        let mut archive = Self { folder, named: FxHashSet::default(), copies: Vec::new() };
        let Ok(finished) = folder.path("finished") else { return archive };
        for name in journal_names(&finished) {
            if let Some(id) = id_in(&name) {
                archive.named.insert(id);
            } else if let Some(record) = final_record(&finished.join(&name)) {
                if let Ok(path) = folder.finished(record.id) {
                    archive.copies.extend(final_record(&path).map(|namesake| (namesake, path)));
                }
                archive.copies.push((record, finished.join(name)));
            }
        }
        archive
    }

    /// Every finished run, oldest first, and a word about any line that was passed over.
    pub fn history(&self) -> Result<(Vec<Record>, Option<FileError>), FileError> {
        let path = self.folder.path(HISTORY_FILE)?;
        let (bytes, mut warning) = match read_bytes(&path, LARGEST) {
            Ok(bytes) => (bytes, None),
            Err(why) if why.kind() == io::ErrorKind::NotFound => (Vec::new(), None),
            Err(why) => (Vec::new(), Some(FileError::at(&path, why))),
        };
        let (mut records, garbled, newer) = parse(&bytes);

        let listed: FxHashSet<RunId> = records.iter().map(|record| record.id).collect();
        let unlisted =
            self.named.difference(&listed).filter_map(|&id| self.folder.finished(id).ok());
        let mut found = Vec::new();
        let mut cut_short = Vec::new();
        for path in unlisted {
            match final_record(&path) {
                Some(record) => found.push(record),
                None => cut_short.extend(self.result_so_far(&path)),
            }
        }
        // If the journals make up for the garbled lines, nothing is lost and the lines can go.
        let is_made_up = (1..=found.len()).contains(&garbled);
        found.sort_by_key(|record| record.date);
        self.add_lines(&path, &bytes, is_made_up, &found).ok();
        let garbled = if is_made_up { 0 } else { garbled };
        warning = warning.or_else(|| passed_over(&path, garbled, newer));

        records.append(&mut found);
        records.extend(self.copies.iter().map(|(record, _)| record.clone()));
        records.extend(self.in_other_histories());
        cut_short.retain(|short| records.iter().all(|record| record.id != short.id));
        records.append(&mut cut_short);
        Ok((merge_records(records), warning))
    }

    pub fn has_journal(&self, record: &Record) -> bool {
        self.named.contains(&record.id) || self.copy_of(record).is_some()
    }

    /// The run, and a word about any damage to its file.
    pub fn replay(&self, record: &Record) -> Result<(GameRun, Option<FileError>), FileError> {
        let path = self.path_of(record)?;
        let mut loaded = self.folder.load(&path).at(&path)?;
        loaded.run.forget_undone();
        Ok((loaded.run, loaded.damage.map(FileError)))
    }

    /// A whole game of Scoundrel, for work that the player did not ask for. Nothing is reported.
    pub fn scoundrel_run(&self, record: &Record) -> Option<Run<Dungeon>> {
        match self.replay(record) {
            Ok((GameRun::Scoundrel(run), _)) if run.moves().len() == record.moves => Some(run),
            _ => None,
        }
    }

    fn path_of(&self, record: &Record) -> Result<PathBuf, FileError> {
        match self.copy_of(record) {
            Some(path) => Ok(path.to_owned()),
            None => self.folder.finished(record.id),
        }
    }

    fn copy_of(&self, record: &Record) -> Option<&Path> {
        let is_it = |copy: &Record| copy.is_same_result(record) || copy.result_id() == record.id;
        self.copies.iter().find(|(copy, _)| is_it(copy)).map(|(_, path)| path.as_path())
    }

    /// For a journal that has lost its last line, or is still being copied here.
    fn result_so_far(&self, path: &Path) -> Option<Record> {
        let run = self.folder.load(path).ok()?.run;
        Some(run.record(run.header().started))
    }

    /// A sync tool leaves the other machine's history beside this one's, under a longer name.
    fn in_other_histories(&self) -> Vec<Record> {
        let Ok(root) = self.folder.path("") else { return Vec::new() };
        let names =
            journal_names(&root).filter(|name| name.starts_with("history") && name != HISTORY_FILE);
        names
            .filter_map(|name| read_bytes(&root.join(name), LARGEST).ok())
            .flat_map(|bytes| parse(&bytes).0)
            .collect()
    }

    /// Lists the journals that were found, which spares the next reading that search. If garbled lines
    /// are dropped, the original is kept.
    fn add_lines(
        &self,
        path: &Path,
        old: &[u8],
        drops_garbled: bool,
        found: &[Record],
    ) -> Result<(), FileError> {
        if found.is_empty() {
            return Ok(());
        }
        let _lock = lock::wait_for(path);
        // Another window has written since the file was read, and may have added the same.
        if path.metadata().map_or(0, |file| file.len()) != old.len() as u64 {
            return Ok(());
        }
        let new: Vec<u8> = found.iter().flat_map(json_line).collect();
        if !drops_garbled {
            return append_bytes(path, &new).map(drop).at(path);
        }
        self.folder.keep_damaged(path)?;
        let mut text = String::new();
        for line in text_of(old).lines() {
            if matches!(read_line(line), Some(HistoryLine::Run(_) | HistoryLine::Newer)) {
                text.extend([line, "\n"]);
            }
        }
        write_whole(path, &(text + &text_of(&new)))
    }
}

/// The id that a journal is named by, if its name is nothing else.
pub fn id_in(name: &str) -> Option<RunId> {
    let stem = name.strip_suffix(".jsonl")?;
    let is_id =
        stem.len() == 16 && stem.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
    if is_id { stem.parse().ok() } else { None }
}

/// The record at the end of a journal.
pub fn final_record(path: &Path) -> Option<Record> {
    match journal::peek(path) {
        Ok((save, Some(Entry::End(record)))) if record.id == save.header.id => Some(*record),
        _ => None,
    }
}

/// Returns the records, and the numbers of garbled and of newer lines.
fn parse(bytes: &[u8]) -> (Vec<Record>, usize, usize) {
    let text = text_of(bytes);
    let lines: Vec<_> = if text.len() < WORTH_THREADS {
        text.lines().filter_map(read_line).collect()
    } else {
        text.par_lines().filter_map(read_line).collect()
    };
    let garbled = lines.iter().filter(|line| matches!(line, HistoryLine::Garbled)).count();
    let newer = lines.iter().filter(|line| matches!(line, HistoryLine::Newer)).count();
    let records = lines.into_iter().filter_map(|line| match line {
        HistoryLine::Run(record) => Some(record),
        HistoryLine::Garbled | HistoryLine::Newer => None,
    });
    (records.collect(), garbled, newer)
}

/// An empty line is nothing.
fn read_line(line: &str) -> Option<HistoryLine> {
    let line = line.trim_matches(is_padding);
    match serde_json::from_str::<Record>(line) {
        Ok(record) if record.format <= Record::FORMAT => Some(HistoryLine::Run(record)),
        _ if line.is_empty() => None,
        _ if is_newer(line.as_bytes(), Record::FORMAT) => Some(HistoryLine::Newer),
        _ => Some(HistoryLine::Garbled),
    }
}

fn passed_over(path: &Path, garbled: usize, newer: usize) -> Option<FileError> {
    let mut faults = Vec::new();
    if garbled > 0 {
        faults.push(format!("{} could not be read", count(garbled, "line")));
    }
    if newer > 0 {
        faults.push(format!("{} came from a newer version", count(newer, "line")));
    }
    if faults.is_empty() {
        return None;
    }
    Some(FileError::at(path, format!("{}; the file is left as it is", faults.join(", and "))))
}

/// Adds a line without reading the others. Returns the file, to be synced.
pub fn append(path: &Path, record: &Record) -> io::Result<File> {
    let _lock = lock::wait_for(path);
    append_bytes(path, &json_line(record))
}

fn append_bytes(path: &Path, lines: &[u8]) -> io::Result<File> {
    let mut file = File::options().create(true).read(true).append(true).open(path)?;
    let mut last = [b'\n'];
    let length = file.metadata()?.len();
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    // A torn line must not swallow the next.
    let separator: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
    if let Err(why) = file.write_all(&[separator, lines].concat()) {
        // A full disk must not leave half a line for each attempt.
        file.set_len(length).ok();
        return Err(why);
    }
    Ok(file)
}
