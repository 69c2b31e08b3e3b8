//! `scoundrel config` and `scoundrel content`, for the files that a player can edit.

use std::io::Write;
use std::path::Path;

use super::args::{ConfigCommand, ContentCommand};
use super::output::{self, Done, Failure};
use crate::app::keys::default_key_map;
use crate::engine::count;
use crate::store::config::{self, ConfigFile, Loaded};
use crate::store::tables;
use crate::ui::Edited;

/// Loads the config and prints its warnings.
pub fn load(file: &ConfigFile) -> Result<Loaded, Failure> {
    let loaded = file.load(default_key_map()).map_err(Failure::bad_input)?;
    loaded.warnings.iter().for_each(output::warn);
    Ok(loaded)
}

/// `named` says that the player gave the path. It may be mistyped, so no file is created there.
pub fn config(
    out: &mut dyn Write,
    file: &ConfigFile,
    named: bool,
    command: &ConfigCommand,
) -> Done {
    if !named && let Err(error) = file.create() {
        output::warn(error);
    }
    let path = || file.path().map(output::path);
    let missing = || path().map(|path| path + ": there is no such file");
    match command {
        ConfigCommand::Path => writeln!(out, "{}", path()?)?,
        ConfigCommand::Show => {
            if named && !file.exists() {
                output::warn(missing()? + ", so these are the defaults");
            }
            write!(out, "{}", config::show(&load(file)?.settings).map_err(Failure::Other)?)?;
        }
        ConfigCommand::Check if !file.exists() => return Err(Failure::BadInput(missing()?)),
        ConfigCommand::Check => match load(file)?.warnings.len() {
            0 => writeln!(out, "{} is fine.", path()?)?,
            warnings => writeln!(out, "{} works, with {}.", path()?, count(warnings, "warning"))?,
        },
    }
    Ok(())
}

/// Loads a folder of edited tables and prints its warnings.
pub fn load_content(folder: &Path) -> Result<Edited, Failure> {
    let (edited, warnings) = tables::load(folder).map_err(Failure::bad_input)?;
    warnings.into_iter().for_each(output::warn);
    Ok(edited)
}

pub fn content(out: &mut dyn Write, command: &ContentCommand) -> Done {
    match command {
        ContentCommand::Export { dir } => {
            let written = count(tables::export(dir)?, "table");
            writeln!(out, "Wrote {written} to {}.", output::path(dir))?;
        }
        ContentCommand::Check { dir } => {
            let checked = count(load_content(dir)?.tables.files().count(), "table");
            writeln!(out, "No fault in {checked}.")?;
        }
    }
    Ok(())
}
