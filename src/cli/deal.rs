//! The options that describe a deal of Scoundrel and its moves, and the run that they lead to.

use clap::Args;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::output::{Done, Failure};
use crate::engine::{Content, Game, Run, Seed};
use crate::games::one_of;
use crate::progress::stakes::Ladder;
use crate::rules::{Deck, Dungeon, MAX_LIFE, RuleSet, Setup};
use crate::solver::seed_to_deal;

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

/// Only `--seed` means anything to the other games.
pub fn check_deal(deal: &Deal, game: Game) -> Done {
    if deal.has_choices() && game != Game::Scoundrel {
        let why = format!(
            "--deck, --rules, --endless and --merchants are for scoundrel, not {game}, and so are stakes and house rules"
        );
        return Err(Failure::BadInput(why));
    }
    Ok(())
}

/// Deals a run that is not stored. The seed is 0 if none was given.
pub fn deal(deal: &Deal, edited: &Content) -> Result<Run<Dungeon>, Failure> {
    let setup = deal.setup(edited).map_err(Failure::BadInput)?;
    let seed = seed_to_deal(&setup, deal.seed.unwrap_or_default()).map_err(Failure::bad_input)?;
    Run::unstored(setup, seed, edited).map_err(Failure::bad_input)
}

#[derive(Debug, Args)]
pub struct PositionArgs {
    #[command(flatten)]
    pub deal: Deal,
    /// Make these moves first, as in "7D bare:QS skip"
    #[arg(long, value_name = "MOVES")]
    pub moves: Option<String>,
}

impl PositionArgs {
    pub fn is_given(&self) -> bool {
        self.deal.seed.is_some() || self.deal.deck.is_some() || self.moves.is_some()
    }

    /// The deal after its moves, as a run that is stored nowhere.
    pub fn run(&self, edited: &Content) -> Result<Run<Dungeon>, Failure> {
        if self.deal.seed.is_none() && self.deal.deck.is_none() {
            return Err(Failure::bad_input(
                "name a deal with --seed N or --deck \"7D QS 10H ...\"",
            ));
        }
        let mut run = deal(&self.deal, edited)?;
        run.play_all(self.moves.as_deref().unwrap_or("")).map_err(Failure::bad_input)?;
        Ok(run)
    }
}

/// The date in UTC, which decides the daily deal and the daily puzzle.
pub fn today() -> Date {
    TimeZone::UTC.to_datetime(Timestamp::now()).date()
}
