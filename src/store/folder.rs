//! The data folder: where each thing is kept, and reading what no run holds.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use etcetera::{AppStrategy, AppStrategyArgs};

use super::file::{At, FileError, MEGABYTE, make_parent, read_bytes, write_whole};
use super::history;
use super::journal::{self, Unreadable};
use super::load::{Loaded, load};
use super::text::{is_padding, text_of};
use crate::engine::{Content, Entry, GameId, Record, RunId};
use crate::play::{AnyRun, Games};

const LARGEST_CONTENT: u64 = 16 * MEGABYTE;

/// Where things are stored. Without a home folder, nowhere.
#[derive(Debug, Clone)]
pub struct Folder {
    root: Option<PathBuf>,
    /// The games whose files can be read.
    pub games: Games,
}

impl Folder {
    pub fn nowhere(games: Games) -> Self {
        Self { root: None, games }
    }

    pub fn locate(chosen: Option<PathBuf>, games: Games) -> Self {
        let names = AppStrategyArgs {
            top_level_domain: "rs".into(),
            author: String::new(),
            app_name: "scoundrel".into(),
        };
        let usual = || etcetera::choose_app_strategy(names).ok().map(|home| home.data_dir());
        Self { root: chosen.or_else(usual), games }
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
        history::read(&path, self.games)
    }

    /// What the finished journals say of themselves, oldest first.
    pub(super) fn finished_records(&self) -> Vec<Record> {
        let record = |path: &PathBuf| match journal::peek(path, self.games).ok()?.1 {
            Some(Entry::End(record)) => Some(*record),
            _ => Some(self.load(path).ok()?.run.to_record(modified(path)?.try_into().ok()?)),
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
    pub fn played(&self) -> Vec<GameId> {
        self.games
            .iter()
            .map(|game| game.id())
            .filter(|game| self.path(&format!("played/{game}")).is_ok_and(|path| path.exists()))
            .collect()
    }

    pub(super) fn mark_played(&self, game: &GameId) {
        if let Ok(path) = self.path(&format!("played/{game}")) {
            make_parent(&path).and_then(|()| fs::write(path, "")).ok();
        }
    }

    /// The run, and a word about any damage to its file, which is left as it is.
    pub fn replay(&self, id: RunId) -> Result<(Box<dyn AnyRun>, Option<FileError>), FileError> {
        let path = self.finished(id)?;
        let mut loaded = self.load(&path).map_err(|why| self.set_aside(&path, why))?;
        loaded.run.drop_undone();
        Ok((loaded.run, loaded.damage.map(FileError)))
    }

    /// A finished run, for work that the player did not ask for: nothing is reported or set aside.
    pub fn peek_at(&self, id: RunId) -> Option<Box<dyn AnyRun>> {
        // Another window may be just about to move it from the first place to the second.
        let mut places = [self.unfinished(id), self.finished(id)].into_iter().flatten();
        let mut run = places.find_map(|path| self.load(&path).ok())?.run;
        run.drop_undone();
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
        let journal = journal::read(path, self.games)?;
        let content = match &journal.header.content {
            None => Content::default(),
            Some(hash) => Some(journal.game.content(&journal.header.setup))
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

pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

pub(super) fn move_to(from: &Path, to: &Path) -> Result<(), FileError> {
    make_parent(to).and_then(|()| fs::rename(from, to)).at(to)
}
