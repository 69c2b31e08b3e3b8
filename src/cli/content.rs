//! `scoundrel content`.

use std::io::Write;
use std::path::Path;

use super::args::ContentCommand;
use super::output::{self, Done, Failure};
use crate::engine::count;
use crate::store::tables;
use crate::ui::Edited;

pub fn load(folder: &Path) -> Result<Edited, Failure> {
    let (edited, warnings) = tables::load(folder).map_err(Failure::bad_input)?;
    warnings.into_iter().for_each(output::warn);
    Ok(edited)
}

pub fn run(out: &mut dyn Write, command: &ContentCommand) -> Done {
    Ok(match command {
        ContentCommand::Export { dir } => {
            writeln!(
                out,
                "Wrote {} to {}.",
                count(tables::export(dir)?, "table"),
                output::path(dir)
            )
        }
        ContentCommand::Check { dir } => {
            writeln!(out, "No fault in {}.", count(load(dir)?.tables.files().count(), "table"))
        }
    }?)
}
