//! Piles of cards, as they are shown.

use super::state::Card;

/// Equal cards, shown as one.
#[derive(Debug, Clone, Copy)]
pub struct Stack {
    pub card: Card,
    pub copies: usize,
    /// Of the first of them, in the pile.
    pub place: usize,
}

pub fn stacks(pile: &[Card]) -> Vec<Stack> {
    let mut place = 0;
    let stack = |same: &[Card]| {
        place += same.len();
        Stack { card: same[0], copies: same.len(), place: place - same.len() }
    };
    pile.chunk_by(|a, b| a == b).map(stack).collect()
}
