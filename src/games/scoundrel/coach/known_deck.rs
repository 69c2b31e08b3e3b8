//! The deck as a player knows it.

use arrayvec::ArrayVec;

use crate::games::scoundrel::solver::position::CardCode;

pub type CardCodes = ArrayVec<CardCode, 46>;

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct KnownDeck {
    /// Sorted, so that it holds nothing of their order.
    pub unseen: CardCodes,
    /// In the order in which they will return.
    pub skipped: CardCodes,
}

impl KnownDeck {
    /// Whether the whole order is known, as it is when at most one card is unseen.
    pub fn is_order_known(&self) -> bool {
        self.unseen.len() <= 1
    }

    pub fn in_order(&self) -> CardCodes {
        self.unseen.iter().chain(&self.skipped).copied().collect()
    }

    pub fn after_skipping(&self, room: &[CardCode]) -> Self {
        let mut deck = self.clone();
        deck.skipped.extend(room.iter().copied());
        deck
    }

    /// Removes one of the unseen cards.
    pub fn take(&mut self, card: CardCode) {
        if let Some(at) = self.unseen.iter().position(|&other| other == card) {
            self.unseen.remove(at);
        }
    }
}
