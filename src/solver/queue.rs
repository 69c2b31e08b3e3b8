//! The cards left, in order, packed so that a position is cheap to copy and to compare.

use crate::rules::ROOM_SIZE;
use crate::solver::position::CardCode;

const CARD_BITS: u32 = CardCode::COUNT.ilog2();
const CARD_MASK: u32 = (1 << CARD_BITS) - 1;
const ROOM_BITS: u32 = CARD_BITS * ROOM_SIZE as u32;
const LENGTH_SHIFT: u32 = u128::BITS - u8::BITS;

/// The room and then the deck, from the lowest bit up, with the length in the highest byte.
/// Equal queues hold the same cards in the same order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Queue {
    low: u128,
    high: u128,
}

impl Queue {
    /// The most cards that fit, which is more than the whole dungeon with its jokers.
    pub const CAPACITY: usize = ((u128::BITS + LENGTH_SHIFT) / CARD_BITS) as usize;

    pub fn new(cards: impl Iterator<Item = CardCode>) -> Self {
        let cards = cards.take(Self::CAPACITY);
        cards.fold(Self::default(), |queue, card| queue.appended(card.0.into(), 1))
    }

    pub fn len(self) -> usize {
        (self.high >> LENGTH_SHIFT) as usize
    }

    /// The first cards, up to a room of them.
    pub fn front(self, count: usize) -> impl Iterator<Item = CardCode> {
        let bits = self.low as u32;
        (0..count as u32)
            .map(move |place| CardCode((bits >> (place * CARD_BITS) & CARD_MASK) as u8))
    }

    /// The queue with its first room moved under the deck.
    pub fn skipped(self) -> Self {
        self.without_front(ROOM_SIZE).appended(self.low % (1 << ROOM_BITS), ROOM_SIZE)
    }

    /// The queue with a room of this size replaced by the card carried out of it.
    pub fn played(self, room_size: usize, carried: CardCode) -> Self {
        let rest = self.without_front(room_size - 1);
        Self { low: rest.low >> CARD_BITS << CARD_BITS | u128::from(carried.0), ..rest }
    }

    /// The queue without its first cards, up to a room of them.
    fn without_front(self, count: usize) -> Self {
        let shift = count.min(ROOM_SIZE) as u32 * CARD_BITS;
        let cards = self.high % (1 << LENGTH_SHIFT);
        Self {
            low: self.low >> shift | cards.unbounded_shl(u128::BITS - shift),
            high: cards >> shift | ((self.len() - count) as u128) << LENGTH_SHIFT,
        }
    }

    fn appended(self, cards: u128, count: usize) -> Self {
        let at = self.len() as u32 * CARD_BITS;
        let high = match at.checked_sub(u128::BITS) {
            Some(beyond) => cards << beyond,
            None => cards.unbounded_shr(u128::BITS - at),
        };
        Self {
            low: self.low | cards.unbounded_shl(at),
            high: (self.high | high) + ((count as u128) << LENGTH_SHIFT),
        }
    }
}
