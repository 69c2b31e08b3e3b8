//! Looking one room ahead, and playing known endings exactly.

use rustc_hash::FxHashMap;

use super::exits::{Exit, exits};
use super::known_deck::{CardCodes, KnownDeck};
use super::network::{Network, sigmoid};
use crate::engine::{Rng, Seed};
use crate::games::scoundrel::rules::{ROOM_SIZE, RuleSet};
use crate::games::scoundrel::solver::Solver;
use crate::games::scoundrel::solver::position::{CardCode, Room};

/// How many next rooms are tried after an exit.
const DEALS: usize = 72;
/// With more skipped cards than this, an ending can take the solver too long to try many.
const LONG_ENDING: usize = 18;
const DEALS_BEFORE_A_LONG_ENDING: usize = 6;

#[derive(Default)]
pub struct Lookahead {
    pub solver: Solver,
    /// The results of `chance_after`, since the moves of one room share most of their exits.
    cache: FxHashMap<(RuleSet, KnownDeck, Exit), f32>,
}

impl Lookahead {
    /// The chance after an exit: the mean, over a sample of next rooms, of the best chance in each.
    pub fn chance_after(
        &mut self,
        network: &Network,
        rules: RuleSet,
        deck: &KnownDeck,
        exit: Exit,
    ) -> f32 {
        const CACHE_CAPACITY: usize = 256;
        let key = (rules, deck.clone(), exit);
        if let Some(&known) = self.cache.get(&key) {
            return known;
        }
        let deals = deals(deck, ROOM_SIZE - usize::from(exit.carried.is_some()));
        let chances = deals.iter().map(|dealt| {
            let mut deck = deck.clone();
            dealt.iter().for_each(|&card| deck.take(card));
            let mut cards: arrayvec::ArrayVec<_, ROOM_SIZE> =
                exit.carried.into_iter().chain(dealt.iter().copied()).collect();
            while !cards.is_full()
                && let Some(card) = deck.skipped.pop_at(0)
            {
                cards.push(card);
            }
            let may_skip = exit.carried.is_some() && deck.unseen.len() + deck.skipped.len() > 0;
            self.best_chance(
                network,
                &Room { rules, hero: exit.hero, cards, drank: false, may_skip },
                &deck,
            )
        });
        let mean = chances.sum::<f32>() / deals.len() as f32;
        if self.cache.len() == CACHE_CAPACITY {
            self.cache.clear();
        }
        self.cache.insert(key, mean);
        mean
    }

    fn best_chance(&mut self, network: &Network, room: &Room, deck: &KnownDeck) -> f32 {
        if deck.is_order_known() {
            return f32::from(self.solver.wins(room, &deck.in_order()));
        }
        let evaluator = network.evaluator(deck, room.rules);
        let mut best = f32::NEG_INFINITY;
        exits(room, |exit| best = best.max(evaluator.forward(exit).log_odds));
        if room.may_skip {
            let evaluator = network.evaluator(&deck.after_skipping(&room.cards), room.rules);
            best = best.max(evaluator.forward(Exit { hero: room.hero, carried: None }).log_odds);
        }
        sigmoid(best)
    }
}

/// Samples the next `size` unseen cards. Every exit gets the same sample, so that luck cancels out
/// when they are compared. Whole shuffles are cut into deals, so each card comes equally often.
fn deals(deck: &KnownDeck, size: usize) -> Vec<CardCodes> {
    let size = size.min(deck.unseen.len());
    if deck.unseen.len() <= size + 1 {
        let all = orders(&deck.unseen, size);
        let wanted =
            if deck.skipped.len() > LONG_ENDING { DEALS_BEFORE_A_LONG_ENDING } else { DEALS };
        let step = all.len().div_ceil(wanted);
        // A stride with no factor in common with the count visits every first card.
        return (0..all.len().div_ceil(step))
            .map(|at| all[at * if step > 1 { 29 } else { 1 } % all.len()].clone())
            .collect();
    }
    let stream: Vec<u64> = deck.unseen.iter().map(|card| card.0.into()).collect();
    let mut rng = Rng::stream(Seed(0), &stream);
    let mut cards = deck.unseen.clone();
    let mut deals = Vec::new();
    while deals.len() < DEALS {
        rng.shuffle(&mut cards);
        deals.extend(cards.chunks_exact(size).map(|dealt| dealt.iter().copied().collect()));
    }
    deals
}

/// Every ordered choice of `size` of the cards.
fn orders(cards: &[CardCode], size: usize) -> Vec<CardCodes> {
    if size == 0 {
        return vec![CardCodes::new()];
    }
    let beginning_with = |at: usize| {
        let others = [&cards[..at], &cards[at + 1..]].concat();
        orders(&others, size - 1)
            .into_iter()
            .map(move |rest| [cards[at]].into_iter().chain(rest).collect())
    };
    (0..cards.len()).flat_map(beginning_with).collect()
}
