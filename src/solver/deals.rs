//! Finding deals that can be won.

use super::{Solver, Unsolvable};
use crate::engine::{Rng, Seed};
use crate::rules::{Dungeon, Setup};

/// House rules under which this many deals in a row are lost are taken to be hopeless.
const MOST_DEALS: usize = 1000;
const REDEAL_STREAM: u64 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoDeal {
    #[error("a deal that is endless or has merchants cannot be proved winnable")]
    Unsolvable,
    #[error("this deck cannot be won")]
    LostDeck,
    #[error("none of {MOST_DEALS} deals under these house rules can be won")]
    Hopeless,
}

/// The first of these seeds whose deal is proved winnable.
pub fn first_winnable(setup: &Setup, seeds: impl Iterator<Item = Seed>) -> Result<Seed, NoDeal> {
    let mut solver = Solver::new();
    for seed in seeds.take(MOST_DEALS) {
        match solver.verdict(&Dungeon::new(setup, seed.0)) {
            Ok(verdict) if verdict.is_winnable() => return Ok(seed),
            Ok(_) if setup.deck.is_some() => return Err(NoDeal::LostDeck),
            Ok(_) => {}
            Err(Unsolvable::Endless | Unsolvable::Merchants) => return Err(NoDeal::Unsolvable),
        }
    }
    Err(NoDeal::Hopeless)
}

/// The seed that is dealt when this one is asked for: itself, unless the setup wants a winnable
/// deal and this is none. The answer is the same in every version.
pub fn seed_to_deal(setup: &Setup, asked: Seed) -> Result<Seed, NoDeal> {
    if !setup.winnable {
        return Ok(asked);
    }
    let mut rng = Rng::stream(asked, &[REDEAL_STREAM]);
    first_winnable(setup, [asked].into_iter().chain(std::iter::repeat_with(|| rng.seed())))
}
