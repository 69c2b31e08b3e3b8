//! The data folder: where each thing is kept, and reading what no run holds.

use std::fs;
use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use etcetera::{AppStrategy, AppStrategyArgs};
use jiff::civil::Date;

use super::file::{
    At, FileError, MEGABYTE, is_padding, make_parent, read_bytes, text_of, write_whole,
};
use super::history;
use super::journal::{self, Loaded, Unreadable, load};
use crate::engine::{Content, Entry, Game, Record, Run, RunId, Word};
use crate::games::run::GameRun;
use crate::rules::Dungeon;

pub(super) const PROGRESS_FILE: &str = "progress.json";
const LARGEST_CONTENT: u64 = 16 * MEGABYTE;

/// Where things are stored. Without a home folder, nowhere.
#[derive(Debug, Clone)]
pub struct Folder {
    root: Option<PathBuf>,
}

impl Folder {
    pub const NOWHERE: Self = Self { root: None };

    pub fn locate(chosen: Option<PathBuf>) -> Self {
        let names = AppStrategyArgs {
            top_level_domain: "rs".into(),
            author: String::new(),
            app_name: "scoundrel".into(),
        };
        let usual = || etcetera::choose_app_strategy(names).ok().map(|home| home.data_dir());
        Self { root: chosen.or_else(usual) }
    }

    pub fn path(&self, name: &str) -> Result<PathBuf, FileError> {
        let homeless =
            || FileError("there is no home folder; name a data folder with --data-dir".into());
        self.root.as_ref().map(|root| root.join(name)).ok_or_else(homeless)
    }

    pub fn history(&self) -> Result<(Vec<Record>, Option<FileError>), FileError> {
        let path = self.history_path()?;
        let unwritten = history::rebuild(&path, || self.finished_records()).err();
        if unwritten.is_some() {
            return Ok((self.finished_records(), unwritten));
        }
        history::read(&path)
    }

    /// What the finished journals say of themselves, oldest first.
    pub(super) fn finished_records(&self) -> Vec<Record> {
        let record = |path: &PathBuf| match journal::peek(path).ok()?.1 {
            Some(Entry::End(record)) => Some(*record),
            _ => Some(self.load(path).ok()?.run.record(modified(path)?.try_into().ok()?)),
        };
        let mut records: Vec<_> = self.journals("finished").iter().filter_map(record).collect();
        records.sort_by_key(|record| record.date);
        records
    }

    /// The one written last comes last.
    pub(super) fn journals(&self, part: &str) -> Vec<PathBuf> {
        let mut files: Vec<_> = self.path(part).iter().flat_map(|path| files_in(path)).collect();
        files.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
        files.sort_by_cached_key(|path| modified(path));
        files
    }

    /// The games in which a run has ever been finished. An empty file marks each, so that
    /// start-up need not read the history.
    pub fn played(&self) -> Vec<Game> {
        let is_marked =
            |game: &Game| self.path(&format!("played/{game}")).is_ok_and(|path| path.exists());
        Game::ALL.iter().copied().filter(is_marked).collect()
    }

    /// Marks a date as having had its first try, and returns whether this call made the mark.
    /// Of all copies of the program, only one can.
    pub(super) fn mark_daily(&self, date: Date) -> Result<bool, FileError> {
        let path = self.path(&format!("daily/{date}"))?;
        make_parent(&path).at(&path)?;
        match File::create_new(&path) {
            Err(why) if why.kind() == ErrorKind::AlreadyExists => Ok(false),
            made => made.map(|_| true).at(&path),
        }
    }

    /// Removes what is left when the program is killed while it writes a whole file.
    pub fn remove_temporary_files(&self, config: Option<&Path>) {
        for part in ["campaigns", "choices", "content", "exports", "unfinished"] {
            if let Ok(path) = self.path(part) {
                remove_stale(&path, |_| true);
            }
        }
        // These may share a folder with files that are not ours.
        let own = [self.history_path(), self.path(PROGRESS_FILE)];
        for file in own.iter().flatten().map(PathBuf::as_path).chain(config) {
            let file = fs::canonicalize(file).unwrap_or_else(|_| file.to_owned());
            if let Some(parent) = file.parent() {
                remove_stale(parent, |name| file.ends_with(name));
            }
        }
    }

    pub(super) fn mark_played(&self, game: Game) {
        if let Ok(path) = self.path(&format!("played/{game}")) {
            make_parent(&path).and_then(|()| fs::write(path, "")).ok();
        }
    }

