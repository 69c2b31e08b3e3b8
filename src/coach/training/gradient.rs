//! What one game teaches: the gradient of the likelihood of its TD(λ) targets.

use wide::f32x16;

use super::self_play::{Game, Step};
use crate::coach::network::{
    BLOCK, Block, Network, Wide, ZEROS, add, dot, each_active_unit, rectified, sigmoid,
};

const LAMBDA: f32 = 0.3;

/// Adds a game's gradient to `total`. `progress_weight` is the reward for getting far in a loss.
pub fn add_game(total: &mut Network, network: &Network, game: &Game, progress_weight: f32) {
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
    sums.iter_mut().zip(row).for_each(|(sums, row)| add(sums, row, factor));
}
