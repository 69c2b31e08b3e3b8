//! The chance after an exit: exact near the end, and before that from a look one room ahead.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::exact::{self, Exact, mean};
use super::exits::Exit;
use super::known_deck::{KnownDeck, RoomCards};
use super::network::{Network, sigmoid};
use super::ranking::{best_chance, ranked};
use crate::engine::{Rng, Seed};
use crate::rules::RuleSet;
use crate::solver::position::CardCode;

/// About how many next rooms are tried after an exit.
const DEALS: usize = 120;
/// The network's own figure for an exit has no sampling error, so it gets a share in the estimate.
const NETWORK_SHARE: f64 = 0.25;
const CACHE_CAPACITY: usize = 256;

#[derive(Default)]
pub struct Lookahead {
    pub exact: Exact,
    /// The moves of one room share most of their exits.
    cache: FxHashMap<(RuleSet, KnownDeck, Exit), f64>,
}

impl Lookahead {
    /// The chance after an exit. `deck` is the one that the exit leaves.
    pub fn chance_after(
        &mut self,
        network: &Network,
        rules: RuleSet,
        deck: &KnownDeck,
        exit: Exit,
    ) -> f64 {
        if self.cache.len() >= CACHE_CAPACITY {
            self.cache.clear();
        }
        *self.cache.entry((rules, deck.clone(), exit)).or_insert_with(|| {
            if exact::is_quick(deck, exit) {
                self.exact.after_exit(rules, deck, exit)
            } else {
                estimate(network, &mut self.exact, rules, deck, exit)
            }
        })
    }
}

/// The mean, over a sample of next rooms, of the best chance in each.
fn estimate(
    network: &Network,
    exact: &mut Exact,
    rules: RuleSet,
    deck: &KnownDeck,
    exit: Exit,
) -> f64 {
    let evaluator = network.evaluator(deck, rules);
    let chances = deals(&deck.unseen, exit.cards_dealt()).into_iter().map(|unseen| {
        let (dealt, rest) = deck.deal(&unseen, unseen.len());
        let room = exit.next_room(rules, &dealt, false);
        let exits = ranked(&room, &rest, &evaluator.moved_to(&rest));
        best_chance(exact, &room, &rest, &exits).into()
    });
    let at_a_glance = f64::from(sigmoid(evaluator.forward(exit).log_odds));
    // No estimate may pass for a certainty.
    (at_a_glance * NETWORK_SHARE + mean(chances) * (1.0 - NETWORK_SHARE)).clamp(0.0001, 0.9999)
}

/// Every choice of `size` cards, or else a sample. Every exit gets the same sample, so that luck
/// cancels out when they are compared. Whole shuffles are cut into deals, so each card comes
/// about equally often.
fn deals(unseen: &[CardCode], size: usize) -> Vec<RoomCards> {
    let all = unseen.iter().copied().combinations(size);
    if all.size_hint().0 <= DEALS {
        return all.map(RoomCards::from_iter).collect();
    }
    let stream: Vec<u64> = unseen.iter().map(|card| card.0.into()).collect();
    let mut rng = Rng::stream(Seed(0), &stream);
    let mut cards = unseen.to_vec();
    let mut deals = Vec::new();
    while deals.len() < DEALS {
        rng.shuffle(&mut cards);
        deals.extend(cards.chunks_exact(size).map(|dealt| dealt.iter().copied().collect()));
    }
    deals
}
