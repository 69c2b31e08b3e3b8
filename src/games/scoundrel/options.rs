//! Scoundrel's options on the command line.

use clap::Args;

use super::rules::{Deck, RuleSet, Setup};
use crate::engine::Seed;
use crate::play::one_of;

#[derive(Debug, Clone, Args)]
pub struct Deal {
    /// Shuffle with this number
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// Deal these cards, top first, as in "7D QS 10H"
    #[arg(long, value_name = "CARDS")]
    pub deck: Option<Deck>,
    /// The rule set; classic if left out
    #[arg(long, value_name = "SET", ignore_case = true, value_parser = one_of::<RuleSet>())]
    pub rules: Option<RuleSet>,
    /// Reshuffle a cleared dungeon, and play until death
    #[arg(long)]
    pub endless: bool,
    /// Shuffle in two jokers, which give boons and banes
    #[arg(long)]
    pub merchants: bool,
}

impl Deal {
    pub fn setup(&self) -> Setup {
        Setup {
            rules: self.rules.unwrap_or_default(),
            deck: self.deck.clone(),
            endless: self.endless,
            merchants: self.merchants,
        }
    }

    /// Whether it asks for more than a seed, which is all that the other games take.
    pub fn has_choices(&self) -> bool {
        self.rules.is_some() || self.setup() != Setup::default()
    }
}
