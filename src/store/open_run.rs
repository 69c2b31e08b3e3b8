//! A run that this window is playing, or has yet to save. All of its journal is kept in memory, so
//! that a full disk, a deleted file or a sync tool that replaces the file loses nothing.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::iter;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::file::{At, FileError, json_line, write_whole};
use super::folder::{Folder, free_name_beside};
use super::journal::Loaded;
use super::lock::{self, Lock};
use crate::engine::{Content, Entry, Header, Record};

pub struct OpenRun {
    pub path: PathBuf,
    pub content: Arc<Content>,
    pub stage: Stage,
    /// The whole journal.
    bytes: Vec<u8>,
    /// The length of the file when it last held the start of `bytes`. None if that is not known.
    written: Option<usize>,
    /// The length of the file that was resumed, which may be tidied or repaired by replacing it.
    resumed_length: Option<u64>,
    /// Nothing is written without it.
    lock: Option<Lock>,
}

#[derive(PartialEq)]
pub enum Stage {
    Playing,
    Left,
    Finished(Box<Record>),
}

impl OpenRun {
    pub fn new(path: PathBuf, header: &Header, content: Arc<Content>) -> Self {
        Self {
            path,
            content,
            stage: Stage::Playing,
            bytes: json_line(header),
            written: None,
            resumed_length: None,
            lock: None,
        }
    }

    pub fn resumed(path: PathBuf, loaded: &Loaded, length: u64, lock: Option<Lock>) -> Self {
        let new = Self::new(path, loaded.run.header(), loaded.content.clone());
        Self { bytes: loaded.bytes.clone(), resumed_length: Some(length), lock, ..new }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn add(&mut self, entries: &[Entry]) {
        self.bytes.extend(entries.iter().flat_map(json_line));
    }

    pub fn is_saved(&self) -> bool {
        self.written == Some(self.bytes.len())
    }

    /// Has the next `save` check every byte of the file, and the run's tables.
    pub fn doubt_file(&mut self) {
        self.written = None;
    }

    /// Writes whatever the file lacks. It is opened anew each time, since writing to one that has
    /// been deleted or replaced would succeed. Returns the file, to be synced.
    pub fn save(&mut self, folder: &Folder) -> Result<File, FileError> {
        let length = self.path.metadata().ok().map(|file| file.len());
        let written = match self.written.take() {
            Some(written) if length == Some(written as u64) => written,
            _ => self.take_up_file(length, folder)?,
        };
        let mut file = File::options().create(true).append(true).open(&self.path).at(&self.path)?;
        file.write_all(&self.bytes[written..]).at(&self.path)?;
        self.written = Some(self.bytes.len());
        Ok(file)
    }

    /// Makes the file a start of the journal, whatever has become of it. Returns its length.
    fn take_up_file(&mut self, length: Option<u64>, folder: &Folder) -> Result<usize, FileError> {
        // The lock's own file may have been deleted with the journal.
        if length.is_none() {
            self.lock = None;
        }
        if self.lock.is_none() {
            let taken = || FileError::at(&self.path, "another window has taken it");
            self.lock = Some(lock::take(&self.path)?.ok_or_else(taken)?);
        }
        folder.keep_content(&self.content)?;
        let mut stored = Vec::new();
        if length.is_some() {
            let file = File::open(&self.path).at(&self.path)?;
            file.take(self.bytes.len() as u64 + 1).read_to_end(&mut stored).at(&self.path)?;
        }
        if self.bytes.starts_with(&stored) {
            self.resumed_length = None;
            return Ok(stored.len());
        }
        if length == self.resumed_length {
            write_whole(&self.path, &String::from_utf8_lossy(&self.bytes))?;
            self.resumed_length = None;
            return Ok(self.bytes.len());
        }
        // It holds play from elsewhere, which the next listing of the saves sorts out.
        fs::rename(&self.path, free_name_beside(&self.path)).at(&self.path)?;
        Ok(0)
    }
}

/// Flushes files to disk, away from the keys. Dropping it waits for whatever is still being flushed.
#[derive(Default)]
pub struct Syncer(Option<(mpsc::SyncSender<File>, JoinHandle<()>)>);

impl Syncer {
    /// Each file that waits is open, and a process may have only so many.
    const MOST_WAITING: usize = 32;
    /// Flushing takes a core, which the frame of the move needs for about this long.
    const FRAME_FIRST: Duration = Duration::from_millis(1);

    pub fn sync(&mut self, file: File) {
        let (sender, _) = self.0.get_or_insert_with(|| {
            let (sender, files) = mpsc::sync_channel::<File>(Self::MOST_WAITING);
            let flush = move || {
                while let Ok(first) = files.recv() {
                    thread::sleep(Self::FRAME_FIRST);
                    for file in iter::once(first).chain(files.try_iter()) {
                        // A disk that fails here fails the next write too, and that is reported.
                        file.sync_data().ok();
                    }
                }
            };
            (sender, thread::spawn(flush))
        });
        // If so many are waiting, this journal is nearly always among them.
        sender.try_send(file).ok();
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
