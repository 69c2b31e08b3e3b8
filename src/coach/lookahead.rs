//! The chance of winning after an exit. Near the end it is exact, and before that it is estimated
//! by rating a sample of next rooms with the network.

use arrayvec::ArrayVec;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::exits::{Exit, KnownDeck, MAX_EXITS, RoomCards, exits};
use super::network::{Evaluator, Network, sigmoid};
use crate::rules::{ROOM_SIZE, RuleSet};
use crate::solver::{CardCode, CompactRoom, Verdicts};

/// About how many next rooms are tried after an exit.
const DEALS: usize = 120;
/// The network's own figure for an exit has no sampling error, so it gets a share in the estimate.
const NETWORK_SHARE: f64 = 0.25;
const CACHE_CAPACITY: usize = 256;

#[derive(Default)]
pub struct Lookahead {
    pub endgame: Endgame,
    /// The moves of one room share most of their exits.
    cache: FxHashMap<(RuleSet, KnownDeck, Exit), f64>,
    /// Every exit of a room but the skip leaves the same deck, so they share the latest sample.
    sample: Option<Sample>,
}

impl Lookahead {
    /// The chance after an exit. `deck` is the one that the exit leaves.
    pub fn chance_after(
        &mut self,
        network: &'static Network,
        rules: RuleSet,
        deck: &KnownDeck,
        exit: Exit,
    ) -> f64 {
        if self.cache.len() >= CACHE_CAPACITY {
            self.cache.clear();
        }
        *self.cache.entry((rules, deck.clone(), exit)).or_insert_with(|| {
            if is_quick_to_solve(deck, exit) {
                return self.endgame.after_exit(rules, deck, exit);
            }
            let new_sample = || Sample::new(network, rules, deck, exit.cards_dealt());
            if exit.is_skip() {
                return new_sample().estimate(&mut self.endgame, exit);
            }
            self.sample.take_if(|sample| sample.rules != rules || sample.deck != *deck);
            self.sample.get_or_insert_with(new_sample).estimate(&mut self.endgame, exit)
        })
    }
}

/// Some of the ways in which a deck may fill the next room.
struct Sample {
    rules: RuleSet,
    deck: KnownDeck,
    evaluator: Evaluator<'static>,
    /// The cards dealt, the deck that is left, and its evaluator.
    deals: Vec<(RoomCards, KnownDeck, Evaluator<'static>)>,
}

impl Sample {
    fn new(network: &'static Network, rules: RuleSet, deck: &KnownDeck, size: usize) -> Self {
        let evaluator = network.evaluator(deck, rules);
        let deal = |unseen: RoomCards| {
            let (dealt, rest) = deck.deal(&unseen, unseen.len());
            let evaluator = evaluator.moved_to(&rest);
            (dealt, rest, evaluator)
        };
        let deals = deals(deck, size).into_iter().map(deal).collect();
        Self { rules, deck: deck.clone(), evaluator, deals }
    }

