//! The deck as a player knows it.

use arrayvec::ArrayVec;

use super::exits::Exit;
use crate::rules::{Card, Dungeon, ROOM_SIZE};
use crate::solver::position::{CardCode, Room};

pub type CardCodes = ArrayVec<CardCode, 46>;
pub type RoomCards = ArrayVec<CardCode, ROOM_SIZE>;

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct KnownDeck {
    /// Sorted, so that it holds nothing of their order.
    pub unseen: CardCodes,
    /// In the order in which they will return.
    pub skipped: CardCodes,
}

impl KnownDeck {
    pub fn of(dungeon: &Dungeon) -> Self {
        let codes = |cards: &[Card]| cards.iter().copied().map(CardCode::from).collect();
        let mut unseen: CardCodes = codes(dungeon.unseen());
        unseen.sort_unstable();
        Self { unseen, skipped: codes(dungeon.skipped()) }
    }

    pub fn len(&self) -> usize {
        self.unseen.len() + self.skipped.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether the whole order is known, as it is when at most one card is unseen.
    pub fn is_order_known(&self) -> bool {
        self.unseen.len() <= 1
    }

    pub fn in_order(&self) -> CardCodes {
        self.unseen.iter().chain(&self.skipped).copied().collect()
    }

    /// The deck once `room` has been left by `exit`, before the next room is dealt.
    pub fn after(&self, room: &Room, exit: Exit) -> Self {
        let mut deck = self.clone();
        if exit.is_skip() {
            deck.skipped.extend(room.cards.iter().copied());
        }
        deck
    }

    /// How many of the cards that fill the room after `exit` are unseen.
    pub fn unseen_dealt(&self, exit: Exit) -> usize {
        exit.cards_dealt().min(self.unseen.len())
    }

    /// Deals `count` cards, of which `unseen` come first. Returns them and the deck that is left.
    pub fn deal(&self, unseen: &[CardCode], count: usize) -> (RoomCards, Self) {
        let mut rest = self.clone();
        for card in unseen {
            if let Ok(at) = rest.unseen.binary_search(card) {
                rest.unseen.remove(at);
            }
        }
        let returning = rest.skipped.drain(..(count - unseen.len()).min(self.skipped.len()));
        (unseen.iter().copied().chain(returning).collect(), rest)
    }
}
