//! What is kept only to spare work: the player's progress, which the menu shows, and what the coach
//! made of each run. Either can be worked out again from the history and the journals.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;

use serde::{Deserialize, Serialize};

use super::file::{MEGABYTE, json_line, read_bytes, write_whole};
use super::folder::{Folder, PROGRESS_FILE};
use crate::engine::{Json, RunId};
use crate::progress::Progress;
use crate::progress::skill::Assessment;

const REVIEWS_FILE: &str = "reviews.jsonl";

#[derive(Serialize, Deserialize)]
struct StoredReview {
    id: RunId,
    /// The version of the coach.
    coach: u32,
    assessment: Assessment,
}

pub fn read_progress(folder: &Folder) -> Progress {
    let stored = || {
        serde_json::from_slice(&read_bytes(&folder.path(PROGRESS_FILE).ok()?, MEGABYTE).ok()?).ok()
    };
    stored().filter(Progress::is_current).unwrap_or_default()
}

pub fn write_progress(folder: &Folder, progress: &Progress) {
    folder.path(PROGRESS_FILE).and_then(|path| write_whole(&path, Json::of(progress).text())).ok();
}

/// The reviews by this version of the coach.
pub fn read_reviews(folder: &Folder, coach: u32) -> HashMap<RunId, Assessment> {
    let bytes =
        folder.path(REVIEWS_FILE).ok().and_then(|path| read_bytes(&path, 64 * MEGABYTE).ok());
    let lines = bytes.iter().flat_map(|bytes| bytes.split(|&byte| byte == b'\n'));
    let reviews = lines.filter_map(|line| serde_json::from_slice::<StoredReview>(line).ok());
    reviews
        .filter(|review| review.coach == coach)
        .map(|review| (review.id, review.assessment))
        .collect()
}

pub fn add_review(folder: &Folder, id: RunId, coach: u32, assessment: &Assessment) {
    let open = |path| File::options().create(true).append(true).open(path).ok();
    if let Some(mut file) = folder.path(REVIEWS_FILE).ok().and_then(open) {
        file.write_all(&json_line(&StoredReview { id, coach, assessment: assessment.clone() }))
            .ok();
    }
}
