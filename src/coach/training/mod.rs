//! Training the network by TD(λ) self-play. One seed gives the same weights on every machine.

mod adam;
mod gradient;
mod self_play;

use rayon::prelude::*;
use wide::f32x16;

use self::adam::Adam;
use self::self_play::Player;
use super::network::Network;
use crate::engine::{Rng, Seed};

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

/// A network in training.
pub struct Trainer {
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
    pub const GAMES_A_ROUND: u64 = WORKERS * GAMES_A_WORKER;

    /// `rounds` is how many will be played, which sets the pace of learning.
    pub fn new(seed: u64, rounds: u64) -> Self {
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
    pub fn play_round(&mut self) -> f32 {
        self.round += 1;
        let round = self.round as f32;
        let progress_weight = (1.0 - round / ROUNDS_ON_PROGRESS).max(0.0);
        let play = |worker: &mut Worker| {
            let results = (0..GAMES_A_WORKER).map(|_| {
                let game = worker.player.play(&self.network);
                gradient::add_game(&mut worker.gradient, &self.network, &game, progress_weight);
                game.result
            });
            results.sum::<f32>()
        };
        let results: Vec<f32> = self.workers.par_iter_mut().map(play).collect();
        let pace = (round / WARM_UP_ROUNDS).min(1.0 - round / self.rounds as f32);
        let gradients = self.workers.iter_mut().map(|worker| &mut worker.gradient);
        self.adam.step(&mut self.network, gradients, LEARNING_RATE * pace);
        results.iter().sum::<f32>() / Self::GAMES_A_ROUND as f32
    }

    /// The bytes of the weights file.
    pub fn weights(&self) -> Vec<u8> {
        self.network.clone().into_bytes()
    }
}
