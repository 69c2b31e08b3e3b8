//! A run that this copy is playing, or has yet to save.

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Arc;

use super::daily;
use super::file::{At, FileError, make_parent};
use super::folder::Folder;
use super::lock::Lock;
use super::writer::Writer;
use crate::engine::{Content, Entry, Header, Practice, Record, Slot};

pub struct Held {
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

impl Held {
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
        if !daily::mark(folder, date)? && self.is_unmarked {
            self.writer.queue(&[Entry::Practice(Practice::Repeat)]);
            self.is_repeat = true;
        }
        self.is_unmarked = false;
        Ok(())
    }
}
