//! A run that this window is playing, or has yet to save: its lock, and the writing of its journal.
//! All of the journal is kept in memory, so that a full disk or a deleted file loses nothing.

use std::fs::{self, File, TryLockError};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::file::{At, FileError, json_line, make_parent, open_lock, write_whole};
use super::folder::Folder;
use crate::engine::{Content, Entry, Header, Practice, Record, Slot};

pub struct OpenRun {
    pub header: Header,
    pub content: Arc<Content>,
    pub writer: Writer,
    pub path: PathBuf,
    /// None until it could be taken. Nothing is written without it.
    pub lock: Option<Lock>,
    /// The length of the file, if it was read without the lock.
    pub length_seen: Option<u64>,
    /// Where the damaged file is to be copied before it is replaced.
    pub copy_to: Option<PathBuf>,
    /// It is a daily deal whose date could not be marked when it began.
    pub is_unmarked: bool,
    pub is_content_stored: bool,
    /// Its record, once it is over.
    pub record: Option<Record>,
    pub is_in_history: bool,
    is_repeat: bool,
    has_end_line: bool,
}

impl OpenRun {
    pub fn new(path: PathBuf, header: Header, content: Arc<Content>, bytes: Vec<u8>) -> Self {
        Self {
            header,
            content,
            writer: Writer::new(bytes),
            path,
            lock: None,
            length_seen: None,
            copy_to: None,
            is_unmarked: false,
            is_content_stored: false,
            record: None,
            is_in_history: false,
            is_repeat: false,
            has_end_line: false,
        }
    }

    /// Writes whatever the folder lacks. Returns the file, to be synced.
    pub fn save(&mut self, folder: &Folder) -> Result<Arc<File>, FileError> {
        // Writing to a deleted file succeeds, so it must be looked for.
        if !self.path.exists() {
            self.writer.close();
            (self.lock, self.copy_to, self.is_content_stored) = (None, None, false);
        }
        self.take_lock()?;
        if let Some(place) = &self.copy_to {
            make_parent(place).and_then(|()| fs::copy(&self.path, place)).at(place)?;
            self.copy_to = None;
        }
        if !self.is_content_stored {
            self.mark_date(folder)?;
            folder.keep_content(&self.content)?;
            self.is_content_stored = true;
        }
        if let Some(record) = self.record.as_mut().filter(|_| !self.has_end_line) {
            record.practice = self.is_repeat.then_some(Practice::Repeat).or(record.practice);
            self.writer.queue(&[Entry::End(Box::new(record.clone()))]);
            self.has_end_line = true;
        }
        self.writer.flush(&self.path)
    }

    fn take_lock(&mut self) -> Result<(), FileError> {
        if self.lock.is_none() {
            let lock = Lock::take(&self.path)?;
            let length = self.path.metadata().ok().map(|file| file.len());
            if lock.is_none() || self.length_seen.is_some_and(|seen| Some(seen) != length) {
                return Err(FileError::at(&self.path, "another window has taken it"));
            }
            (self.lock, self.length_seen) = (lock, None);
        }
        Ok(())
    }

    /// Another window may have marked the date while this one could not.
    fn mark_date(&mut self, folder: &Folder) -> Result<(), FileError> {
        let Some(date) = self.header.daily.filter(|_| self.header.slot() == Slot::Daily) else {
            return Ok(());
        };
        if !folder.mark_daily(date)? && self.is_unmarked {
            self.writer.queue(&[Entry::Practice(Practice::Repeat)]);
            self.is_repeat = true;
        }
        self.is_unmarked = false;
        Ok(())
    }
}

pub struct Writer {
    bytes: Vec<u8>,
    /// The open file, and how much of the journal it has.
    file: Option<(Arc<File>, usize)>,
}

impl Writer {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { bytes, file: None }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn queue(&mut self, entries: &[Entry]) {
        self.bytes.extend(entries.iter().flat_map(json_line));
    }

    pub fn close(&mut self) {
        self.file = None;
    }

    /// Returns the file, to be synced.
    pub fn flush(&mut self, path: &Path) -> Result<Arc<File>, FileError> {
        let (file, written) = self.file.take().map_or_else(|| self.open(path), Ok)?;
        (&*file).write_all(&self.bytes[written..]).at(path)?;
        self.file = Some((file.clone(), self.bytes.len()));
        Ok(file)
    }

    /// Goes on from where a failed write stopped. A file that is torn or damaged is replaced.
    fn open(&self, path: &Path) -> Result<(Arc<File>, usize), FileError> {
        let open = || File::options().create(true).read(true).append(true).open(path).at(path);
        let (file, mut stored) = (open()?, Vec::new());
        (&file).take(self.bytes.len() as u64 + 1).read_to_end(&mut stored).at(path)?;
        if self.bytes.starts_with(&stored) {
            return Ok((Arc::new(file), stored.len()));
        }
        drop(file);
        write_whole(path, &String::from_utf8_lossy(&self.bytes))?;
        Ok((Arc::new(open()?), self.bytes.len()))
    }
}

/// Says that some window is playing a run.
pub struct Lock(File);

impl Lock {
    /// There is none if another copy has it.
    pub fn try_take(journal: &Path) -> Result<Option<Self>, FileError> {
        let path = journal.with_extension("lock");
        let file = open_lock(&path).at(&path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(why)) => Err(FileError::at(&path, why)),
        }
    }

    /// Waits a moment first: another copy holds each lock briefly while it lists the saves.
    pub fn take(journal: &Path) -> Result<Option<Self>, FileError> {
        for _ in 0..20 {
            if let Some(lock) = Self::try_take(journal)? {
                return Ok(Some(lock));
            }
            thread::sleep(Duration::from_millis(5));
        }
        Ok(None)
    }
}

/// Closing the file would not be enough while a child process had a copy of it.
impl Drop for Lock {
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

/// Flushes files to disk, away from the keys. Dropping it waits for whatever is still being flushed.
#[derive(Default)]
pub struct Syncer(Option<(mpsc::Sender<Arc<File>>, JoinHandle<()>)>);

impl Syncer {
    pub fn sync(&mut self, file: Arc<File>) {
        let (sender, _) = self.0.get_or_insert_with(|| {
            let (sender, files) = mpsc::channel();
            (sender, thread::spawn(move || flush(&files)))
        });
        sender.send(file).ok();
    }
}

fn flush(files: &mpsc::Receiver<Arc<File>>) {
    while let Ok(first) = files.recv() {
        let mut waiting: Vec<_> = [first].into_iter().chain(files.try_iter()).collect();
        waiting.dedup_by(|a, b| Arc::ptr_eq(a, b));
        for file in waiting {
            // A disk that fails here fails the next write too, and that is reported.
            file.sync_data().ok();
        }
    }
}

impl Drop for Syncer {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}
