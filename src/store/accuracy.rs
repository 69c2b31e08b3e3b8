//! The accuracy of runs that have been reviewed. It is only a cache: any line can be made again.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;

use serde::{Deserialize, Serialize};

use super::file::{MEGABYTE, json_line, read_bytes};
use super::folder::Folder;
use crate::engine::RunId;

const FILE: &str = "accuracy.jsonl";

#[derive(Serialize, Deserialize)]
struct Line {
    id: RunId,
    percent: Option<u8>,
}

pub fn read(folder: &Folder) -> HashMap<RunId, Option<u8>> {
    let bytes = folder
        .path(FILE)
        .ok()
        .and_then(|path| read_bytes(&path, 64 * MEGABYTE).ok())
        .unwrap_or_default();
    let lines = bytes
        .split(|&byte| byte == b'\n')
        .filter_map(|line| serde_json::from_slice::<Line>(line).ok());
    lines.map(|line| (line.id, line.percent)).collect()
}

pub fn remember(folder: &Folder, id: RunId, percent: Option<u8>) {
    let file = folder
        .path(FILE)
        .ok()
        .and_then(|path| File::options().create(true).append(true).open(path).ok());
    if let Some(mut file) = file {
        file.write_all(&json_line(&Line { id, percent })).ok();
    }
}
