//! Trains the coach's network by TD(λ) self-play, and writes its weights:
//! `cargo run --release --example train`. With these numbers it makes the very file that is in the
//! repository, on any machine.

mod learning;
mod self_play;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use scoundrel::internal::training::Network;
use scoundrel::internal::{Rng, Seed};
use wide::f32x16;

use crate::learning::{Adam, add_gradient};
use crate::self_play::Player;

const SEED: u64 = 1;
const ROUNDS: u64 = 150_000;
const ROUNDS_A_REPORT: u64 = 250;
/// Keeps the training deals apart from those of any seed that a player or a test can name.
const TRAINING_STREAM: u64 = 0x7ea1;
/// Fixed, and not the number of cores, so that the weights do not depend on the machine.
const WORKERS: u64 = 2;
const GAMES_A_WORKER: u64 = 30;
/// At first no game is won, so getting far is rewarded instead.
const ROUNDS_ON_PROGRESS: f32 = 600.0;
const WARM_UP_ROUNDS: f32 = 100.0;
/// The learning rate after the warm-up. It falls linearly to nothing.
const LEARNING_RATE: f32 = 0.0015;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} games, {msg}, {eta} left")?;
    let bar = ProgressBar::new(ROUNDS * Trainer::GAMES_A_ROUND).with_style(style);
    let mut trainer = Trainer::new(SEED, ROUNDS);
    for _ in 0..ROUNDS / ROUNDS_A_REPORT {
        let mut results = 0.0;
        for _ in 0..ROUNDS_A_REPORT {
            results += trainer.play_round();
        }
        bar.set_message(format!("winning {:.0}%", results * 100.0 / ROUNDS_A_REPORT as f32));
        bar.inc(ROUNDS_A_REPORT * Trainer::GAMES_A_ROUND);
    }
    bar.finish();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/coach/weights.bin");
    Ok(std::fs::write(path, trainer.into_weights())?)
}

/// A network in training.
struct Trainer {
    network: Network,
    adam: Adam,
    workers: Vec<Worker>,
    round: u64,
    rounds: u64,
}

struct Worker {
    player: Player,
    gradient: Network,
}

impl Trainer {
    /// The number of games between one change of the weights and the next.
    const GAMES_A_ROUND: u64 = WORKERS * GAMES_A_WORKER;

    /// `rounds` is how many will be played, which sets the pace of learning.
    fn new(seed: u64, rounds: u64) -> Self {
        let stream = |name| Rng::stream(Seed(seed), &[TRAINING_STREAM, name]);
        let mut rng = stream(WORKERS);
        let mut network = Network::zeroed();
        for weights in network.parts().flatten() {
            *weights = f32x16::from_array(std::array::from_fn(|_| {
                rng.between(-1000..=1000) as f32 / 10_000.0
            }));
        }
        let worker = |at| Worker { player: Player::new(stream(at)), gradient: Network::zeroed() };
        let workers = (0..WORKERS).map(worker).collect();
        Self { network, adam: Adam::new(), workers, round: 0, rounds }
    }

    /// Plays a round of games and learns from them. Returns the mean of their results.
    fn play_round(&mut self) -> f32 {
        self.round += 1;
        let round = self.round as f32;
        let progress_weight = (1.0 - round / ROUNDS_ON_PROGRESS).max(0.0);
        let play = |worker: &mut Worker| {
            let mut results = 0.0;
            for _ in 0..GAMES_A_WORKER {
                let game = worker.player.play(&self.network);
                add_gradient(&mut worker.gradient, &self.network, &game, progress_weight);
                results += game.result;
            }
            results
        };
        let results: Vec<f32> = self.workers.par_iter_mut().map(play).collect();
        let pace = (round / WARM_UP_ROUNDS).min(1.0 - round / self.rounds as f32);
        let gradients = self.workers.iter_mut().map(|worker| &mut worker.gradient);
        self.adam.step(&mut self.network, gradients, LEARNING_RATE * pace);
        results.iter().sum::<f32>() / Self::GAMES_A_ROUND as f32
    }

    /// The bytes of the weights file.
    fn into_weights(mut self) -> Vec<u8> {
        let weights = self.network.parts().flatten().flat_map(|vector| vector.to_array());
        weights.flat_map(f32::to_le_bytes).collect()
    }
}
