//! Adding to a journal. All of it is kept in memory, so that a full disk or a deleted file loses nothing.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::Arc;

use super::file::{At, FileError, json_line, write_whole};
use crate::engine::Entry;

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
