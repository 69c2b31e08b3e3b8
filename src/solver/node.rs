//! A position in the search, and the steps that lead from it to the next room.

use super::card_counts::CardCounts;
use super::compact::{CardCode, CompactHero, CompactRoom};
use super::room::{ExitCache, PlayedExit, best_ending, score_after};
use crate::rules::{Kind, ROOM_SIZE, RuleSet};

/// The lowest score of a win. A loss scores less.
pub const WIN: i32 = 1;
/// Any of four cards can be carried out of a room, each with at most four different heroes.
pub const MAX_STEPS: usize = 16;

/// One room played, perhaps after a skip. A skip cannot follow a skip, so it needs no node.
#[derive(Debug, Clone, Copy)]
pub struct RoomStep {
    pub skips: bool,
    pub exit: PlayedExit,
}

/// What can be done from a node.
#[derive(Debug, Clone, Copy)]
pub enum Branch {
    /// Go on to the next room. A step with a higher heuristic is likelier to end well.
    Step { step: RoomStep, heuristic: i32 },
    /// End the game in this room.
    End { score: i32 },
}

/// A whole game: some steps, and then the best ending of the room that they lead to.
#[derive(Debug, Clone)]
pub struct GamePlan {
    pub steps: Vec<RoomStep>,
    pub skips_last: bool,
    pub score: i32,
}

/// A position in which the player is alive. Only a search's root can be partway through a room.
#[derive(Debug, Clone, Copy)]
pub struct Node {
    pub queue: Queue,
    pub hero: CompactHero,
    counts: CardCounts,
    rules: RuleSet,
    room_size: u8,
    drank: bool,
    may_skip: bool,
}

impl Node {
    pub fn new(room: &CompactRoom, deck: &[CardCode]) -> Self {
        let cards = room.cards.iter().chain(deck).copied().take(Queue::CAPACITY);
        Self {
            queue: Queue::new(cards.clone()),
            hero: room.hero,
            counts: cards.fold(CardCounts::default(), CardCounts::with),
            rules: room.rules,
            room_size: room.cards.len() as u8,
            drank: room.drank,
            may_skip: room.may_skip && room.cards.is_full() && !deck.is_empty(),
        }
    }

    /// No line from here scores more.
    pub fn upper_bound(&self) -> i32 {
        self.counts.upper_bound(self.counts.ideal_life(self.hero, self.rules), self.rules)
    }

    /// No line from here scores less, because no move lowers life minus the monsters left.
    pub fn lower_bound(&self) -> i32 {
        i32::from(self.hero.life) - self.counts.monsters()
    }

    /// The position that a step leads to.
    pub fn after(&self, RoomStep { skips, exit }: RoomStep) -> Self {
        let before = if skips { self.queue.skipped() } else { self.queue };
        let queue = before.played(self.room_size.into(), exit.carried);
        let room = before.front(self.room_size.into());
        Self {
            queue,
            hero: exit.hero,
            counts: room.fold(self.counts, CardCounts::without).with(exit.carried),
            rules: self.rules,
            room_size: queue.len().min(ROOM_SIZE) as u8,
            drank: false,
            may_skip: queue.len() > ROOM_SIZE,
        }
    }

    /// Yields `false` for playing this room, and then `true` if it may be skipped.
    pub fn skip_choices(&self) -> impl Iterator<Item = bool> + use<> {
        [false].into_iter().chain(self.may_skip.then_some(true))
    }

    /// Visits every branch that might score `target` or more, after a skip if `skips` is set.
    pub fn branches(
        &self,
        skips: bool,
        target: i32,
        exits: &mut ExitCache,
        mut visit: impl FnMut(Branch),
    ) {
        let queue = if skips { self.queue.skipped() } else { self.queue };
        let cards = queue.front(self.room_size.into()).collect();
        let room = CompactRoom {
            rules: self.rules,
            hero: self.hero,
            cards,
            drank: self.drank,
            may_skip: false,
        };
        let is_last = queue.len() == room.cards.len();
        if let Some(score) = self.ending(&room, is_last, target, exits)
            && score >= target
        {
            visit(Branch::End { score });
        }
        if is_last {
            return;
        }
        let in_deck = room.cards.iter().copied().fold(self.counts, CardCounts::without);
        for same_card in exits.of(&room).chunk_by(|a, b| a.carried == b.carried) {
            let counts = in_deck.with(same_card[0].carried);
            for &PlayedExit { hero, carried } in same_card {
                let hero = counts.trimmed(hero);
                let ideal_life = counts.ideal_life(hero, self.rules);
                if counts.upper_bound(ideal_life, self.rules) >= target {
                    let step = RoomStep { skips, exit: PlayedExit { hero, carried } };
                    visit(Branch::Step { step, heuristic: counts.heuristic(hero, ideal_life) });
                }
            }
        }
    }

    /// The best score of a game that ends in this room. Deaths count only for a losing target.
    fn ending(
        &self,
        room: &CompactRoom,
        is_last: bool,
        target: i32,
        exits: &mut ExitCache,
    ) -> Option<i32> {
        if target < WIN && self.death_might_reach(room, target) {
            best_ending(room, is_last, self.counts.monsters()).map(|(score, _)| score)
        } else if is_last {
            exits.of(room).iter().map(|&exit| score_after(room, exit)).max()
        } else {
            None
        }
    }

    /// Whether dying in this room might score `target`. The room's monsters must be enough to kill,
    /// and every monster in the deck counts against the score.
    fn death_might_reach(&self, room: &CompactRoom, target: i32) -> bool {
        let monsters = room.cards.iter().filter(|card| card.kind() == Kind::Monster);
        let here: i32 = monsters.map(|card| i32::from(card.value())).sum();
        here >= self.hero.life.into() && here - self.counts.monsters() >= target
    }
}

const CARD_BITS: u32 = CardCode::COUNT.ilog2();
const CARD_MASK: u32 = (1 << CARD_BITS) - 1;
const ROOM_BITS: u32 = CARD_BITS * ROOM_SIZE as u32;
const LENGTH_SHIFT: u32 = u128::BITS - u8::BITS;

/// The cards left, packed so that a position is cheap to copy and to compare.
///
/// The room and then the deck run from the lowest bit up, and the length is in the highest byte.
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
