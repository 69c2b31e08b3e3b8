//! The data folder: where each thing is kept, and reading what no run holds.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use etcetera::{AppStrategy, AppStrategyArgs};

use super::file::{At, FileError, MEGABYTE, make_parent, read_bytes, write_whole};
use super::history;
use super::journal::{self, Unreadable};
use crate::engine::{Content, GameId, Journal, Record, RunId};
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
        history::read(&self.history_path()?, self.games)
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

    pub fn replay(&self, id: RunId) -> Result<Box<dyn AnyRun>, FileError> {
        let path = self.finished(id)?;
        let (mut run, _) = self.load(&path).map_err(|why| self.set_aside(&path, why))?;
        run.drop_undone();
        Ok(run)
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
        if self.stored_content(&hash).is_some() {
            return Ok(());
        }
        let path = self.content_path(&hash)?;
        write_whole(&path, &serde_json::to_string(content).at(&path)?)
    }

    fn stored_content(&self, hash: &str) -> Option<Content> {
        let bytes = read_bytes(&self.content_path(hash).ok()?, LARGEST_CONTENT).ok()?;
        serde_json::from_slice(&bytes)
            .ok()
            .filter(|content: &Content| content.hash().as_deref() == Some(hash))
    }

    /// Returns the run, and the length of its journal's whole lines.
    pub(super) fn load(&self, path: &Path) -> Result<(Box<dyn AnyRun>, u64), Unreadable> {
        let journal = journal::read(path, self.games)?;
        let content = match &journal.header.content {
            None => Content::default(),
            Some(hash) => Some(journal.game.content(&journal.header.setup))
                .filter(|built_in| built_in.hash().as_ref() == Some(hash))
                .or_else(|| self.stored_content(hash))
                .ok_or_else(|| Unreadable::Damaged("its content tables are missing".into()))?,
        };
        let run = journal.game.restore(Journal {
            header: journal.header,
            content: Arc::new(content),
            entries: journal.entries,
        });
        Ok((run.map_err(|why| Unreadable::Damaged(why.to_string()))?, journal.length))
    }

    /// Says why a journal cannot be used, and moves it out of the way if it is damaged.
    pub(super) fn set_aside(&self, path: &Path, why: Unreadable) -> FileError {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut places = (1..).map_while(|n| self.path(&format!("damaged/{n}-{name}")).ok());
        match places.find(|place| !place.exists()) {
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

pub(super) fn move_to(from: &Path, to: &Path) -> Result<(), FileError> {
    make_parent(to).and_then(|()| fs::rename(from, to)).at(to)
}
