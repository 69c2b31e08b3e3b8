//! An endless game: what the life and weapon that end one lap are worth in the next.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::exits::{CardCodes, Exit, KnownDeck};
use super::lookahead::{mean, uncertain};
use super::merchants::{Leaving, RoomSearch, Trades};
use super::network::{Evaluator, Network, sigmoid};
use crate::rules::{MAX_LIFE, ROOM_SIZE, RuleSet, Weapon};
use crate::solver::{CardCode, CardCounts, CompactHero, CompactRoom, each_exit};

/// The network takes a player who carries no card to have skipped. A new lap's first room may be
/// skipped, which is worth about this much in log odds.
const FREE_TO_SKIP: f32 = 0.45;
/// What each point of life adds to a chance, so that ties go to the stronger hero.
const TIE_BREAK: f64 = 0.0002;
/// In a tie, a point of a fresh weapon counts as this much life, since the lap brings other weapons.
const WEAPON_IN_LIFE: f64 = 0.25;
/// How many positions the beam keeps in a known order, and in each of a sample of orders.
const WIDTH: usize = 16;
const WIDTH_IN_A_SAMPLE: usize = 4;
const SAMPLED_ORDERS: usize = 6;
/// About as well off as the coach is at the end of an average lap.
const USUAL_HERO: CompactHero = CompactHero { life: 12, weapon: 7, reach: 12 };
const WEAKEST_HERO: CompactHero = CompactHero { life: 1, weapon: 0, reach: 0 };

pub struct NextLap {
    rules: RuleSet,
    evaluator: Evaluator<'static>,
    chances: FxHashMap<CompactHero, f64>,
}

/// The start of a room.
struct Position {
    hero: CompactHero,
    /// The room, and then the deck.
    cards: CardCodes,
    may_skip: bool,
}

impl NextLap {
    /// `cards` are those of a whole lap, sorted.
    pub fn new(network: &'static Network, rules: RuleSet, cards: CardCodes) -> Self {
        let deck = KnownDeck { unseen: cards, skipped: CardCodes::new() };
        Self { rules, evaluator: network.evaluator(&deck, rules), chances: FxHashMap::default() }
    }

    /// The chance of clearing a lap that this hero begins.
    pub fn chance(&mut self, hero: CompactHero) -> f64 {
        *self.chances.entry(hero).or_insert_with(|| {
            let log_odds = self.evaluator.forward(Exit { hero, carried: None }).log_odds;
            let weapon = f64::from(hero.weapon * hero.reach) / f64::from(CompactHero::FULL_REACH);
            let life_lacking = f64::from(MAX_LIFE) - f64::from(hero.life);
            let lack = life_lacking + WEAPON_IN_LIFE * (f64::from(Weapon::STRONGEST) - weapon);
            uncertain(sigmoid(log_odds + FREE_TO_SKIP).into()) * (1.0 - TIE_BREAK * lack)
        })
    }

    pub fn usual_chance(&mut self) -> f64 {
        self.chance(USUAL_HERO)
    }

    /// The chance of clearing the next lap, if this one is cleared after `exit`.
    pub fn chance_after(&mut self, deck: &KnownDeck, exit: Exit) -> f64 {
        let width = if deck.is_order_known() { WIDTH } else { WIDTH_IN_A_SAMPLE };
        let orders = deck.orders(SAMPLED_ORDERS);
        let chances: Vec<_> =
            orders.iter().filter_map(|order| self.best_ending(exit, order, width)).collect();
        // A lap that the beam cannot clear is cleared narrowly, if at all.
        if chances.is_empty() { self.chance(WEAKEST_HERO) } else { mean(&chances) }
    }

    /// The best chance that a beam search finds, if it clears the lap. The solver cannot serve,
    /// since it keeps no weapon that the cards left do not need.
    fn best_ending(&mut self, exit: Exit, order: &[CardCode], width: usize) -> Option<f64> {
        let cards = exit.carried.iter().chain(order).copied().collect();
        let mut beam = vec![Position { hero: exit.hero, cards, may_skip: !exit.is_skip() }];
        while beam.first()?.cards.len() > ROOM_SIZE {
            beam = self.next_rooms(&beam, width);
        }
        let (rules, no_trades) = (self.rules, Trades::default());
        let mut search = RoomSearch::new(&no_trades, true, 1.0, |leaving| match leaving {
            Leaving::Cleared(hero, _) | Leaving::Exit(Exit { hero, .. }) => self.chance(hero),
        });
        let chances = beam.iter().map(|last| search.in_room(&room(rules, last.hero, &last.cards)));
        chances.filter(|&chance| chance > 0.0).reduce(f64::max)
    }

    /// The most promising positions that are one played room on. Each has three cards fewer.
    fn next_rooms(&self, beam: &[Position], width: usize) -> Vec<Position> {
        let mut found = Vec::new();
        for position in beam {
            let mut cards = position.cards.clone();
            for _ in 0..=u8::from(position.may_skip) {
                let (front, deck) = cards.split_at(ROOM_SIZE);
                let in_deck = deck.iter().copied().fold(CardCounts::default(), CardCounts::with);
                each_exit(&room(self.rules, position.hero, front), |hero, carried| {
                    let counts = in_deck.with(carried);
                    let ideal_life = counts.ideal_life(hero, self.rules);
                    let cards = [carried].into_iter().chain(deck.iter().copied()).collect();
                    let next = Position { hero, cards, may_skip: true };
                    found.push((counts.heuristic(hero, ideal_life), next));
                });
                // The second time round, the room has been skipped.
                cards.rotate_left(ROOM_SIZE);
            }
        }
        found.sort_by_key(|&(promise, _)| Reverse(promise));
        let mut kept: Vec<Position> = Vec::new();
        for (_, next) in found {
            let beats = |it: &Position| it.hero.is_at_least(next.hero) && it.cards == next.cards;
            if kept.len() < width && !kept.iter().any(beats) {
                kept.push(next);
            }
        }
        kept
    }
}

fn room(rules: RuleSet, hero: CompactHero, cards: &[CardCode]) -> CompactRoom {
    CompactRoom {
        rules,
        hero,
        cards: cards.iter().copied().collect(),
        drank: false,
        may_skip: false,
    }
}
