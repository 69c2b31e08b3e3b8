//! What is chosen before a Delve, and what a player's earlier runs have unlocked.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::tables::{Hero, Tables, WARE_SETS};
use crate::engine::{Rng, Seed, excerpt, joined};
use crate::progress::delves::Delves;

/// It sets the daily Delve's seeds apart from the daily deal's.
const DAILY_SEED: Seed = Seed(1);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// An id from the table of heroes.
    pub hero: String,
    pub depth: usize,
    /// How many sets of wares the Peddler sells from.
    pub wares: u8,
}

impl Default for Setup {
    fn default() -> Self {
        Self { hero: "rogue".to_owned(), depth: 1, wares: WARE_SETS }
    }
}

/// A setup as a player asks for it, who may leave any part of it open.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Choice {
    pub hero: Option<String>,
    pub depth: Option<usize>,
    pub wares: Option<u8>,
}

impl Choice {
    /// What is left open is the first hero, the first depth and these wares.
    pub fn setup(&self, wares: u8, tables: &Tables) -> Setup {
        Setup {
            hero: self.hero.clone().unwrap_or_else(|| tables.heroes[0].id.clone()),
            depth: self.depth.unwrap_or(1),
            wares: self.wares.unwrap_or(wares),
        }
    }
}

impl Setup {
    /// The same for everyone on a date, whatever they have unlocked.
    pub fn daily(date: Date, tables: &Tables) -> (Self, Seed) {
        let name = [date.year() as u64, date.month() as u64, date.day() as u64];
        let mut rng = Rng::stream(DAILY_SEED, &name);
        let hero = tables.heroes[rng.below(tables.heroes.len())].id.clone();
        (Self { hero, ..Self::default() }, rng.seed())
    }

    /// The row of its hero, if all of it is possible under these tables.
    pub fn hero_in(&self, tables: &Tables) -> Result<usize, String> {
        if !(1..=tables.deepest()).contains(&self.depth) {
            return Err(format!("the depths run from 1 to {}", tables.deepest()));
        }
        if !(1..=WARE_SETS).contains(&self.wares) {
            return Err(format!("the sets of wares run from 1 to {WARE_SETS}"));
        }
        tables.heroes.iter().position(|hero| hero.id == self.hero).ok_or_else(|| {
            let heroes = joined(tables.heroes.iter().map(|hero| &hero.id), ", ");
            format!("`{}` is not one of the heroes: {heroes}", excerpt(&self.hero))
        })
    }

    pub fn is_unlocked(&self, delves: &Delves, tables: &Tables) -> bool {
        self.hero_in(tables).is_ok_and(|hero| tables.heroes[hero].is_unlocked(delves))
            && self.depth <= tables.depth_unlocked(delves)
            && self.wares <= tables.wares_unlocked(delves)
    }
}

impl Hero {
    pub fn is_unlocked(&self, delves: &Delves) -> bool {
        delves.floors >= self.unlock
    }
}

impl Tables {
    pub fn depth_unlocked(&self, delves: &Delves) -> usize {
        delves.deepest_won().saturating_add(1).min(self.deepest())
    }

    pub fn wares_unlocked(&self, delves: &Delves) -> u8 {
        let later_sets = delves.floors / self.numbers.floors_for_a_set;
        later_sets.min(usize::from(WARE_SETS) - 1) as u8 + 1
    }
}
