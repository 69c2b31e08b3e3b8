//! From the arguments that describe a deal and its moves to a run of Scoundrel.

use super::args::Position;
use super::output::{Done, Failure};
use crate::engine::{Content, GameId, Rules, Run};
use crate::games::scoundrel::options::Deal;
use crate::rules::Dungeon;
use crate::solver::seed_to_deal;

/// Only `--seed` means anything to the other games.
pub fn check_deal(deal: &Deal, game: &GameId) -> Done {
    if deal.has_choices() && *game != Dungeon::ID {
        let why = format!(
            "--deck, --rules, --endless and --merchants are for scoundrel, not {game}, and so are stakes and house rules"
        );
        return Err(Failure::BadInput(why));
    }
    Ok(())
}

/// The first room, as a run that is stored nowhere. With no seed given, it is that of seed 0.
pub fn deal(deal: &Deal, edited: &Content) -> Result<Run<Dungeon>, Failure> {
    let setup = deal.setup(edited).map_err(Failure::BadInput)?;
    let seed = seed_to_deal(&setup, deal.seed.unwrap_or_default()).map_err(Failure::bad_input)?;
    Run::unstored(setup, seed, edited).map_err(Failure::bad_input)
}

impl Position {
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
