//! What the history added up to when it was last read. It is only a cache, which spares the menu
//! that reading.

use super::file::{MEGABYTE, read_bytes, write_whole};
use super::folder::Folder;
use crate::engine::Json;

pub(super) const FILE: &str = "progress.json";

pub fn read(folder: &Folder) -> Option<Json> {
    serde_json::from_slice(&read_bytes(&folder.path(FILE).ok()?, MEGABYTE).ok()?).ok()
}

pub fn remember(folder: &Folder, progress: &Json) {
    folder.path(FILE).and_then(|path| write_whole(&path, progress.text())).ok();
}
