//! Delve's options for `scoundrel play` and `scoundrel simulate`, which plain mode takes too.

use clap::Args;

use super::rules::{Choice, Tables, WARE_SETS};
use crate::engine::Content;

#[derive(Debug, Default, PartialEq, Args)]
#[group(skip)]
#[command(next_help_heading = "Delve")]
pub struct Options {
    /// The hero: rogue, brawler, alchemist, scout or juggler; the first if left out
    #[arg(long, value_name = "NAME")]
    hero: Option<String>,
    /// The depth, from 1 to 5; 1 if left out
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// How many of the 3 sets of wares are sold; all with a seed, and else those you have unlocked
    #[arg(long, value_name = "N")]
    wares: Option<u8>,
}

impl Options {
    /// `edited` may hold the player's own heroes and depths.
    pub fn choice(&self, edited: &Content) -> Result<Choice, String> {
        let tables = Tables::among(edited).map_err(|faults| faults.to_string())?;
        let hero = self.hero.as_ref().map(|hero| hero.trim().to_lowercase());
        let choice = Choice { hero, depth: self.depth, wares: self.wares };
        choice.setup(WARE_SETS, &tables).hero_in(&tables)?;
        Ok(choice)
    }
}
