//! The content tables of all the games together, for `scoundrel content`.

use super::crawl::rules::{self as crawl, Crawl, Realm};
use super::delve::rules as delve;
use super::duel::rules as duel;
use super::expedition::rules as expedition;
use crate::engine::{Content, Fault, Faults, Rules, Seed, excerpt};
use crate::progress::stakes::Ladder;
use crate::rules::{Dungeon, Setup};
use crate::ui::widgets::art;

const REALMS: [Realm; 2] = [Realm::Caverns, Realm::Keep];

pub fn built_in() -> Content {
    let [caverns, keep] = REALMS.map(|realm| Crawl::content(&crawl::Setup::new(realm)));
    Dungeon::content(&Setup::default().with_merchants(true))
        .with(Ladder::built_in_content())
        .with(delve::Tables::built_in_content())
        .with(expedition::Tables::built_in_content())
        .with(duel::Tables::built_in_content())
        .with(duel::Tables::gauntlet_content())
        .with(caverns)
        .with(keep)
}

/// Reads every table as a run would.
pub fn check(content: &Content) -> Result<(), Faults> {
    let mut faults = Faults::default();
    faults.keep(Dungeon::start(&Setup::default().with_merchants(true), Seed(0), content));
    faults.keep(Ladder::read(content));
    faults.keep(delve::Tables::read(content));
    faults.keep(expedition::Tables::read(content));
    faults.keep(expedition::Tables::check_skills(content));
    faults.keep(duel::Tables::check_numbers(content));
    // A folder with creatures of its own, and no gauntlet for them, is good for single duels.
    let gauntlet = duel::Tables::gauntlet_content();
    if gauntlet.edited(content) == gauntlet {
        faults.keep(duel::Tables::read(content));
    } else {
        faults.keep(duel::Tables::read_for_gauntlet(content));
    }
    for realm in REALMS {
        faults.keep(Crawl::start(&crawl::Setup::new(realm), Seed(0), content));
    }
    faults.or(())
}

/// What is allowed in sound tables, but is probably a slip.
pub fn warnings(content: &Content) -> Vec<Fault> {
    let mut warnings = about_enemies(content);
    if duel::Tables::read_for_gauntlet(content).is_err() {
        let why = "the built-in gauntlet does not fit these creatures, and cannot be played";
        warnings.push(Fault::in_file("duel_creatures.csv", why));
    }
    warnings
}

fn about_enemies(content: &Content) -> Vec<Fault> {
    let Ok(tables) = expedition::Tables::read(content) else { return Vec::new() };
    let mut enemies = tables.enemies.iter();
    // The rows are read again, since a warning names its row.
    let of_rows = content.table(expedition::ENEMIES_FILE, &["id", "art"], |row| {
        let mut warnings = Vec::new();
        if enemies.next().is_some_and(|enemy| enemy.skills.is_empty()) {
            let id = excerpt(row.cell("id"));
            warnings.push(row.fault("id", format!("`{id}` has no skills, so it never attacks")));
        }
        let picture = row.cell("art");
        if !picture.is_empty() && art::picture(picture).is_empty() {
            let why = format!("there is no picture `{}`, so none is drawn", excerpt(picture));
            warnings.push(row.fault("art", why));
        }
        Ok(warnings)
    });
    of_rows.unwrap_or_default().concat()
}
