//! Finding deals that can be won.

use super::Solver;
use crate::engine::Seed;
use crate::games::scoundrel::rules::{Dungeon, Setup};

/// The first of these seeds whose deal is proved winnable. There is none under a variant.
pub fn first_winnable(setup: &Setup, seeds: impl Iterator<Item = Seed>) -> Option<Seed> {
    let mut solver = Solver::new();
    let verdicts =
        seeds.map_while(|seed| Some((seed, solver.verdict(&Dungeon::new(setup, seed.0)).ok()?)));
    verdicts.into_iter().find(|(_, verdict)| verdict.is_winnable()).map(|(seed, _)| seed)
}
