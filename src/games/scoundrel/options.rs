//! Scoundrel's options on the command line.

use clap::Args;

use super::stakes::ladder::Ladder;
use crate::engine::{Content, Seed, joined};
use crate::play::one_of;
use crate::rules::{Deck, MAX_LIFE, RuleSet, Setup};

/// The names of the options of a [`Deal`].
pub const DEAL_OPTIONS: [&str; 9] =
    ["seed", "deck", "rules", "endless", "merchants", "life", "without", "winnable", "stake"];

#[derive(Debug, Clone, Default, PartialEq, Eq, Args)]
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
    /// Start with this much life; potions still heal up to 20
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(i32).range(1..=i64::from(MAX_LIFE)))]
    pub life: Option<i32>,
    /// Take these cards out of the deck, as in "10H 10D"
    #[arg(long, value_name = "CARDS")]
    pub without: Vec<Deck>,
    /// Deal again until the solver proves that the deal can be won
    #[arg(long, conflicts_with_all = ["endless", "merchants"])]
    pub winnable: bool,
    /// Play a winnable deal under the hardships of this stake, from 1 to 10
    #[arg(long, value_name = "N")]
    #[arg(conflicts_with_all = ["rules", "endless", "merchants", "life", "without"])]
    pub stake: Option<usize>,
}

impl Deal {
    /// `edited` may hold the player's own stakes.
    pub fn setup(&self, edited: &Content) -> Result<Setup, String> {
        let Some(number) = self.stake else {
            let setup = Setup {
                rules: self.rules.unwrap_or_default(),
                deck: self.deck.clone(),
                endless: self.endless,
                merchants: self.merchants,
                winnable: self.winnable,
                ..Setup::default()
            };
            let removed = self.without.iter().flat_map(Deck::cards).copied();
            return Ok(setup.with_life(self.life.unwrap_or(MAX_LIFE)).without(removed));
        };
        let setup = Ladder::among(edited).get(number)?.setup.clone();
        Ok(match self.deck.clone() {
            // A chosen deck cannot be dealt again, so it takes only the stake's hardships.
            Some(deck) => Setup { stake: None, winnable: self.winnable, ..setup.with_deck(deck) },
            None => setup,
        })
    }

    /// Whether it asks for more than a seed, which is all that the other games take.
    pub fn has_choices(&self) -> bool {
        *self != Self { seed: self.seed, ..Self::default() }
    }
}

/// The fewest options that deal this game.
pub fn arguments(setup: &Setup, seed: Seed) -> String {
    let is_stake = Ladder::built_in().stakes().iter().any(|stake| stake.setup == *setup);
    if let Some(number) = setup.stake.filter(|_| is_stake) {
        return format!("--stake {number} --seed {seed}");
    }
    let needs_seed = setup.deck.is_none() || !setup.is_solvable();
    let options = [
        needs_seed.then(|| format!("--seed {seed}")),
        setup.deck.as_ref().map(|deck| format!("--deck {}", joined(deck.cards(), ","))),
        (setup.rules != RuleSet::default()).then(|| format!("--rules {}", setup.rules)),
        setup.endless.then(|| "--endless".to_owned()),
        setup.merchants.then(|| "--merchants".to_owned()),
        setup.life.map(|life| format!("--life {life}")),
        setup.without.as_ref().map(|cards| format!("--without {}", joined(cards.cards(), ","))),
    ];
    joined(options.into_iter().flatten(), " ")
}
