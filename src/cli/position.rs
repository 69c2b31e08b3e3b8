//! From the arguments that describe a deal and its moves to a run of Scoundrel.

use super::args::Position;
use super::output::{Done, Failure};
use crate::engine::{Content, GameId, Rules, Run};
use crate::games::scoundrel::options::Deal;
use crate::games::scoundrel::rules::Dungeon;

/// Only `--seed` means anything to the other games.
pub fn check_deal(deal: &Deal, game: &GameId) -> Done {
    if deal.has_choices() && *game != Dungeon::ID {
        let why =
            format!("--deck, --rules, --endless and --merchants are for scoundrel, not {game}");
        return Err(Failure::BadInput(why));
    }
    Ok(())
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
        let seed = self.deal.seed.unwrap_or_default();
        let mut run = Run::unstored(self.deal.setup(), seed, edited).map_err(Failure::bad_input)?;
        run.play_all(self.moves.as_deref().unwrap_or("")).map_err(Failure::bad_input)?;
        Ok(run)
    }
}
