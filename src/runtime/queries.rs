//! The queries that read too much to stand between a key and its frame.

use std::sync::{Arc, Mutex, PoisonError};

use jiff::tz::TimeZone;

use crate::engine::{Record, RunId};
use crate::games::run::GameRun;
use crate::progress::daily::Details;
use crate::progress::mistakes::Drill;
use crate::progress::review::Review;
use crate::progress::skill::Assessment;
use crate::progress::{Progress, mistakes};
use crate::store::caches::{Assessments, Stamp, StoredProgress};
use crate::store::file::FileError;
use crate::store::folder::Folder;
use crate::store::history::Archive;
use crate::ui::History;

/// What the threads that read the data folder share.
pub struct Reader {
    folder: Folder,
    /// Held while a game is reviewed, so that no two threads review the same one.
    assessments: Mutex<Assessments>,
    /// Held while the progress is worked out, for the same reason.
    progress: Mutex<()>,
}

impl Reader {
    pub fn new(folder: Folder) -> Self {
        Self { folder, assessments: Mutex::default(), progress: Mutex::default() }
    }

    /// The history, and a word about anything in it that could not be read.
    pub fn history(&self) -> (History, Option<FileError>) {
        let read = Archive::list(&self.folder).history();
        let (records, error) = read.unwrap_or_else(|error| (Vec::new(), Some(error)));
        (History { records: Arc::new(records), zone: TimeZone::system() }, error)
    }

    pub fn finished_run(&self, record: &Record) -> Result<(GameRun, Option<FileError>), FileError> {
        Archive::list(&self.folder).replay(record)
    }

    pub fn assessments(&self, runs: &[Record]) -> Vec<(RunId, Option<Assessment>)> {
        let archive = Archive::list(&self.folder);
        runs.iter().map(|run| (run.id, self.assessment(&archive, run))).collect()
    }

    pub fn mistakes(&self) -> Vec<Drill> {
        let archive = Archive::list(&self.folder);
        let (records, _) = archive.history().unwrap_or_default();
        mistakes::outstanding(
            &records,
            |run| self.assessment(&archive, run),
            |run| archive.scoundrel_run(run),
        )
    }

    /// A fault in the history is reported when that is read for the player's eyes, and not here.
    pub fn progress(&self) -> Progress {
        let _turn = self.progress.lock();
        let stamp = Stamp::of(&self.folder);
        let archive = Archive::list(&self.folder);
        let (records, _) = archive.history().unwrap_or_default();
        let before = StoredProgress::read(&self.folder);
        let start = before.as_ref().map(|it| it.progress.clone()).unwrap_or_default();
        let progress = start.updated(
            &records,
            |run| archive.has_journal(run),
            |run| archive.scoundrel_run(run),
        );
        let after = StoredProgress { stamp, progress };
        if !records.is_empty() && before.as_ref() != Some(&after) {
            after.write(&self.folder);
        }
        after.progress
    }

    pub fn daily_details(&self, run: &Record) -> Option<Details> {
        Details::of(&Archive::list(&self.folder).scoundrel_run(run)?)
    }

    /// A run whose journal is gone has none, whatever the cache remembers.
    fn assessment(&self, archive: &Archive, run: &Record) -> Option<Assessment> {
        if !archive.has_journal(run) {
            return None;
        }
        let assess = || Review::assess(&archive.scoundrel_run(run)?).ok();
        let mut known = self.assessments.lock().unwrap_or_else(PoisonError::into_inner);
        known.get_or_make(&self.folder, run, assess)
    }
}
