//! The data folder: unfinished runs and their locks, finished runs, and the history.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use etcetera::{AppStrategy, AppStrategyArgs};
use jiff::Timestamp;

use super::file::{At, MEGABYTE, Trouble, make_parent, open_lock, read_bytes, write_whole};
use super::history;
use super::journal::{self, Unreadable, Writer};
use super::sync::Syncer;
use crate::app::session::Save;
use crate::rules::content::Content;
use crate::rules::journal::{Entry, Header};
use crate::rules::record::{Record, RunId};
use crate::rules::run::Run;

const LARGEST_CONTENT: u64 = 16 * MEGABYTE;

/// Where things are stored. Without a home folder, nowhere.
#[derive(Debug, Clone)]
pub struct Folder(Option<PathBuf>);

impl Folder {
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

    pub fn has_history(&self) -> bool {
        self.history_path().is_ok_and(|path| path.exists())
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

    fn history_path(&self) -> Result<PathBuf, Trouble> {
        self.path("history.jsonl")
    }

    fn unfinished(&self, id: RunId) -> Result<PathBuf, Trouble> {
        self.path(&format!("unfinished/{id}.jsonl"))
    }

    fn finished(&self, id: RunId) -> Result<PathBuf, Trouble> {
        self.path(&format!("finished/{id}.jsonl"))
    }

    fn content_path(&self, hash: &str) -> Result<PathBuf, Trouble> {
        let digits: String = hash.chars().filter(char::is_ascii_hexdigit).collect();
        self.path(&format!("content/{digits}.json"))
    }

    fn keep_content(&self, content: &Content) -> Result<(), Trouble> {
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
    fn load(&self, path: &Path) -> Result<(Run, u64), Unreadable> {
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
    fn set_aside(&self, path: &Path, why: Unreadable) -> Trouble {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut places = (1..).map_while(|n| self.path(&format!("damaged/{n}-{name}")).ok());
        match places.find(|place| !place.exists()) {
            Some(place)
                if matches!(why, Unreadable::Damaged(_)) && move_to(path, &place).is_ok() =>
            {
                Trouble(format!(
                    "A saved run could not be read ({why}). It is set aside as {}",
                    place.display()
                ))
            }
            _ => Trouble::at(path, why),
        }
    }
}

fn move_to(from: &Path, to: &Path) -> Result<(), Trouble> {
    make_parent(to).and_then(|()| fs::rename(from, to)).at(to)
}

/// Takes a run's lock, unless another copy has it. It lasts as long as the file returned.
fn try_lock(journal: &Path) -> Result<Option<File>, Trouble> {
    let path = journal.with_extension("lock");
    let lock = open_lock(&path).at(&path)?;
    match lock.try_lock() {
        Ok(()) => Ok(Some(lock)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(why)) => Err(Trouble::at(&path, why)),
    }
}

/// Waits a moment first: another copy holds each lock briefly while it lists the saves.
fn lock(journal: &Path) -> Result<Option<File>, Trouble> {
    for _ in 0..20 {
        if let Some(lock) = try_lock(journal)? {
            return Ok(Some(lock));
        }
        thread::sleep(Duration::from_millis(5));
    }
    Ok(None)
}

/// A run that this copy is playing.
struct Held {
    path: PathBuf,
    writer: Writer,
    /// None until it could be taken. Nothing is written without it.
    lock: Option<File>,
    /// Tables that have yet to be stored.
    content: Option<Arc<Content>>,
}

pub struct Store {
    folder: Folder,
    held: Option<Held>,
    syncer: Syncer,
}

impl Store {
    pub fn new(folder: Folder) -> Self {
        Self { folder, held: None, syncer: Syncer::default() }
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub fn begin(
        &mut self,
        header: &Header,
        content: Arc<Content>,
        entries: &[Entry],
    ) -> Result<(), Trouble> {
        let path = self.folder.unfinished(header.id)?;
        self.held = Some(Held {
            writer: Writer::create(path.clone(), header),
            path,
            lock: None,
            content: Some(content),
        });
        self.append(entries)
    }

    pub fn resume(&mut self, id: RunId) -> Result<Run, Trouble> {
        let path = self.folder.unfinished(id)?;
        // A folder that cannot be written can still be played from, with nothing saved.
        let lock = match lock(&path) {
            Ok(None) => return Err(Trouble("That run is open in another window".into())),
            other => other.ok().flatten(),
        };
        if !path.exists() {
            fs::remove_file(path.with_extension("lock")).ok();
            return Err(Trouble("That run has been finished in another window".into()));
        }
        let (run, length) =
            self.folder.load(&path).map_err(|why| self.folder.set_aside(&path, why))?;
        let writer = Writer::reopen(path.clone(), length);
        self.held = lock.map(|lock| Held { path, writer, lock: Some(lock), content: None });
        Ok(run)
    }

    pub fn append(&mut self, entries: &[Entry]) -> Result<(), Trouble> {
        let Some(held) = &mut self.held else {
            return Err(Trouble::at(&self.folder.path("unfinished")?, "it cannot be written"));
        };
        held.writer.queue(entries);
        if held.lock.is_none() {
            held.lock =
                Some(lock(&held.path)?.ok_or_else(|| Trouble::at(&held.path, "it is locked"))?);
        }
        if let Some(content) = &held.content {
            self.folder.keep_content(content)?;
            held.content = None;
        }
        self.syncer.sync(held.writer.flush().at(&held.path)?);
        Ok(())
    }

    /// Ends the journal, adds the record, then moves the journal. Whatever a crash leaves undone,
    /// [`saves`](Self::saves) completes.
    pub fn finish(&mut self, record: &Record) -> Result<(), Trouble> {
        let ended = self.append(&[Entry::End(Box::new(record.clone()))]);
        let _lock = self.held.take().map(|held| held.lock);
        ended.and_then(|()| self.file_away(record, false))
    }

    pub fn release(&mut self) {
        self.held = None;
    }

    pub fn abandon(&mut self, id: RunId, date: Timestamp) -> Result<(), Trouble> {
        let run = self.resume(id)?;
        self.finish(&run.record(date))
    }

    /// The unfinished runs that are free to be played, the latest first, and any trouble with others.
    pub fn saves(&mut self) -> (Vec<Save>, Vec<Trouble>) {
        let folder = self.folder.path("unfinished").ok().and_then(|path| fs::read_dir(path).ok());
        let mut files: Vec<_> =
            folder.into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        files.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
        files.sort_by_cached_key(|path| {
            Reverse(fs::metadata(path).and_then(|file| file.modified()).ok())
        });
        let (mut saves, mut troubles) = (Vec::new(), Vec::new());
        for path in files {
            match self.inspect(&path) {
                Ok(save) => saves.extend(save),
                Err(trouble) => troubles.push(trouble),
            }
        }
        (saves, troubles)
    }

    fn inspect(&mut self, path: &Path) -> Result<Option<Save>, Trouble> {
        let lock = try_lock(path);
        if matches!(lock, Ok(None)) {
            return Ok(None);
        }
        match journal::peek(path) {
            Ok((header, _)) if self.folder.unfinished(header.id)? != path => Err(self
                .folder
                .set_aside(path, Unreadable::Damaged("its name is not its id".into()))),
            Ok((header, Some(Entry::End(record)))) if record.id == header.id => {
                lock.and_then(|_lock| self.file_away(&record, true)).map(|()| None)
            }
            Ok((header, Some(Entry::Rest { whereabouts, .. }))) => {
                Ok(Some(Save { header, whereabouts: Some(whereabouts) }))
            }
            Ok((header, _)) => Ok(Some(Save { header, whereabouts: None })),
            Err(why) if matches!(why, Unreadable::Unborn) || !path.exists() => {
                fs::remove_file(path).ok();
                fs::remove_file(path.with_extension("lock")).ok();
                Ok(None)
            }
            Err(why) => Err(self.folder.set_aside(path, why)),
        }
    }

    /// The caller holds the run's lock. Only after a crash need the history be searched.
    fn file_away(&mut self, record: &Record, after_crash: bool) -> Result<(), Trouble> {
        if !(after_crash && self.folder.history()?.0.iter().any(|known| known.id == record.id)) {
            let path = self.folder.history_path()?;
            self.syncer.sync(Arc::new(history::append(&path, record).at(&path)?));
        }
        let path = self.folder.unfinished(record.id)?;
        move_to(&path, &self.folder.finished(record.id)?)?;
        fs::remove_file(path.with_extension("lock")).ok();
        Ok(())
    }
}
