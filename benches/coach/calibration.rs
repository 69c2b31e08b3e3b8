//! Whether the chances of poor moves are true, in games with one move in ten made at random.

use rayon::prelude::*;
use scoundrel::internal::{Rng, Seed};
use scoundrel::{Advice, Bot, Coach, Dungeon, Move, Outcome, Setup, View};

use crate::players::percent;

const WELL_FILLED: usize = 1000;

struct Game {
    /// The chance of each random move, and whether it came true when the coach played on.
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
    // An endless game's chance is of something new in each lap, so its changes do not add up.
    if !Dungeon::new(setup, 0).is_endless() {
        let luck = played.iter().map(|game| game.luck).sum::<f64>() / games as f64;
        println!("  mean luck {:+.2} points", luck * 100.0);
    }
}

/// The coach's own moves give up nothing, so a review's luck needs only the random ones weighed.
fn play(setup: &Setup, seed: u64) -> Game {
    let (mut dungeon, mut coach) = (Dungeon::new(setup, seed), Coach::new());
    let mut rng = Rng::stream(Seed(seed), &[1]);
    let start = coach.advise(&View::from(&dungeon)).unwrap();
    let mut game = Game { forecasts: Vec::new(), luck: -chance_after(&start, start.best()) };
    while dungeon.outcome().is_none() {
        let view = View::from(&dungeon);
        if !rng.percent(10) {
            dungeon = dungeon.play(coach.choose(&view)).unwrap().0;
            continue;
        }
        let (advice, mv) = (coach.advise(&view).unwrap(), *rng.pick(&view.legal_moves()).unwrap());
        let chance = chance_after(&advice, mv);
        let next_lap = dungeon.lap() + 1;
        dungeon = dungeon.play(mv).unwrap().0;
        game.luck += chance_after(&advice, advice.best()) - chance;
        game.forecasts.push((chance, coach_lasts(&mut coach, dungeon.clone(), next_lap)));
    }
    game.luck += f64::from(dungeon.outcome() == Some(Outcome::Won));
    game
}

fn chance_after(advice: &Advice, mv: Move) -> f64 {
    advice.win_chance(mv).or(advice.lap_chance(mv)).unwrap()
}

/// Whether the coach wins from here or, in an endless game, clears this lap.
fn coach_lasts(coach: &mut Coach, mut dungeon: Dungeon, lap: u32) -> bool {
    while dungeon.outcome().is_none() && dungeon.lap() <= lap {
        dungeon = dungeon.play(coach.choose(&View::from(&dungeon))).unwrap().0;
    }
    dungeon.outcome() != Some(Outcome::Lost)
}
