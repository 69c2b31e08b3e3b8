//! Locks, by which the windows that share a data folder keep out of each other's way. Each locks an
//! empty file beside the one that it guards, since that one is renamed. Some network folders refuse
//! locks, and then every lock is taken to be free.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;
use std::{io, thread};

use super::file::{At, FileError, make_parent};

pub struct Lock(File);

/// There is none if another window has it.
pub fn try_take(guarded: &Path) -> Result<Option<Lock>, FileError> {
    let file = open(guarded).at(guarded)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Lock(file))),
    }
}

/// As `try_take`, but waits a moment: another window holds each lock briefly while it lists the saves.
pub fn take(guarded: &Path) -> Result<Option<Lock>, FileError> {
    for _ in 0..20 {
        if let Some(lock) = try_take(guarded)? {
            return Ok(Some(lock));
        }
        thread::sleep(Duration::from_millis(5));
    }
    Ok(None)
}

/// For a lock that is never held for long. If it cannot be had, the write that follows says why.
pub fn wait_for(guarded: &Path) -> Option<Lock> {
    let file = open(guarded).ok()?;
    file.lock().ok()?;
    Some(Lock(file))
}

/// Deletes the empty file, once the one that it guards has gone.
pub fn remove(guarded: &Path) {
    std::fs::remove_file(guarded.with_extension("lock")).ok();
}

fn open(guarded: &Path) -> io::Result<File> {
    make_parent(guarded)?;
    File::options().create(true).write(true).truncate(false).open(guarded.with_extension("lock"))
}

/// Closing the file would not be enough while a child process had a copy of it.
impl Drop for Lock {
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}
