//! What the coach made of each run that it has reviewed. It is only a cache: any line can be made
//! again, and is once the coach has changed.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;

use serde::{Deserialize, Serialize};

use super::file::{MEGABYTE, json_line, read_bytes};
use super::folder::Folder;
use crate::engine::{Json, RunId};

const FILE: &str = "reviews.jsonl";

#[derive(Serialize, Deserialize)]
struct Line {
    id: RunId,
    coach: u32,
    assessment: Json,
}

/// The reviews by this version of the coach.
pub fn read(folder: &Folder, coach: u32) -> HashMap<RunId, Json> {
    let bytes = folder.path(FILE).ok().and_then(|path| read_bytes(&path, 64 * MEGABYTE).ok());
    let lines = bytes.iter().flat_map(|bytes| bytes.split(|&byte| byte == b'\n'));
    let lines = lines.filter_map(|line| serde_json::from_slice::<Line>(line).ok());
    lines.filter(|line| line.coach == coach).map(|line| (line.id, line.assessment)).collect()
}

pub fn remember(folder: &Folder, id: RunId, coach: u32, assessment: Json) {
    let open = |path| File::options().create(true).append(true).open(path).ok();
    if let Some(mut file) = folder.path(FILE).ok().and_then(open) {
        file.write_all(&json_line(&Line { id, coach, assessment })).ok();
    }
}
