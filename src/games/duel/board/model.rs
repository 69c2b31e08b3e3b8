//! The board's Model: a card of the hand, a lane, and whether the hand may be seen.

use crate::engine::Word;
use crate::games::duel::rules::{Duel, Lane, Move};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor {
    pub card: usize,
    /// With none, the first lane that a card can go to.
    pub lane: Option<Lane>,
    /// Two people have agreed that the keyboard has changed hands.
    pub handed_over: bool,
}

impl Cursor {
    pub fn at(mv: Move) -> Self {
        Self { card: mv.card, lane: Some(mv.lane), handed_over: true }
    }

    pub fn hides_hand(self, duel: &Duel) -> bool {
        duel.setup.computer.is_none() && !self.handed_over
    }

    /// The move that the cursor stands on, legal or not.
    pub fn aim(self, duel: &Duel) -> Move {
        let side = &duel.field.sides[duel.viewer()];
        let free = Lane::ALL.iter().copied().find(|&lane| side.lanes[lane as usize].is_none());
        Move {
            card: self.card.min(side.hand.len().saturating_sub(1)),
            lane: self.lane.or(free).unwrap_or_default(),
        }
    }
}
