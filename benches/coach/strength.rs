//! How many games the coach and the simpler players win, and what they score.

use rayon::prelude::*;
use scoundrel::internal::games::play_out;
use scoundrel::internal::interval;
use scoundrel::{Dungeon, Outcome, Setup};

use crate::players::{percent, player};

pub fn measure(setup: &Setup, games: u64) {
    for name in ["best", "student", "greedy"] {
        let end = |seed| play_out(Dungeon::new(setup, seed), player(name)).0;
        let ends: Vec<_> = (0..games).into_par_iter().map(end).collect();
        let score = ends.iter().filter_map(Dungeon::score).sum::<i64>() as f64 / games as f64;
        let wins = ends.iter().filter(|end| end.outcome() == Some(Outcome::Won)).count();
        let (low, high) = interval(wins, games as usize);
        let rate = percent(wins, games as usize);
        let (low, high) = (low * 100.0, high * 100.0);
        println!("  {name} won {rate:.2}% ({low:.1} to {high:.1}), mean score {score:.1}");
    }
}
