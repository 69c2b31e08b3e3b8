//! Runs in the data folder: beginning, resuming and finishing them.

use std::fs;
use std::mem::take;
use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;

use super::campaigns::CampaignFiles;
use super::file::{At, FileError, json_line};
use super::folder::{Folder, move_to};
use super::history;
use super::journal::{self, Unreadable, load};
use super::open_run::{Lock, OpenRun, Syncer};
use crate::engine::{Entry, Journal, Json, Record, RunId, Slot};
use crate::games::expedition::rules::{CampaignId, Campaigns, Haul, Tables};
use crate::games::run::GameRun;
use crate::ui::Save;

pub struct Store {
    folder: Folder,
    open: Option<OpenRun>,
    /// Whether the run in play has lines that could not be written.
    is_behind: bool,
    /// Runs that were left or finished when they could not be saved. They keep their locks.
    unsaved: Vec<OpenRun>,
    /// The daily deals begun here whose dates could not be marked.
    unmarked: Vec<Date>,
    syncer: Syncer,
    campaigns: CampaignFiles,
}

impl Store {
    pub fn new(folder: Folder) -> Self {
        Self {
            folder,
            open: None,
            is_behind: false,
            unsaved: Vec::new(),
            unmarked: Vec::new(),
            syncer: Syncer::default(),
            campaigns: CampaignFiles::default(),
        }
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// Takes the first try at a date's deal, unless some window has had it.
    pub fn claim_daily(&mut self, date: Date) -> bool {
        // Released versions made no marks. The daily page has looked in the history.
        let is_begun = self.folder.journals("unfinished").iter().any(|path| {
            journal::peek(path).is_ok_and(|(Save { header, .. }, _)| {
                header.daily == Some(date) && header.slot() == Slot::Daily
            })
        });
        if is_begun || self.unmarked.contains(&date) {
            return false;
        }
        self.folder.mark_daily(date).inspect_err(|_| self.unmarked.push(date)).unwrap_or(true)
    }

    pub fn begin(
        &mut self,
        Journal { header, content, entries }: Journal,
    ) -> Result<(), FileError> {
        let (path, bytes) = (self.folder.unfinished(header.id)?, json_line(&header));
        let is_unmarked = header.daily.is_some_and(|date| self.unmarked.contains(&date));
        self.open.insert(OpenRun::new(path, header, content, bytes)).is_unmarked = is_unmarked;
        self.append(&entries)
    }

    /// The run, and a word about any damage to its file.
    pub fn resume(&mut self, id: RunId) -> Result<(GameRun, Option<FileError>), FileError> {
        let path = self.folder.unfinished(id)?;
        if let Some(at) = self.unsaved.iter().position(|it| it.path == path && it.record.is_none())
        {
            let open = &self.unsaved[at];
            let file = journal::parse(open.writer.bytes()).at(&path)?;
            let run = load(file, open.content.clone()).at(&path)?.run;
            (self.open, self.is_behind) = (Some(self.unsaved.remove(at)), true);
            return Ok((run, None));
        }
        // A folder that cannot be written can still be played from.
        let lock = match Lock::take(&path) {
            Ok(None) => return Err(FileError("That run is open in another window".into())),
            other => other.ok().flatten(),
        };
        let Ok(file) = path.metadata() else {
            fs::remove_file(path.with_extension("lock")).ok();
            return Err(FileError("That run has been finished in another window".into()));
        };
        let loaded = self.folder.load(&path).map_err(|why| self.folder.set_aside(&path, why))?;
        let header = loaded.run.header().clone();
        let open = self.open.insert(OpenRun::new(path, header, loaded.content, loaded.bytes));
        open.length_seen = lock.is_none().then_some(file.len());
        open.lock = lock;
        open.copy_to = loaded.damage.as_ref().and_then(|_| self.folder.place_aside(&open.path));
        let damage = loaded.damage.zip(open.copy_to.as_ref()).map(|(damage, place)| {
            FileError(format!("{damage}. The original is kept as {}", place.display()))
        });
        // Opened now, so that the first move is as quick as any. That move reports a failure.
        self.append(&[]).ok();
        Ok((loaded.run, damage))
    }

    pub fn append(&mut self, entries: &[Entry]) -> Result<(), FileError> {
        let Some(open) = &mut self.open else {
            return Err(FileError::at(&self.folder.path("unfinished")?, "it cannot be written"));
        };
        open.writer.queue(entries);
        let saved = open.save(&self.folder);
        self.is_behind = saved.is_err();
        saved.map(|file| self.syncer.sync(file))
    }

    /// Ends the journal, pays any haul, adds the record, then moves the journal. Whatever a crash leaves undone,
    /// [`saves`](Self::saves) completes.
    pub fn finish(&mut self, record: &Record) -> Result<(), FileError> {
        let Some(mut open) = self.open.take() else {
            return self.append(&[]).and(self.settle(record));
        };
        open.record = Some(record.clone());
        self.close(open)
    }

    /// Lets a run go if all of it can be saved, and otherwise keeps it for [`retry`](Self::retry).
    fn close(&mut self, mut open: OpenRun) -> Result<(), FileError> {
        // The tables may have been deleted during play.
        open.is_content_stored = false;
        let mut saved = open.save(&self.folder).map(|file| self.syncer.sync(file));
        if let Some(record) = &open.record {
            // Paid even if nothing can be saved, so that play can go on.
            let paid = self.settle(record);
            saved = saved.and(paid).and_then(|()| self.file_away(record, &mut open.is_in_history));
        }
        saved.inspect_err(|_| self.unsaved.push(open))
    }

    /// Tries again whatever could not be saved, and returns why any of it still cannot.
    pub fn retry(&mut self) -> Vec<FileError> {
        let mut errors = self.campaigns.retry(&self.folder);
        errors.extend(take(&mut self.unsaved).into_iter().filter_map(|it| self.close(it).err()));
        if self.is_behind && self.open.is_some() {
            errors.extend(self.append(&[]).err());
        }
        errors
    }

    /// Whether unsaved changes to a campaign have given way to another window's since the last call.
    pub fn has_dropped_changes(&mut self) -> bool {
        take(&mut self.campaigns.has_dropped)
    }

    /// See [`CampaignFiles::change`].
    pub fn change_campaigns(
        &mut self,
        name: &str,
        change: impl FnOnce(Option<Campaigns>) -> Option<Campaigns>,
    ) -> Result<(), FileError> {
        self.campaigns.change(&self.folder, name, change)
    }

    /// Pays an expedition's haul into its campaign. The store does it, so that a crash cannot lose it.
    fn settle(&mut self, record: &Record) -> Result<(), FileError> {
        let Some(Ok(haul)) = record.haul.as_ref().map(Json::read::<Haul>) else { return Ok(()) };
        self.change_campaigns(CampaignId::read(&haul.campaign).file, |stored| {
            let campaigns = match stored {
                Some(stored) => stored,
                None => Campaigns::new(&Tables::read(&Tables::built_in_content()).ok()?),
            };
            Some(campaigns.settle(&record.id.to_string(), &haul))
        })
    }

    /// The last `append` has reported any failure.
    pub fn release(&mut self) {
        if let Some(open) = self.open.take() {
            self.close(open).ok();
        }
    }

    pub fn abandon(&mut self, id: RunId, date: Timestamp) -> Result<(), FileError> {
        let (run, _) = self.resume(id)?;
        self.finish(&run.record(date))
    }

    /// The unfinished runs that are free to be played, the latest first, and any error with others.
    pub fn saves(&mut self) -> (Vec<Save>, Vec<FileError>) {
        let left = self.unsaved.iter().rev().filter(|open| open.record.is_none());
        let left = left.filter_map(|open| journal::parse(open.writer.bytes()).ok());
        let mut saves: Vec<_> = left.map(|file| file.summary().0).collect();
        let mut errors = Vec::new();
        let mut files = self.folder.journals("unfinished");
        files.retain(|path| self.unsaved.iter().all(|open| open.path != *path));
        for path in files.into_iter().rev() {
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
        match journal::peek(path) {
            Ok((save, _)) if self.folder.unfinished(save.header.id)? != path => Err(self
                .folder
                .set_aside(path, Unreadable::Damaged("its name is not its id".into()))),
            Ok((save, Some(Entry::End(record)))) if record.id == save.header.id => {
                let _lock = lock?;
                self.settle(&record)?;
                let mut is_known = self.folder.history()?.0.iter().any(|it| it.id == record.id);
                self.file_away(&record, &mut is_known).map(|()| None)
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

    /// The caller holds the run's lock.
    fn file_away(&mut self, record: &Record, is_in_history: &mut bool) -> Result<(), FileError> {
        if !*is_in_history {
            let path = self.folder.history_path()?;
            history::rebuild(&path, || self.folder.finished_records())?;
            self.syncer.sync(Arc::new(history::append(&path, record).at(&path)?));
            *is_in_history = true;
        }
        self.folder.mark_played(record.game);
        let path = self.folder.unfinished(record.id)?;
        move_to(&path, &self.folder.finished(record.id)?)?;
        fs::remove_file(path.with_extension("lock")).ok();
        Ok(())
    }
}
