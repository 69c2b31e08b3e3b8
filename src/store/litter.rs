//! The temporary files that are left if the program is killed while it writes a whole file.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::folder::{Folder, files_in};
use super::progress;

/// A live writer is done with its file long before this.
const STALE: Duration = Duration::from_secs(600);

pub fn sweep(folder: &Folder, config: Option<&Path>) {
    for part in ["campaigns", "choices", "content", "exports", "unfinished"] {
        folder.path(part).iter().for_each(|path| sweep_in(path, |_| true));
    }
    // These may share a folder with files that are not ours.
    let own = [folder.history_path(), folder.path(progress::FILE)];
    for file in own.iter().flatten().map(PathBuf::as_path).chain(config) {
        let file = fs::canonicalize(file).unwrap_or_else(|_| file.to_owned());
        file.parent().iter().for_each(|path| sweep_in(path, |name| file.ends_with(name)));
    }
}

fn sweep_in(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    for path in files_in(folder) {
        let age = || path.metadata().ok()?.modified().ok()?.elapsed().ok();
        if target(&path).is_some_and(&is_ours) && age().is_some_and(|age| age > STALE) {
            fs::remove_file(&path).ok();
        }
    }
}

/// `atomic-write-file` writes `NAME` as `.NAME.` and six letters or digits.
fn target(path: &Path) -> Option<&str> {
    let (name, random) = path.file_name()?.to_str()?.strip_prefix('.')?.rsplit_once('.')?;
    (random.len() == 6 && random.chars().all(|c| c.is_ascii_alphanumeric())).then_some(name)
}
