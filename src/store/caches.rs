//! What is kept only to spare work: the player's progress, which the menu shows, and what the coach
//! made of each run. Each says what it was worked out from, so a stale one is never believed.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::file::{MEGABYTE, json_line, read_bytes, write_whole};
use super::folder::{Folder, HISTORY_FILE, PROGRESS_FILE};
use crate::coach;
use crate::engine::{Json, Record, RunId};
use crate::progress::Progress;
use crate::progress::skill::Assessment;

const REVIEWS_FILE: &str = "reviews.jsonl";

/// The size and the time of the history file and of `finished/`. They change with every finished run,
/// wherever it came from, and are quick to ask for.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Stamp([Option<(u64, SystemTime)>; 2]);

impl Stamp {
    pub fn of(folder: &Folder) -> Self {
        Self([HISTORY_FILE, "finished"].map(|name| {
            let file = folder.path(name).ok()?.metadata().ok()?;
            Some((file.len(), file.modified().ok()?))
        }))
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct StoredProgress {
    pub stamp: Stamp,
    pub progress: Progress,
}

impl StoredProgress {
    pub fn read(folder: &Folder) -> Option<Self> {
        serde_json::from_slice(&read_bytes(&folder.path(PROGRESS_FILE).ok()?, MEGABYTE).ok()?).ok()
    }

    pub fn write(&self, folder: &Folder) {
        folder.path(PROGRESS_FILE).and_then(|path| write_whole(&path, Json::of(self).text())).ok();
    }
}

/// The progress, if it can be had without reading the history.
pub fn known_progress(folder: &Folder) -> Option<Progress> {
    let stamp = Stamp::of(folder);
    if stamp == Stamp([None, None]) {
        return Some(Progress::default().updated(&[], |_| false, |_| None));
    }
    let stored = StoredProgress::read(folder)?;
    (stored.stamp == stamp && stored.progress.is_known()).then_some(stored.progress)
}

/// What today's coach has made of each result. The file is read when the first is asked for.
#[derive(Default)]
pub struct Assessments(Option<HashMap<RunId, Assessment>>);

#[derive(Serialize, Deserialize)]
struct StoredAssessment {
    /// See `Record::result_id`.
    result: RunId,
    /// The version of the coach.
    coach: u32,
    assessment: Assessment,
}

impl Assessments {
    /// Calls `assess` only for a run that has not been assessed yet.
    pub fn get_or_make(
        &mut self,
        folder: &Folder,
        run: &Record,
        assess: impl FnOnce() -> Option<Assessment>,
    ) -> Option<Assessment> {
        let known = self.0.get_or_insert_with(|| read_assessments(folder));
        let result = run.result_id();
        if let Some(assessment) = known.get(&result) {
            return Some(assessment.clone());
        }
        let stored = StoredAssessment { result, coach: coach::VERSION, assessment: assess()? };
        let open = |path| File::options().create(true).append(true).open(path).ok();
        if let Some(mut file) = folder.path(REVIEWS_FILE).ok().and_then(open) {
            file.write_all(&json_line(&stored)).ok();
        }
        known.insert(result, stored.assessment.clone());
        Some(stored.assessment)
    }
}

fn read_assessments(folder: &Folder) -> HashMap<RunId, Assessment> {
    let bytes =
        folder.path(REVIEWS_FILE).ok().and_then(|path| read_bytes(&path, 64 * MEGABYTE).ok());
    let lines = bytes.iter().flat_map(|bytes| bytes.split(|&byte| byte == b'\n'));
    let all = lines.filter_map(|line| serde_json::from_slice::<StoredAssessment>(line).ok());
    all.filter(|it| it.coach == coach::VERSION).map(|it| (it.result, it.assessment)).collect()
}
