//! The data folder: where each thing is kept, and the files that belong to no one run.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use etcetera::{AppStrategy, AppStrategyArgs};

use super::file::{
    At, FileError, MEGABYTE, is_padding, make_parent, read_bytes, text_of, write_whole,
};
use super::journal::{self, Loaded, Unreadable, load};
use crate::engine::{Content, RunId};

pub(super) const HISTORY_FILE: &str = "history.jsonl";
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

    /// Removes what is left when the program is killed while it writes a whole file.
    pub fn remove_temporary_files(&self, config: Option<&Path>) {
        for part in ["campaigns", "choices", "content", "exports", "unfinished"] {
            if let Ok(path) = self.path(part) {
                remove_stale(&path, |_| true);
            }
        }
        // These may share a folder with files that are not ours.
        let own = [self.path(HISTORY_FILE), self.path(PROGRESS_FILE)];
        for file in own.iter().flatten().map(PathBuf::as_path).chain(config) {
            let file = fs::canonicalize(file).unwrap_or_else(|_| file.to_owned());
            if let Some(parent) = file.parent() {
                remove_stale(parent, |name| file.ends_with(name));
            }
        }
    }

    /// Returns where the file is.
    pub fn export(&self, id: RunId, text: &str) -> Result<PathBuf, FileError> {
        let path = self.path(&format!("exports/{id}.txt"))?;
        write_whole(&path, text).map(|()| path)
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
    fn place_aside(&self, path: &Path) -> Option<PathBuf> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut places = (1..).map_while(|n| self.path(&format!("damaged/{n}-{name}")).ok());
        places.find(|place| !place.exists())
    }

    /// Copies a damaged file that is about to be repaired. Returns where the copy is.
    pub(super) fn keep_damaged(&self, path: &Path) -> Result<PathBuf, FileError> {
        let place = self.place_aside(path).unwrap_or_default();
        make_parent(&place).and_then(|()| fs::copy(path, &place)).at(&place)?;
        Ok(place)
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

/// The names of the `.jsonl` files in a folder. Hidden ones, such as macOS's `._NAME`, are no journals.
pub(super) fn journal_names(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    names.filter(|name| name.ends_with(".jsonl") && !name.starts_with('.'))
}

/// A name for a second journal of the same run.
pub(super) fn free_name_beside(path: &Path) -> PathBuf {
    let mut names = (2..).map(|number: u64| path.with_extension(format!("{number}.jsonl")));
    names.find(|name| !name.exists()).unwrap_or_default()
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

/// `write_whole` first writes `NAME` as `.NAME.` and six letters or digits.
fn target(path: &Path) -> Option<&str> {
    let (name, random) = path.file_name()?.to_str()?.strip_prefix('.')?.rsplit_once('.')?;
    (random.len() == 6 && random.chars().all(|c| c.is_ascii_alphanumeric())).then_some(name)
}