    /// The mean, over the next rooms, of the best chance in each.
    fn estimate(&self, endgame: &mut Endgame, exit: Exit) -> f64 {
        let mut chances = Vec::new();
        for (dealt, rest, evaluator) in &self.deals {
            let room = exit.next_room(self.rules, dealt, false);
            let exits = ranked(&room, rest, evaluator);
            chances.push(f64::from(best_chance(endgame, &room, rest, &exits)));
        }
        let at_a_glance = f64::from(sigmoid(self.evaluator.forward(exit).log_odds));
        uncertain(at_a_glance * NETWORK_SHARE + mean(&chances) * (1.0 - NETWORK_SHARE))
    }
}

/// Only an exact chance may be 0 or 1, since the player is told that those are certain.
pub fn uncertain(chance: f64) -> f64 {
    chance.clamp(0.0001, 0.9999)
}

/// Every choice of `size` unseen cards, or else a sample. Whole shuffles are cut into deals, so
/// each card comes about equally often.
fn deals(deck: &KnownDeck, size: usize) -> Vec<RoomCards> {
    let all = deck.unseen.iter().copied().combinations(size);
    if all.size_hint().0 <= DEALS {
        return all.map(RoomCards::from_iter).collect();
    }
    let (mut rng, mut cards) = (deck.rng(), deck.unseen.clone());
    let mut deals = Vec::new();
    while deals.len() < DEALS {
        rng.shuffle(&mut cards);
        deals.extend(cards.chunks_exact(size).map(|dealt| dealt.iter().copied().collect()));
    }
    deals
}

/// How many of the leading exits are solved, where they reveal the order.
const EXITS_SOLVED: usize = 4;

#[derive(Debug, Clone, Copy)]
pub struct RatedExit {
    pub exit: Exit,
    pub log_odds: f32,
}

/// Every exit of the room, the best first. `evaluator` must be that of `deck`.
pub fn ranked(
    room: &CompactRoom,
    deck: &KnownDeck,
    evaluator: &Evaluator,
) -> ArrayVec<RatedExit, MAX_EXITS> {
    let rate = |exit: Exit| {
        let log_odds = if exit.is_skip() {
            evaluator.moved_to(&deck.after(room, exit)).forward(exit).log_odds
        } else {
            evaluator.forward(exit).log_odds
        };
        RatedExit { exit, log_odds }
    };
    let mut rated: ArrayVec<_, _> = exits(room).into_iter().map(rate).collect();
    rated.sort_by(|a, b| b.log_odds.total_cmp(&a.log_odds));
    rated
}

/// The chance of the best of a room's ranked exits. The network is weakest where the order is
/// about to be known, so those exits are solved instead.
pub fn best_chance(
    endgame: &mut Endgame,
    room: &CompactRoom,
    deck: &KnownDeck,
    exits: &[RatedExit],
) -> f32 {
    let mut best: f32 = 0.0;
    for &RatedExit { exit, log_odds } in exits.iter().take(EXITS_SOLVED) {
        let deck = deck.after(room, exit);
        let chance = if reveals_order(&deck, exit) {
            endgame.after_exit(room.rules, &deck, exit) as f32
        } else {
            sigmoid(log_odds)
        };
        best = best.max(chance);
        if best == 1.0 {
            break;
        }
    }
    best
}

/// A deck this short is searched even if the next room leaves its order unknown.
const SHORT_DECK: usize = 14;
const MOST_UNSEEN_IN_A_SHORT_DECK: usize = 6;

/// Works out exact chances: the mean over every order of the unseen cards, with the best move for
/// what is known at each turn.
#[derive(Default)]
pub struct Endgame {
    verdicts: Verdicts,
}

/// Whether the order of the deck will be known once the room after this exit is dealt.
pub fn reveals_order(deck: &KnownDeck, exit: Exit) -> bool {
    deck.unseen.len() - deck.unseen_dealt(exit) <= 1
}

/// Whether the exact chance after this exit can be found in the time of a hint.
pub fn is_quick_to_solve(deck: &KnownDeck, exit: Exit) -> bool {
    let before_exit = if exit.is_skip() { deck.len() - ROOM_SIZE } else { deck.len() };
    reveals_order(deck, exit)
        || (deck.unseen.len() <= MOST_UNSEEN_IN_A_SHORT_DECK && before_exit <= SHORT_DECK)
}

impl Endgame {
    /// The chance after an exit. `deck` is the one that the exit leaves.
    pub fn after_exit(&mut self, rules: RuleSet, deck: &KnownDeck, exit: Exit) -> f64 {
        let mut chances = Vec::new();
        for unseen in deck.unseen.iter().copied().combinations(deck.unseen_dealt(exit)) {
            chances.push(self.after_deal(rules, deck, exit, &unseen));
        }
        mean(&chances)
    }

    /// The chance after an exit, if these unseen cards are dealt next in any order.
    fn after_deal(
        &mut self,
        rules: RuleSet,
        deck: &KnownDeck,
        exit: Exit,
        unseen: &[CardCode],
    ) -> f64 {
        let enter = |order: &[CardCode]| {
            let (dealt, rest) = deck.deal(order, exit.cards_dealt());
            (exit.next_room(rules, &dealt, rest.is_empty()), rest)
        };
        let (room, rest) = enter(unseen);
        let by_playing = self.in_room(&CompactRoom { may_skip: false, ..room.clone() }, &rest);
        if by_playing == 1.0 || !room.may_skip {
            return by_playing;
        }
        // The order in which a room was dealt matters only if it is skipped.
        let mut chances = Vec::new();
        for order in unseen.iter().copied().permutations(unseen.len()) {
            let (room, rest) = enter(&order);
            let skip = Exit::by_skipping(&room);
            let by_skipping = self.after_exit(rules, &rest.after(&room, skip), skip);
            chances.push(by_skipping.max(by_playing));
        }
        mean(&chances)
    }

    /// The chance in a room, with the best play.
    pub fn in_room(&mut self, room: &CompactRoom, deck: &KnownDeck) -> f64 {
        if deck.is_order_known() {
            return f64::from(self.verdicts.wins(room, &deck.in_order()));
        }
        let mut best: f64 = 0.0;
        for exit in exits(room) {
            best = best.max(self.after_exit(room.rules, &deck.after(room, exit), exit));
            if best == 1.0 {
                break;
            }
        }
        best
    }
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
