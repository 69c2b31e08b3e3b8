//! What is allowed in Expedition's tables, but is probably a slip.

use super::rules::{ENEMIES, Tables};
use crate::engine::{Content, Fault, excerpt};
use crate::widgets::art;

pub fn about_enemies(content: &Content) -> Vec<Fault> {
    let Ok(tables) = Tables::read(content) else { return Vec::new() };
    let mut enemies = tables.enemies.iter();
    // The rows are read again for their numbers.
    let found = content.table(ENEMIES, &["id", "art"], |row| {
        let idle = enemies.next().is_some_and(|enemy| enemy.skills.is_empty());
        let picture = row.cell("art");
        let unknown = !picture.is_empty() && art::picture(picture).is_empty();
        let no_skill = format!("`{}` has no skills, so it never attacks", excerpt(row.cell("id")));
        let no_art = format!("there is no picture `{}`, so none is drawn", excerpt(picture));
        Ok([idle.then(|| row.fault("id", no_skill)), unknown.then(|| row.fault("art", no_art))])
    });
    found.into_iter().flatten().flatten().flatten().collect()
}
