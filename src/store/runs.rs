//! Runs in the data folder: beginning, resuming and finishing them.

use std::fs;
use std::mem::take;
use std::path::Path;

use jiff::Timestamp;

use super::campaigns::CampaignFiles;
use super::file::{At, FileError, json_line, make_parent, text_of, write_whole};
use super::folder::{Folder, HISTORY_FILE, free_name_beside, journal_names, move_to};
use super::history::{self, final_record};
use super::journal::{self, Contents, Unreadable};
use super::lock;
use super::open_run::{OpenRun, Stage, Syncer};
use crate::engine::{Entry, Header, Journal, Json, Practice, Record, Rng, RunId, Seed};
use crate::games::expedition::rules::{CampaignId, Campaigns, Haul, Tables};
use crate::games::run::GameRun;
use crate::ui::Saves;

pub struct Store {
    folder: Folder,
    /// The run in play, and those that could not be saved when they were left or finished.
    open: Vec<OpenRun>,
    campaigns: CampaignFiles,
    syncer: Syncer,
}

impl Store {
    pub fn new(folder: Folder) -> Self {
        Self {
            folder,
            open: Vec::new(),
            campaigns: CampaignFiles::default(),
            syncer: Syncer::default(),
        }
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub fn begin(&mut self, journal: Journal) -> Result<(), FileError> {
        let path = self.folder.unfinished(journal.header.id)?;
        self.open.push(OpenRun::new(path, &journal.header, journal.content));
        self.append(&journal.entries)
    }

    /// The run, and a word about any damage to its file.
    pub fn resume(&mut self, id: RunId) -> Result<(GameRun, Option<FileError>), FileError> {
        let path = self.folder.unfinished(id)?;
        if let Some(open) =
            self.open.iter_mut().find(|it| it.path == path && it.stage == Stage::Left)
        {
            let contents = journal::parse(open.bytes()).at(&path)?;
            let run = journal::load(contents, open.content.clone()).at(&path)?.run;
            open.stage = Stage::Playing;
            return Ok((run, None));
        }
        // A folder that cannot be written can still be played from.
        let lock = match lock::take(&path) {
            Ok(None) => return Err(FileError("That run is open in another window".into())),
            other => other.ok().flatten(),
        };
        let Ok(file) = path.metadata() else {
            lock::remove(&path);
            return Err(FileError("That run has been finished in another window".into()));
        };
        let loaded = self.folder.load(&path).map_err(|why| self.folder.set_aside(&path, why))?;
        let mut length = file.len();
        let mut warning = None;
        if let Some(damage) = &loaded.damage {
            warning = Some(FileError(match self.folder.keep_damaged(&path) {
                Ok(place) => format!("{damage}. The original is kept as {}", place.display()),
                Err(_) => {
                    // So that it is moved, and not replaced, once the folder can be written.
                    length = 0;
                    damage.clone()
                }
            }));
        }
        self.open.push(OpenRun::resumed(path, &loaded, length, lock));
        // Checked now, so that the first move is as quick as any. That move reports a failure.
        self.append(&[]).ok();
        Ok((loaded.run, warning))
    }

    pub fn append(&mut self, entries: &[Entry]) -> Result<(), FileError> {
        let mut open = self.take_run_in_play()?;
        open.add(entries);
        self.save(open)
    }

    /// Unlocks the run in play. The last `append` has reported any failure.
    pub fn release(&mut self) {
        if let Ok(mut open) = self.take_run_in_play() {
            open.stage = Stage::Left;
            open.doubt_file();
            self.save(open).ok();
        }
    }

    /// Deletes the run in play.
    pub fn discard(&mut self) {
        if let Ok(open) = self.take_run_in_play() {
            remove(&open.path);
        }
    }

    /// Ends the journal, pays any haul, adds a line to the history, and moves the journal. Whatever a
    /// crash leaves undone, [`saves`](Self::saves) completes.
    pub fn finish(&mut self, record: &Record) -> Result<(), FileError> {
        let mut open = match self.take_run_in_play() {
            Ok(open) => open,
            // There is no folder. The haul is paid all the same, so that play can go on.
            Err(why) => return self.pay(record).and(Err(why)),
        };
        // Another machine's ending of this run has arrived during play.
        let has_ended = final_record(&self.folder.finished(record.id)?)
            .is_some_and(|it| !it.is_same_result(record));
        let record = Box::new(Record { is_retry: record.is_retry || has_ended, ..record.clone() });
        open.add(&[Entry::End(record.clone())]);
        open.stage = Stage::Finished(record);
        open.doubt_file();
        self.save(open)
    }

    pub fn abandon(&mut self, id: RunId, date: Timestamp) -> Result<(), FileError> {
        let (run, _) = self.resume(id)?;
        self.finish(&run.record(date))
    }

    /// Tries again whatever could not be saved, and returns why any of it still cannot.
    pub fn retry(&mut self) -> Vec<FileError> {
        let mut errors = self.campaigns.retry(&self.folder);
        for open in take(&mut self.open) {
            if open.stage == Stage::Playing && open.is_saved() {
                self.open.push(open);
            } else {
                errors.extend(self.save(open).err());
            }
        }
        errors
    }

    fn take_run_in_play(&mut self) -> Result<OpenRun, FileError> {
        match self.open.iter().position(|open| open.stage == Stage::Playing) {
            Some(at) => Ok(self.open.remove(at)),
            None => Err(FileError::at(&self.folder.path("unfinished")?, "it cannot be written")),
        }
    }

    /// Writes all that a run's stage calls for. The run is kept while it is in play or unsaved.
    fn save(&mut self, mut open: OpenRun) -> Result<(), FileError> {
        let mut saved = open.save(&self.folder).map(|file| self.syncer.sync(file));
        if let Stage::Finished(record) = &open.stage {
            // Paid even if nothing can be saved, so that play can go on.
            let paid = self.pay(record);
            saved = saved.and(paid).and_then(|()| self.archive(&open.path, record, true));
        }
        if saved.is_err() || open.stage == Stage::Playing {
            self.open.push(open);
        }
        saved
    }

    /// Moves an ended journal into `finished/`, where nothing is ever overwritten.
    fn archive(&mut self, path: &Path, record: &Record, adds_line: bool) -> Result<(), FileError> {
        let mut place = self.folder.finished(record.id)?;
        if final_record(&place).is_some_and(|first| first.is_same_result(record)) {
            remove(path);
            return Ok(());
        }
        if place.exists() {
            place = free_name_beside(&place);
        }
        make_parent(&place).at(&place)?;
        // A line that is missing is added when the history is next read.
        if adds_line && let Ok(file) = history::append(&self.folder.path(HISTORY_FILE)?, record) {
            self.syncer.sync(file);
        }
        move_to(path, &place)?;
        lock::remove(path);
        Ok(())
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
    fn pay(&mut self, record: &Record) -> Result<(), FileError> {
        let Some(Ok(haul)) = record.haul.as_ref().map(Json::read::<Haul>) else { return Ok(()) };
        self.change_campaigns(CampaignId::read(&haul.campaign).file, |stored| {
            let campaigns = match stored {
                Some(stored) => stored,
                None => Campaigns::new(&Tables::read(&Tables::built_in_content()).ok()?),
            };
            Some(campaigns.settle(&record.id.to_string(), &haul))
        })
    }

    /// The unfinished runs, and what is wrong with any that cannot be listed.
    pub fn saves(&mut self) -> (Saves, Vec<FileError>) {
        let mut saves = Saves::default();
        for open in self.open.iter().rev().filter(|open| open.stage == Stage::Left) {
            saves.free.extend(journal::parse(open.bytes()).map(|contents| contents.summary().0));
        }
        let Ok(unfinished) = self.folder.path("unfinished") else { return (saves, Vec::new()) };
        let list =
            || journal_names(&unfinished).map(|name| unfinished.join(name)).collect::<Vec<_>>();
        let mut errors = Vec::new();
        for path in list() {
            if !self.is_open(&path) {
                errors.extend(self.tidy(&path).err());
            }
        }
        let mut paths = list();
        paths.sort_by_cached_key(|path| path.metadata().and_then(|file| file.modified()).ok());
        for path in paths.iter().rev().filter(|path| !self.is_open(path)) {
            match journal::peek(path) {
                Ok((_, Some(Entry::End(_)))) | Err(_) => {}
                Ok((save, _)) if self.folder.unfinished(save.header.id).as_ref() != Ok(path) => {}
                Ok((save, _)) if matches!(lock::try_take(path), Ok(None)) => {
                    saves.in_other_windows.push(save)
                }
                Ok((save, _)) => saves.free.push(save),
            }
        }
        (saves, errors)
    }

    fn is_open(&self, path: &Path) -> bool {
        self.open.iter().any(|open| open.path == path)
    }

    /// Deals with a file in `unfinished/` that is not simply a run to resume.
    fn tidy(&mut self, path: &Path) -> Result<(), FileError> {
        let peeked = journal::peek(path);
        let proper_path = match &peeked {
            Ok((save, _)) => self.folder.unfinished(save.header.id)?,
            Err(_) => path.to_owned(),
        };
        let lock = lock::try_take(&proper_path);
        if matches!(lock, Ok(None)) {
            return Ok(());
        }
        // Read again, since another window may have changed it before the lock was taken.
        match journal::peek(path) {
            Ok((save, Some(Entry::End(record)))) if record.id == save.header.id => {
                let _lock = lock?;
                self.pay(&record)?;
                self.archive(path, &record, false)
            }
            Ok((save, _)) => {
                let finished = self.folder.finished(save.header.id)?;
                if finished.exists() {
                    self.sort_out_copy(path, &finished)
                } else if path != proper_path {
                    self.sort_out_copy(path, &proper_path)
                } else {
                    Ok(())
                }
            }
            Err(why) if matches!(why, Unreadable::Empty) || !path.exists() => {
                remove(path);
                Ok(())
            }
            Err(why) => Err(self.folder.set_aside(path, why)),
        }
    }

    /// A backup or a sync tool has brought a second journal of a run. It goes if it adds nothing, and
    /// takes the first one's place if that adds nothing. Otherwise it becomes a practice run of its own.
    fn sort_out_copy(&self, path: &Path, first_path: &Path) -> Result<(), FileError> {
        let copy = journal::read(path).at(path)?;
        let first = journal::read(first_path).ok();
        let is_unfinished = first_path.parent() == path.parent();
        if first.as_ref().is_some_and(|first| copy.is_part_of(first)) {
            remove(path);
        } else if is_unfinished
            && (!first_path.exists() || first.is_some_and(|first| first.is_part_of(&copy)))
        {
            move_to(path, first_path)?;
        } else {
            self.store_as_practice(copy)?;
            remove(path);
        }
        Ok(())
    }

    /// Its new id comes from its text, so that every machine makes the same run of it, and only once.
    fn store_as_practice(&self, copy: Contents) -> Result<(), FileError> {
        let bytes: Vec<u64> = copy.text.bytes().map(u64::from).collect();
        let id = RunId(Rng::stream(Seed(copy.header.id.0), &bytes).number());
        let path = self.folder.unfinished(id)?;
        if path.exists() || self.folder.finished(id)?.exists() {
            return Ok(());
        }
        // Edited tables alone would leave it paying into their campaign a second time.
        let practice = match copy.header.practice {
            None | Some(Practice::Content) => Some(Practice::Repeat),
            other => other,
        };
        let mut text = json_line(&Header { id, practice, is_retry: true, ..copy.header });
        for line in &copy.lines {
            match line {
                // It would take the place of the header's reason.
                Some(Entry::Practice(_)) => {}
                line => text.extend(json_line(line)),
            }
        }
        write_whole(&path, &text_of(&text))
    }
}

fn remove(journal: &Path) {
    fs::remove_file(journal).ok();
    lock::remove(journal);
}
