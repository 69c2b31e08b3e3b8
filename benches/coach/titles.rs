//! What graded computer players give up for each real decision, which sets the titles.

use rayon::prelude::*;
use scoundrel::Setup;
use scoundrel::internal::{Assessment, Review};

use crate::players::{careless, run};

/// Each with the percentage of its moves that it makes at random.
const PLAYERS: [(&str, i32); 6] =
    [("best", 2), ("best", 10), ("student", 0), ("student", 10), ("greedy", 0), ("random", 0)];

pub fn measure(setup: &Setup, games: u64) {
    for (name, slips) in PLAYERS {
        let review = |seed| Review::of(&run(setup, seed, careless(name, slips, seed))).unwrap();
        let all: Vec<_> = (0..games).into_par_iter().map(|it| review(it).assessment()).collect();
        let total = Assessment::total(&all);
        let points = f64::from(total.given_up_a_decision().unwrap()) / 100.0;
        let decisions = f64::from(total.real_decisions) / games as f64;
        println!(
            "  {name}, {slips}% at random: {points:.2} points, {decisions:.0} decisions a game"
        );
    }
}
