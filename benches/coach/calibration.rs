//! Whether the chances of poor moves are true, in games with one move in ten made at random.

use rayon::prelude::*;
use scoundrel::internal::{Rng, Seed};
use scoundrel::{Bot, Coach, Dungeon, Outcome, Setup, View};

use crate::players::{coach_wins, percent};

const WELL_FILLED: usize = 1000;

struct Game {
    /// The chance of each random move, and whether the coach won from there.
    forecasts: Vec<(f64, bool)>,
    luck: f64,
}

pub fn measure(setup: &Setup, games: u64) {
    let played: Vec<_> = (0..games).into_par_iter().map(|seed| play(setup, seed)).collect();
    let mut tenths = [const { Vec::new() }; 10];
    for &(chance, won) in played.iter().flat_map(|game| &game.forecasts) {
        tenths[((chance * 10.0) as usize).min(9)].push((chance, won));
    }
    for tenth in tenths {
        let moves = tenth.len();
        let given = tenth.iter().map(|it| it.0).sum::<f64>() * 100.0 / moves.max(1) as f64;
        let won = percent(tenth.iter().filter(|it| it.1).count(), moves);
        let note = if moves < WELL_FILLED { " (too few)" } else { "" };
        println!("  {moves:>6} moves: given {given:.1}%, won {won:.1}%, {:+.1}{note}", won - given);
    }
    let luck = played.iter().map(|game| game.luck).sum::<f64>() / games as f64;
    println!("  mean luck {:+.2} points", luck * 100.0);
}

/// The coach's own moves give up nothing, so a review's luck needs only the random ones weighed.
fn play(setup: &Setup, seed: u64) -> Game {
    let (mut dungeon, mut coach) = (Dungeon::new(setup, seed), Coach::new());
    let mut rng = Rng::stream(Seed(seed), &[1]);
    let start = coach.advise(&View::from(&dungeon)).unwrap();
    let mut game = Game { forecasts: Vec::new(), luck: -start.win_chance(start.best()).unwrap() };
    while dungeon.outcome().is_none() {
        let view = View::from(&dungeon);
        if !rng.percent(10) {
            dungeon = dungeon.play(coach.choose(&view)).unwrap().0;
            continue;
        }
        let (advice, mv) = (coach.advise(&view).unwrap(), *rng.pick(&view.legal_moves()).unwrap());
        let chance = advice.win_chance(mv).unwrap();
        dungeon = dungeon.play(mv).unwrap().0;
        game.luck += advice.win_chance(advice.best()).unwrap() - chance;
        game.forecasts.push((chance, coach_wins(dungeon.clone())));
    }
    game.luck += f64::from(dungeon.outcome() == Some(Outcome::Won));
    game
}
