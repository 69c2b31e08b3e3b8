//! The data folder: where each thing is kept, and reading what no run holds.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use etcetera::{AppStrategy, AppStrategyArgs};

use super::file::{At, MEGABYTE, Trouble, make_parent, read_bytes, write_whole};
use super::history;
use super::journal::{self, Unreadable};
use crate::engine::any::GameId;
use crate::engine::content::Content;
use crate::engine::record::{Record, RunId};
use crate::engine::run::Run;
use crate::engine::text::Word;

const LARGEST_CONTENT: u64 = 16 * MEGABYTE;

/// Where things are stored. Without a home folder, nowhere.
#[derive(Debug, Clone)]
pub struct Folder(Option<PathBuf>);

impl Folder {
    pub const NOWHERE: Self = Self(None);

    pub fn locate(chosen: Option<PathBuf>) -> Self {
        let names = AppStrategyArgs {
            top_level_domain: "rs".into(),
            author: String::new(),
            app_name: "scoundrel".into(),
        };
        Self(
            chosen
                .or_else(|| etcetera::choose_app_strategy(names).ok().map(|home| home.data_dir())),
        )
    }

    pub fn path(&self, name: &str) -> Result<PathBuf, Trouble> {
        let homeless =
            || Trouble("there is no home folder; name a data folder with --data-dir".into());
        self.0.as_ref().map(|root| root.join(name)).ok_or_else(homeless)
    }

    pub fn history(&self) -> Result<(Vec<Record>, Option<Trouble>), Trouble> {
        history::read(&self.history_path()?)
    }

    /// The games in which a run has ever been finished. An empty file marks each, so that
    /// start-up need not read the history.
    pub fn played(&self) -> Vec<GameId> {
        GameId::ALL
            .iter()
            .copied()
            .filter(|game| self.path(&format!("played/{game}")).is_ok_and(|path| path.exists()))
            .collect()
    }

    pub(super) fn mark_played(&self, game: GameId) {
        if let Ok(path) = self.path(&format!("played/{game}")) {
            make_parent(&path).and_then(|()| fs::write(path, "")).ok();
        }
    }

    pub fn replay(&self, id: RunId) -> Result<Run, Trouble> {
        let path = self.finished(id)?;
        let (mut run, _) = self.load(&path).map_err(|why| self.set_aside(&path, why))?;
        run.forget_undone();
        Ok(run)
    }

    /// Returns where the file is.
    pub fn export(&self, id: RunId, text: &str) -> Result<PathBuf, Trouble> {
        let path = self.path(&format!("exports/{id}.txt"))?;
        write_whole(&path, text).map(|()| path)
    }

    pub(super) fn history_path(&self) -> Result<PathBuf, Trouble> {
        self.path("history.jsonl")
    }

    pub(super) fn unfinished(&self, id: RunId) -> Result<PathBuf, Trouble> {
        self.path(&format!("unfinished/{id}.jsonl"))
    }

    pub(super) fn finished(&self, id: RunId) -> Result<PathBuf, Trouble> {
        self.path(&format!("finished/{id}.jsonl"))
    }

    fn content_path(&self, hash: &str) -> Result<PathBuf, Trouble> {
        let digits: String = hash.chars().filter(char::is_ascii_hexdigit).collect();
        self.path(&format!("content/{digits}.json"))
    }

    pub(super) fn keep_content(&self, content: &Content) -> Result<(), Trouble> {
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
    pub(super) fn load(&self, path: &Path) -> Result<(Run, u64), Unreadable> {
        let journal = journal::read(path)?;
        let content = match &journal.header.content {
            None => Content::default(),
            Some(hash) => Some(journal.header.setup.content())
                .filter(|built_in| built_in.hash().as_ref() == Some(hash))
                .or_else(|| self.stored_content(hash))
                .ok_or_else(|| Unreadable::Damaged("its content tables are missing".into()))?,
        };
        let run = Run::restore(journal.header, Arc::new(content), journal.entries);
        Ok((run.map_err(|why| Unreadable::Damaged(why.to_string()))?, journal.length))
    }

    /// Says why a journal cannot be used, and moves it out of the way if it is damaged.
    pub(super) fn set_aside(&self, path: &Path, why: Unreadable) -> Trouble {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut places = (1..).map_while(|n| self.path(&format!("damaged/{n}-{name}")).ok());
        match places.find(|place| !place.exists()) {
            Some(place)
                if matches!(why, Unreadable::Damaged(_)) && move_to(path, &place).is_ok() =>
            {
                Trouble(format!(
                    "A saved file could not be read ({why}). It is set aside as {}",
                    place.display()
                ))
            }
            _ => Trouble::at(path, why),
        }
    }
}

pub(super) fn move_to(from: &Path, to: &Path) -> Result<(), Trouble> {
    make_parent(to).and_then(|()| fs::rename(from, to)).at(to)
}
