//! How long a game, a hint and a review take, on one core.

use std::time::Instant;

use scoundrel::internal::Review;
use scoundrel::internal::app::{Job, work};
use scoundrel::{Dungeon, Setup};

use crate::players::{careless, coach_wins, run};

pub fn measure(setup: &Setup, games: u64) {
    let (mut plays, mut hints, mut reviews) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..games {
        let mut dungeon = Dungeon::new(setup, seed);
        plays.push(millis(|| coach_wins(dungeon.clone())));
        // A few poor moves bring up the positions that a person meets.
        let run = run(setup, seed, careless("best", 3, seed));
        reviews.push(millis(|| Review::of(&run)));
        for &mv in run.moves() {
            hints.push(millis(|| work(Job::Hint(Box::new(dungeon.clone())))));
            dungeon = dungeon.play(mv).unwrap().0;
        }
    }
    for (what, mut times) in [("a game", plays), ("a hint", hints), ("a review", reviews)] {
        times.sort_by(f64::total_cmp);
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        let (slow, worst) = (times[times.len() * 99 / 100], times[times.len() - 1]);
        println!("  {what}: mean {mean:.1} ms, 99th percentile {slow:.1}, worst {worst:.1}");
    }
}

fn millis<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    std::hint::black_box(work());
    began.elapsed().as_secs_f64() * 1000.0
}
