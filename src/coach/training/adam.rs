//! The Adam optimiser, with weight decay. A warm-up stands in for its bias correction.

use itertools::izip;
use rayon::prelude::*;
use wide::f32x16;

use crate::coach::network::Network;

const MOMENTUM: f32 = 0.8;
const MEMORY_OF_SQUARES: f32 = 0.998;
const WEIGHT_DECAY: f32 = 0.01;
/// Added to each gradient. Without it the means of an unused weight fall to subnormal numbers,
/// which are many times slower.
const FLOOR: f32 = 1e-12;
const EPSILON: f32 = 1e-3;

/// The running means of each weight's gradient, and of its square.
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
        let parts: Vec<_> = izip!(network.parts(), self.means.parts(), self.squares.parts())
            .map(|part| (part, gradients.iter_mut().flat_map(Iterator::next).collect::<Vec<_>>()))
            .collect();
        parts.into_par_iter().for_each(|((weights, means, squares), mut gradients)| {
            for (at, (weight, mean, square)) in izip!(weights, means, squares).enumerate() {
                let taken = gradients.iter_mut().map(|gradient| std::mem::take(&mut gradient[at]));
                let gradient = taken.fold(f32x16::splat(FLOOR), |sum, part| sum + part);
                *mean = *mean * MOMENTUM + gradient * (1.0 - MOMENTUM);
                *square =
                    *square * MEMORY_OF_SQUARES + gradient * gradient * (1.0 - MEMORY_OF_SQUARES);
                *weight += (*mean / (square.sqrt() + EPSILON) - *weight * WEIGHT_DECAY) * rate;
            }
        });
    }
}
