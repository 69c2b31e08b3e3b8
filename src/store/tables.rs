//! Content tables in a folder of the player's.

use std::fs;
use std::path::Path;

use super::file::{At, FileError, MEGABYTE, read_text, write_whole};
use crate::engine::{Content, Faults, joined, nearest};
use crate::games;
use crate::ui::Edited;

/// Writes the built-in tables, and overwrites none that has been edited. Returns how many there are.
pub fn export(folder: &Path) -> Result<usize, FileError> {
    let all = games::tables::built_in();
    for (name, text) in all.files() {
        let path = folder.join(name);
        if path.exists() && read_text(&path, MEGABYTE)? != text.replace("\r\n", "\n") {
            return Err(FileError::at(
                &path,
                "it differs from the built-in table, so nothing was written; export to an empty folder",
            ));
        }
    }
    all.files().try_for_each(|(name, text)| write_whole(&folder.join(name), text))?;
    Ok(all.files().count())
}

/// Reads and checks the tables in a folder. One that is not there stays as built in. Returns
/// warnings too.
pub fn load(folder: &Path) -> Result<(Edited, Vec<FileError>), FileError> {
    let built_in = games::tables::built_in();
    let mut found = Vec::new();
    let mut warnings = Vec::new();
    for entry in fs::read_dir(folder).at(folder)? {
        let path = entry.at(folder)?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        // Such as macOS's `._merchants.csv`, and an editor's lock.
        if name.starts_with('.') {
            continue;
        }
        let names = || built_in.files().map(|(name, _)| name);
        // An editor may add an ending of its own, as in `merchants.csv.txt`.
        let stem = name.split('.').next().map(str::trim);
        let is_meant = name.trim_end_matches(".txt").ends_with(".csv")
            || names().any(|known| known.strip_suffix(".csv") == stem);
        if let Some(known) = names().find(|&known| known == name) {
            found.push((known, read_text(&path, MEGABYTE)?));
        } else if let Some(like) = nearest(&name, names()).filter(|_| is_meant) {
            warnings.push(FileError::at(
                &path,
                format!("no game has such a table, so it is ignored. Did you mean {like}?"),
            ));
        }
    }
    if found.is_empty() {
        let why = "it holds no content tables; `scoundrel content export DIR` writes them";
        warnings.push(FileError::at(folder, why));
        return Err(FileError(joined(warnings, "\n")));
    }
    let tables =
        Content::of(&found.iter().map(|(name, text)| (*name, text.as_str())).collect::<Vec<_>>());
    let all = built_in.edited(&tables);
    let mut faults = Faults::default();
    let quotes = faults.keep(tables.check_quotes(&built_in)).unwrap_or_default();
    faults.keep(games::tables::check(&all));
    faults.or(()).map_err(|faults| FileError(faults.to_string()))?;
    let slips = quotes.into_iter().chain(games::tables::warnings(&all));
    warnings.extend(slips.map(|slip| FileError(slip.to_string())));
    // The campaign goes with the folder, so that it outlasts edits.
    let place = fs::canonicalize(folder).at(folder)?;
    let campaign = Content::of(&[("folder", &place.to_string_lossy())]).hash().unwrap_or_default();
    Ok((Edited { campaign, tables }, warnings))
}
