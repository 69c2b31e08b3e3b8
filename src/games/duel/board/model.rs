//! The board's Model: a card, where it would go, and whether the hand may be seen.

use crate::engine::Word;
use crate::games::duel::rules::{Duel, Lane, Move, Placement};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor {
    /// In the hand, or among the draft's offers.
    pub card: usize,
    /// With none, the first lane that a card can go to.
    pub lane: Option<Lane>,
    /// In the draft: the creature of the deck to give up.
    pub old: usize,
    /// Two people have agreed that the keyboard has changed hands.
    pub handed_over: bool,
}

impl Cursor {
    pub fn at(mv: Move) -> Self {
        let start = Self { handed_over: true, ..Self::default() };
        match mv {
            Move::Place(Placement { card, lane }) => Self { card, lane: Some(lane), ..start },
            Move::Swap { offer, old } => Self { card: offer, old, ..start },
            Move::Next => start,
        }
    }

    pub fn hides_hand(self, duel: &Duel) -> bool {
        duel.is_between_people() && !self.handed_over && !duel.is_between_duels()
    }

    /// The placement that the cursor stands on, legal or not.
    pub fn aim(self, duel: &Duel) -> Placement {
        let side = &duel.field.sides[duel.viewer()];
        let free = Lane::ALL.iter().copied().find(|&lane| side.lanes[lane as usize].is_none());
        Placement {
            card: self.card.min(side.hand.len().saturating_sub(1)),
            lane: self.lane.or(free).unwrap_or_default(),
        }
    }

    /// In the draft: the offer and the creature of the deck that the cursor stands on.
    pub fn swap(self, duel: &Duel) -> (usize, usize) {
        let within = |at: usize, count: usize| at.min(count.saturating_sub(1));
        (within(self.card, duel.offers().len()), within(self.old, duel.deck_list().len()))
    }
}