    /// The run, and a word about any damage to its file, which is left as it is.
    pub fn replay(&self, id: RunId) -> Result<(GameRun, Option<FileError>), FileError> {
        let path = self.finished(id)?;
        let mut loaded = self.load(&path).map_err(|why| self.set_aside(&path, why))?;
        loaded.run.forget_undone();
        Ok((loaded.run, loaded.damage.map(FileError)))
    }

    /// A finished game of Scoundrel, for work that the player did not ask for: nothing is reported
    /// or set aside.
    pub fn scoundrel_run(&self, id: RunId) -> Option<Run<Dungeon>> {
        // Another window may be just about to move it from the first place to the second.
        let mut places = [self.unfinished(id), self.finished(id)].into_iter().flatten();
        let GameRun::Scoundrel(mut run) = places.find_map(|path| self.load(&path).ok())?.run else {
            return None;
        };
        run.forget_undone();
        Some(run)
    }

    /// Returns where the file is.
    pub fn export(&self, id: RunId, text: &str) -> Result<PathBuf, FileError> {
        let path = self.path(&format!("exports/{id}.txt"))?;
        write_whole(&path, text).map(|()| path)
    }

    pub(super) fn history_path(&self) -> Result<PathBuf, FileError> {
        self.path("history.jsonl")
    }

    pub(super) fn unfinished(&self, id: RunId) -> Result<PathBuf, FileError> {
        self.path(&format!("unfinished/{id}.jsonl"))
    }

    pub(super) fn finished(&self, id: RunId) -> Result<PathBuf, FileError> {
        self.path(&format!("finished/{id}.jsonl"))
    }

    fn content_path(&self, hash: &str) -> Result<PathBuf, FileError> {
        let digits: String = hash.chars().filter(char::is_ascii_hexdigit).collect();
        self.path(&format!("content/{digits}.json"))
    }

    pub(super) fn keep_content(&self, content: &Content) -> Result<(), FileError> {
        let Some(hash) = content.hash() else { return Ok(()) };
        if self.stored_content(&hash).is_ok() {
            return Ok(());
        }
        let path = self.content_path(&hash)?;
        write_whole(&path, &serde_json::to_string(content).at(&path)?)
    }

    fn stored_content(&self, hash: &str) -> Result<Content, FileError> {
        let path = self.content_path(hash)?;
        let bytes = read_bytes(&path, LARGEST_CONTENT).at(&path)?;
        serde_json::from_str(text_of(&bytes).trim_matches(is_padding))
            .ok()
            .filter(|content: &Content| content.hash().as_deref() == Some(hash))
            .ok_or_else(|| FileError::at(&path, "it is damaged"))
    }

    pub(super) fn load(&self, path: &Path) -> Result<Loaded, Unreadable> {
        let journal = journal::read(path)?;
        let content = match &journal.header.content {
            None => Content::default(),
            Some(hash) => Some(journal.setup.content())
                .filter(|built_in| built_in.hash().as_ref() == Some(hash))
                .map_or_else(|| self.stored_content(hash), Ok)
                .map_err(Unreadable::NoContent)?,
        };
        load(journal, Arc::new(content))
    }

    /// A free name for a damaged file.
    pub(super) fn place_aside(&self, path: &Path) -> Option<PathBuf> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut places = (1..).map_while(|n| self.path(&format!("damaged/{n}-{name}")).ok());
        places.find(|place| !place.exists())
    }

    /// Says why a journal cannot be used, and moves it out of the way if it is damaged.
    pub(super) fn set_aside(&self, path: &Path, why: Unreadable) -> FileError {
        match self.place_aside(path) {
            Some(place)
                if matches!(why, Unreadable::Damaged(_)) && move_to(path, &place).is_ok() =>
            {
                FileError(format!(
                    "A saved file could not be read ({why}). It is set aside as {}",
                    place.display()
                ))
            }
            _ => FileError::at(path, why),
        }
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

pub(super) fn move_to(from: &Path, to: &Path) -> Result<(), FileError> {
    make_parent(to).and_then(|()| fs::rename(from, to)).at(to)
}

/// A live writer is done with its file long before this.
const STALE: Duration = Duration::from_secs(600);

fn remove_stale(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    for path in files_in(folder) {
        let age = || path.metadata().ok()?.modified().ok()?.elapsed().ok();
        if target(&path).is_some_and(&is_ours) && age().is_some_and(|age| age > STALE) {
            fs::remove_file(&path).ok();
        }
    }
}

/// `atomic-write-file` writes `NAME` as `.NAME.` and six letters or digits.
fn target(path: &Path) -> Option<&str> {
    let (name, random) = path.file_name()?.to_str()?.strip_prefix('.')?.rsplit_once('.')?;
    (random.len() == 6 && random.chars().all(|c| c.is_ascii_alphanumeric())).then_some(name)
}
