//! Runs in the data folder: beginning, resuming and finishing them.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;

use super::campaigns::Campaigns;
use super::file::{At, FileError};
use super::folder::{Folder, move_to};
use super::history;
use super::journal::{self, Unreadable, Writer};
use super::lock::Lock;
use super::sync::Syncer;
use crate::engine::{Content, Entry, GameId, Journal, Json, Record, RunId};
use crate::play::AnyRun;
use crate::shell::Save;

/// A run that this copy is playing.
struct Held {
    path: PathBuf,
    writer: Writer,
    /// None until it could be taken. Nothing is written without it.
    lock: Option<Lock>,
    /// Tables that have yet to be stored.
    content: Option<Arc<Content>>,
}

pub struct Store {
    folder: Folder,
    held: Option<Held>,
    syncer: Syncer,
    campaigns: Campaigns,
}

impl Store {
    pub fn new(folder: Folder) -> Self {
        Self { folder, held: None, syncer: Syncer::default(), campaigns: Campaigns::default() }
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub fn begin(
        &mut self,
        Journal { header, content, entries }: Journal,
    ) -> Result<(), FileError> {
        let path = self.folder.unfinished(header.id)?;
        self.held = Some(Held {
            writer: Writer::create(path.clone(), &header),
            path,
            lock: None,
            content: Some(content),
        });
        self.append(&entries)
    }

    pub fn resume(&mut self, id: RunId) -> Result<Box<dyn AnyRun>, FileError> {
        let path = self.folder.unfinished(id)?;
        // A folder that cannot be written can still be played from, with nothing saved.
        let lock = match Lock::take(&path) {
            Ok(None) => return Err(FileError("That run is open in another window".into())),
            other => other.ok().flatten(),
        };
        if !path.exists() {
            fs::remove_file(path.with_extension("lock")).ok();
            return Err(FileError("That run has been finished in another window".into()));
        }
        let (run, length) =
            self.folder.load(&path).map_err(|why| self.folder.set_aside(&path, why))?;
        let writer = Writer::reopen(path.clone(), length);
        self.held = lock.map(|lock| Held { path, writer, lock: Some(lock), content: None });
        Ok(run)
    }

    pub fn append(&mut self, entries: &[Entry]) -> Result<(), FileError> {
        let Some(held) = &mut self.held else {
            return Err(FileError::at(&self.folder.path("unfinished")?, "it cannot be written"));
        };
        held.writer.queue(entries);
        if held.lock.is_none() {
            held.lock = Some(
                Lock::take(&held.path)?.ok_or_else(|| FileError::at(&held.path, "it is locked"))?,
            );
        }
        if let Some(content) = &held.content {
            self.folder.keep_content(content)?;
            held.content = None;
        }
        self.syncer.sync(held.writer.flush().at(&held.path)?);
        Ok(())
    }

    /// Ends the journal, pays any haul, adds the record, then moves the journal. Whatever a crash leaves undone,
    /// [`saves`](Self::saves) completes.
    pub fn finish(&mut self, record: &Record) -> Result<(), FileError> {
        let ended = self.append(&[Entry::End(Box::new(record.clone()))]);
        let _lock = self.held.take().map(|held| held.lock);
        // Paid even if nothing can be saved, so that play can go on.
        let paid = self.settle(record);
        ended.and(paid).and_then(|()| self.file_away(record, false))
    }

    /// See [`Campaigns::change`].
    pub fn change_campaign(
        &mut self,
        game: &GameId,
        name: &str,
        change: impl FnOnce(Option<Json>) -> Option<Json>,
    ) -> Result<(), FileError> {
        let Some(game) = self.folder.games.get(game) else { return Ok(()) };
        self.campaigns.change(&self.folder, game, name, change)
    }

    fn settle(&mut self, record: &Record) -> Result<(), FileError> {
        let payment = self.folder.games.get(&record.game).and_then(|game| game.payment(record));
        payment.map_or(Ok(()), |payment| {
            self.change_campaign(&record.game, &payment.campaign, payment.pay)
        })
    }

    pub fn release(&mut self) {
        self.held = None;
    }

    pub fn abandon(&mut self, id: RunId, date: Timestamp) -> Result<(), FileError> {
        let run = self.resume(id)?;
        self.finish(&run.to_record(date))
    }

    /// The unfinished runs that are free to be played, the latest first, and any error with others.
    pub fn saves(&mut self) -> (Vec<Save>, Vec<FileError>) {
        let folder = self.folder.path("unfinished").ok().and_then(|path| fs::read_dir(path).ok());
        let mut files: Vec<_> =
            folder.into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        files.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
        files.sort_by_cached_key(|path| {
            Reverse(fs::metadata(path).and_then(|file| file.modified()).ok())
        });
        let mut saves = Vec::new();
        let mut errors = Vec::new();
        for path in files {
            match self.inspect(&path) {
                Ok(save) => saves.extend(save),
                Err(error) => errors.push(error),
            }
        }
        (saves, errors)
    }

    fn inspect(&mut self, path: &Path) -> Result<Option<Save>, FileError> {
        let lock = Lock::try_take(path);
        if matches!(lock, Ok(None)) {
            return Ok(None);
        }
        match journal::peek(path, self.folder.games) {
            Ok((save, _)) if self.folder.unfinished(save.header.id)? != path => Err(self
                .folder
                .set_aside(path, Unreadable::Damaged("its name is not its id".into()))),
            Ok((save, Some(Entry::End(record)))) if record.id == save.header.id => {
                let _lock = lock?;
                self.settle(&record)?;
                self.file_away(&record, true).map(|()| None)
            }
            Ok((save, _)) => Ok(Some(save)),
            Err(why) if matches!(why, Unreadable::Empty) || !path.exists() => {
                fs::remove_file(path).ok();
                fs::remove_file(path.with_extension("lock")).ok();
                Ok(None)
            }
            Err(why) => Err(self.folder.set_aside(path, why)),
        }
    }

    /// The caller holds the run's lock. Only after a crash need the history be searched.
    fn file_away(&mut self, record: &Record, after_crash: bool) -> Result<(), FileError> {
        if !(after_crash && self.folder.history()?.0.iter().any(|known| known.id == record.id)) {
            let path = self.folder.history_path()?;
            self.syncer.sync(Arc::new(history::append(&path, record).at(&path)?));
        }
        self.folder.mark_played(&record.game);
        let path = self.folder.unfinished(record.id)?;
        move_to(&path, &self.folder.finished(record.id)?)?;
        fs::remove_file(path.with_extension("lock")).ok();
        Ok(())
    }
}
