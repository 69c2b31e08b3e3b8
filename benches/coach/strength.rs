//! How many games the coach wins, and the simpler players.

use rayon::prelude::*;
use scoundrel::internal::games::play_out;
use scoundrel::internal::interval;
use scoundrel::{Dungeon, Outcome, Setup};

use crate::players::{percent, player};

pub fn measure(setup: &Setup, games: u64) {
    for name in ["best", "student", "greedy"] {
        let end = |seed| play_out(Dungeon::new(setup, seed), player(name)).0;
        let ends = (0..games).into_par_iter().map(end);
        let wins = ends.filter(|end| end.outcome() == Some(Outcome::Won)).count();
        let (low, high) = interval(wins, games as usize);
        let rate = percent(wins, games as usize);
        println!("  {name} won {rate:.2}% ({:.1} to {:.1})", low * 100.0, high * 100.0);
    }
}
