//! Learning from a game: the gradient of the likelihood of its TD(λ) targets, and the optimiser
//! that follows it.

use itertools::izip;
use rayon::prelude::*;
use scoundrel::internal::training::{
    BLOCK, Block, Network, Wide, ZEROS, add, dot, each_active_unit, rectified, sigmoid,
};
use wide::f32x16;

use crate::self_play::{Game, Step};

const LAMBDA: f32 = 0.3;

/// Adds a game's gradient to `total`. `progress_weight` is the reward for getting far in a loss.
pub fn add_gradient(total: &mut Network, network: &Network, game: &Game, progress_weight: f32) {
    let mut target = game.result.max(progress_weight * game.progress);
    // A change in the deck's inputs stays for every later room, so it gets their gradients too.
    let mut from_here_on: Wide = [ZEROS; _];
    for (at, step) in game.steps.iter().enumerate().rev() {
        let error = target - sigmoid(step.activations.log_odds);
        let wide = through_head(total, network, step, error);
        add_row(&mut from_here_on, &wide, 1.0);
        let first = &mut total.first;
        step.features.feed_exit(step.exit, |input, value| add_row(&mut first[input], &wide, value));
        let earlier = game.steps[..at].last().map(|earlier| &earlier.features);
        for (input, change) in step.features.changes(earlier) {
            add_row(&mut first[input], &from_here_on, change);
        }
        // What follows a poor move says nothing of the best one.
        target = if step.is_best { step.best + LAMBDA * (target - step.best) } else { step.best };
    }
}

/// Adds the gradient of the head, and returns that of the first layer's sums.
fn through_head(total: &mut Network, network: &Network, step: &Step, error: f32) -> Wide {
    let rules = step.features.rules() as usize;
    let (head, total) = (&network.heads[rules], &mut total.heads[rules]);
    let narrow = &step.activations.narrow;
    let gradient: Block = std::array::from_fn(|at| {
        narrow[at].simd_gt(f32x16::ZERO).select(head.last[at] * error, f32x16::ZERO)
    });
    add(&mut total.last, &rectified(narrow), error);
    add(&mut total.bias, &gradient, 1.0);
    let mut wide: Wide = [ZEROS; _];
    each_active_unit(&step.activations.wide, |unit, sum| {
        let (block, place) = (unit / BLOCK, unit % BLOCK);
        wide[block][place / 16].as_mut_array()[place % 16] = dot(&head.second[unit], &gradient);
        add(&mut total.second[unit], &gradient, sum);
    });
    wide
}

fn add_row(sums: &mut Wide, row: &Wide, factor: f32) {
    for (sums, row) in sums.iter_mut().zip(row) {
        add(sums, row, factor);
    }
}

const MOMENTUM: f32 = 0.8;
const MEMORY_OF_SQUARES: f32 = 0.998;
const WEIGHT_DECAY: f32 = 0.01;
/// Added to each gradient. Without it the means of an unused weight fall to subnormal numbers,
/// which are many times slower.
const FLOOR: f32 = 1e-12;
const EPSILON: f32 = 1e-3;

/// The Adam optimiser, with weight decay. A warm-up stands in for its bias correction.
///
/// It holds the running means of each weight's gradient, and of its square.
pub struct Adam {
    means: Network,
    squares: Network,
}

impl Adam {
    pub fn new() -> Self {
        Self { means: Network::zeroed(), squares: Network::zeroed() }
    }

    /// Moves the weights along the sum of the gradients, and sets those back to zero.
    pub fn step<'a>(
        &mut self,
        network: &mut Network,
        gradients: impl Iterator<Item = &'a mut Network>,
        rate: f32,
    ) {
        let mut gradients: Vec<_> = gradients.map(Network::parts).collect();
        // Each part of the network is paired with the same part of every gradient.
        let mut parts = Vec::new();
        for part in izip!(network.parts(), self.means.parts(), self.squares.parts()) {
            let mut its_gradients = Vec::new();
            for gradient in &mut gradients {
                its_gradients.extend(gradient.next());
            }
            parts.push((part, its_gradients));
        }
        parts.into_par_iter().for_each(|((weights, means, squares), mut gradients)| {
            for (at, (weight, mean, square)) in izip!(weights, means, squares).enumerate() {
                let mut gradient = f32x16::splat(FLOOR);
                for part in &mut gradients {
                    gradient += std::mem::take(&mut part[at]);
                }
                *mean = *mean * MOMENTUM + gradient * (1.0 - MOMENTUM);
                *square =
                    *square * MEMORY_OF_SQUARES + gradient * gradient * (1.0 - MEMORY_OF_SQUARES);
                *weight += (*mean / (square.sqrt() + EPSILON) - *weight * WEIGHT_DECAY) * rate;
            }
        });
    }
}
