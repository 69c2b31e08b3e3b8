//! A run's lock, which says that some copy of the program is playing it.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::file::{At, FileError, open_lock};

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
