//! From the arguments that describe a deal to a game.

use std::sync::Arc;

use super::args::{Deal, Position};
use super::output::Failure;
use crate::engine::any::{AnySetup, GameId};
use crate::engine::content::Content;
use crate::engine::journal::Header;
use crate::engine::run::Run;
use crate::games::scoundrel::rules::Setup;

impl Deal {
    /// Only `--seed` means anything to the other games.
    pub fn setup_of(&self, game: GameId) -> Result<AnySetup, Failure> {
        match game {
            GameId::Scoundrel => Ok(AnySetup::Scoundrel(self.setup())),
            _ if self.rules.is_none() && self.setup() == Setup::default() => {
                Ok(AnySetup::usual(game))
            }
            _ => Err(Failure::BadInput(format!(
                "--deck, --rules, --endless and --merchants are for scoundrel, not {game}"
            ))),
        }
    }

    pub fn setup(&self) -> Setup {
        Setup {
            rules: self.rules.unwrap_or_default(),
            deck: self.deck.clone(),
            endless: self.endless,
            merchants: self.merchants,
        }
    }
}

impl Position {
    pub fn is_given(&self) -> bool {
        self.deal.seed.is_some() || self.deal.deck.is_some() || self.moves.is_some()
    }

    /// The deal after its moves, as a run that is stored nowhere.
    pub fn run(&self, edited: &Content) -> Result<Run, Failure> {
        if self.deal.seed.is_none() && self.deal.deck.is_none() {
            return Err(Failure::bad_input(
                "name a deal with --seed N or --deck \"7D QS 10H ...\"",
            ));
        }
        let setup = AnySetup::Scoundrel(self.deal.setup());
        let content = Arc::new(setup.content().edited(edited));
        let header = Header::unstored(setup, self.deal.seed.unwrap_or_default(), &content);
        let mut run = Run::new(header, content).map_err(Failure::bad_input)?;
        run.play_all(self.moves.as_deref().unwrap_or("")).map_err(Failure::bad_input)?;
        Ok(run)
    }
}
