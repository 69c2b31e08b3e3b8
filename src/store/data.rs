//! Runs in the data folder: beginning, resuming and finishing them.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;

use super::campaigns::Campaigns;
use super::file::{At, Trouble};
use super::folder::{Folder, move_to};
use super::history;
use super::journal::{self, Unreadable, Writer};
use super::lock::Lock;
use super::sync::Syncer;
use crate::app::session::Save;
use crate::engine::content::Content;
use crate::engine::journal::{Entry, Header};
use crate::engine::record::{Record, RunId};
use crate::engine::run::Run;
use crate::games::expedition::rules::{Campaign, Tables};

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
        let lock = match Lock::take(&path) {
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
            held.lock = Some(
                Lock::take(&held.path)?.ok_or_else(|| Trouble::at(&held.path, "it is locked"))?,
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
    pub fn finish(&mut self, record: &Record) -> Result<(), Trouble> {
        let ended = self.append(&[Entry::End(Box::new(record.clone()))]);
        let _lock = self.held.take().map(|held| held.lock);
        // Paid even if nothing can be saved, so that play can go on.
        let paid = self.settle(record);
        ended.and(paid).and_then(|()| self.file_away(record, false))
    }

    /// Changes a campaign, or begins it if there is none.
    pub fn change_campaign(
        &mut self,
        name: &str,
        tables: &Tables,
        change: impl FnOnce(Campaign) -> Campaign,
    ) -> (Option<Campaign>, Option<Trouble>) {
        self.campaigns.change(&self.folder, name, || Some(Campaign::new(tables)), change)
    }

    fn settle(&mut self, record: &Record) -> Result<(), Trouble> {
        let Some(haul) = &record.haul else { return Ok(()) };
        let fresh =
            || Tables::read(&Tables::built_in_content()).ok().map(|tables| Campaign::new(&tables));
        let pay = |campaign: Campaign| campaign.settle(&record.id.to_string(), haul);
        self.campaigns.change(&self.folder, &haul.campaign, fresh, pay).1.map_or(Ok(()), Err)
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
        let lock = Lock::try_take(path);
        if matches!(lock, Ok(None)) {
            return Ok(None);
        }
        match journal::peek(path) {
            Ok((header, _)) if self.folder.unfinished(header.id)? != path => Err(self
                .folder
                .set_aside(path, Unreadable::Damaged("its name is not its id".into()))),
            Ok((header, Some(Entry::End(record)))) if record.id == header.id => {
                let _lock = lock?;
                self.settle(&record)?;
                self.file_away(&record, true).map(|()| None)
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
        self.folder.mark_played(record.game);
        let path = self.folder.unfinished(record.id)?;
        move_to(&path, &self.folder.finished(record.id)?)?;
        fs::remove_file(path.with_extension("lock")).ok();
        Ok(())
    }
}
