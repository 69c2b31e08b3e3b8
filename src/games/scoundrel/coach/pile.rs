//! The deck as a player knows it.

use arrayvec::ArrayVec;

use crate::games::scoundrel::solver::position::Token;

pub type Tokens = ArrayVec<Token, 46>;

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Pile {
    /// Sorted, so that it holds nothing of their order.
    pub unseen: Tokens,
    /// In the order in which they will return.
    pub skipped: Tokens,
}

impl Pile {
    /// One unseen card has only one place to be.
    pub fn is_known(&self) -> bool {
        self.unseen.len() <= 1
    }

    pub fn in_order(&self) -> Tokens {
        self.unseen.iter().chain(&self.skipped).copied().collect()
    }

    pub fn after_skipping(&self, room: &[Token]) -> Self {
        let mut pile = self.clone();
        pile.skipped.extend(room.iter().copied());
        pile
    }

    /// Takes one of the unseen cards.
    pub fn take(&mut self, token: Token) {
        if let Some(at) = self.unseen.iter().position(|&other| other == token) {
            self.unseen.remove(at);
        }
    }
}
