//! The ways out of a room that are worth comparing, and the deck as a player knows it.

use arrayvec::ArrayVec;
use itertools::Itertools;

use crate::engine::{Rng, Seed};
use crate::rules::{Card, Dungeon, Move, ROOM_SIZE, RuleSet};
use crate::solver::{CardCode, CompactHero, CompactRoom, each_exit};

/// Each of four cards can be carried with at most four different heroes, and there is the skip.
pub const MAX_EXITS: usize = 17;

pub type Exits = ArrayVec<Exit, MAX_EXITS>;

/// What the player takes into the next room. After a skip, no card is carried.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Exit {
    pub hero: CompactHero,
    pub carried: Option<CardCode>,
}

impl Exit {
    pub fn by_skipping(room: &CompactRoom) -> Self {
        Self { hero: room.hero, carried: None }
    }

    pub fn is_skip(self) -> bool {
        self.carried.is_none()
    }

    /// Whether the room can still be left this way after a move.
    pub fn is_reached_by(self, room: &CompactRoom, mv: Move) -> bool {
        match room.after_move(mv) {
            Some(rest) => exits(&rest).contains(&self),
            None => self.is_skip(),
        }
    }

    /// How many cards it takes to fill the next room.
    pub fn cards_dealt(self) -> usize {
        if self.is_skip() { ROOM_SIZE } else { ROOM_SIZE - 1 }
    }

    pub fn next_room(self, rules: RuleSet, dealt: &[CardCode], is_last: bool) -> CompactRoom {
        let cards = self.carried.iter().chain(dealt).copied().collect();
        CompactRoom {
            rules,
            hero: self.hero,
            cards,
            drank: false,
            may_skip: !self.is_skip() && !is_last,
        }
    }

    /// The next room and the cards under it, if the deck is in this order.
    pub fn entering(self, rules: RuleSet, order: &[CardCode]) -> (CompactRoom, &[CardCode]) {
        let (dealt, rest) = order.split_at(self.cards_dealt().min(order.len()));
        (self.next_room(rules, dealt, rest.is_empty()), rest)
    }
}

/// The exits that leave the player alive, with the skip last.
pub fn exits(room: &CompactRoom) -> Exits {
    let mut found = Exits::new();
    if room.hero.life > 0 {
        each_exit(room, |hero, card| {
            let exit = Exit { hero, carried: Some(card) };
            // Two monsters of one value lead to the same exits.
            if !found.contains(&exit) {
                found.push(exit);
            }
        });
        if room.may_skip {
            found.push(Exit::by_skipping(room));
        }
    }
    found
}

pub type CardCodes = ArrayVec<CardCode, 46>;
pub type RoomCards = ArrayVec<CardCode, ROOM_SIZE>;

/// The deck as a player knows it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct KnownDeck {
    /// Sorted, so that their true order cannot leak into the advice.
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

    /// Every order that the deck may be in, or about `most` of them, in which each unseen card
    /// takes each place equally often.
    pub fn orders(&self, most: usize) -> Vec<CardCodes> {
        let with_skipped = |top: &[CardCode]| top.iter().chain(&self.skipped).copied().collect();
        let all = self.unseen.iter().copied().permutations(self.unseen.len());
        if all.size_hint().1.is_some_and(|count| count <= most) {
            return all.map(|top| with_skipped(&top)).collect();
        }
        let (mut rng, mut top) = (self.rng(), self.unseen.clone());
        let mut orders = Vec::new();
        while orders.len() < most {
            rng.shuffle(&mut top);
            for _ in 0..top.len() {
                top.rotate_left(1);
                orders.push(with_skipped(&top));
            }
        }
        orders
    }

    /// Every exit of a room gets the same samples, so that luck cancels out when they are compared.
    pub fn rng(&self) -> Rng {
        let stream: Vec<u64> = self.unseen.iter().map(|card| card.0.into()).collect();
        Rng::stream(Seed(0), &stream)
    }

    /// The deck once `room` has been left by `exit`, before the next room is dealt.
    pub fn after(&self, room: &CompactRoom, exit: Exit) -> Self {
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
