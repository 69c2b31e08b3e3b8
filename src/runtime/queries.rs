//! The queries that read too much to stand between a key and its frame.

use std::sync::Arc;

use jiff::tz::TimeZone;

use crate::coach;
use crate::engine::RunId;
use crate::progress::daily::Details;
use crate::progress::mistakes::Blunder;
use crate::progress::review::Review;
use crate::progress::skill::Assessment;
use crate::progress::{Progress, mistakes};
use crate::store::caches;
use crate::store::file::FileError;
use crate::store::folder::Folder;
use crate::ui::History;

/// The history, and a word about anything in it that could not be read.
pub fn history(folder: &Folder) -> (History, Option<FileError>) {
    let (records, error) = folder.history().unwrap_or_else(|error| (Vec::new(), Some(error)));
    (History { records: Arc::new(records), zone: TimeZone::system() }, error)
}

pub fn assessments(folder: &Folder, runs: Vec<RunId>) -> Vec<(RunId, Option<Assessment>)> {
    let mut known = caches::read_reviews(folder, coach::VERSION);
    runs.into_iter().map(|id| (id, known.remove(&id).or_else(|| assess(folder, id)))).collect()
}

pub fn mistakes(folder: &Folder) -> Vec<Blunder> {
    let (records, _) = folder.history().unwrap_or_default();
    let mut known = caches::read_reviews(folder, coach::VERSION);
    let assessment = |id, is_recent: bool| match known.remove(&id) {
        None if is_recent => assess(folder, id),
        known => known,
    };
    mistakes::outstanding(&records, assessment, |id| folder.scoundrel_run(id))
}

/// A fault in the history is reported when that is read for the player's eyes, and not here.
pub fn progress(folder: &Folder) -> Option<Progress> {
    let (records, _) = folder.history().ok()?;
    let before = caches::read_progress(folder);
    let after = before.updated(&records, |id| folder.scoundrel_run(id));
    if after != before {
        caches::write_progress(folder, &after);
    }
    Some(after)
}

pub fn daily_details(folder: &Folder, id: RunId) -> Option<Details> {
    Details::of(&folder.scoundrel_run(id)?)
}

fn assess(folder: &Folder, id: RunId) -> Option<Assessment> {
    let assessment = Review::of(&folder.scoundrel_run(id)?).ok()?.assessment();
    caches::add_review(folder, id, coach::VERSION, &assessment);
    Some(assessment)
}
