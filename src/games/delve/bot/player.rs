//! A whole computer player: a way to play the table, and a way to shop.

use std::collections::VecDeque;

use super::shopping::{Visit, best_visit, bet_gain, prospect, spent_charm};
use super::simple::{greedy, student};
use super::table::best_plan;
use crate::bot::players::Player;
use crate::engine::{Rng, Seed, random_move};
use crate::games::delve::rules::{Delve, Door, Family, Move, Shop, Stage};

/// The share of a win that a gold is worth, while there is a shop to spend it in.
const GOLD_WORTH: f32 = 0.002;
/// And after that, when it only adds to the score.
const SCORE_WORTH: f32 = 0.0001;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shopping {
    Best,
    /// As `Best`, but with charms of one family only.
    Only(Family),
    /// Buys wares at random, for as long as it can.
    Random,
    /// Neither buys nor bets.
    Nothing,
}

/// It uses only what a person would see, and its own seed.
pub struct Bot {
    player: Player,
    shopping: Shopping,
    rng: Rng,
    /// The rest of the room or the trade that it has begun.
    planned: VecDeque<Move>,
}

impl Bot {
    pub fn new(player: Player, shopping: Shopping, seed: Seed) -> Self {
        Self { player, shopping, rng: Rng::new(seed), planned: VecDeque::new() }
    }

    /// Each move that it returns must be made before it is asked again.
    pub fn choose(&mut self, delve: &Delve) -> Option<Move> {
        if delve.is_dead() {
            return None;
        }
        if self.planned.is_empty() {
            self.planned = self.plan(delve)?.into();
        }
        self.planned.pop_front()
    }

    fn plan(&mut self, delve: &Delve) -> Option<Vec<Move>> {
        let seed = Seed(self.rng.number());
        let at_table = |line: &[_]| line.iter().copied().map(Move::Table).collect();
        Some(match (&delve.stage, self.player) {
            (Stage::Retired, _) => return None,
            (Stage::Stairs, _) => vec![Move::Retire],
            (_, Player::Random) => vec![random_move(delve, &mut self.rng)?],
            (Stage::Floor(_, floor), Player::Greedy) => at_table(&[greedy(floor)?]),
            (Stage::Floor(_, floor), Player::Student) => at_table(&student(floor)?),
            (Stage::Floor(_, floor), Player::Best) => {
                at_table(&best_plan(floor, gold_worth(delve), seed)?.line)
            }
            (Stage::Doors(doors), _) => vec![Move::Door(best_door(delve, doors, seed))],
            (Stage::Gambler(wager), _) => {
                let bets = self.shopping != Shopping::Nothing && bet_gain(delve, wager, seed) > 0.0;
                vec![if bets { Move::Bet } else { Move::Pass }]
            }
            (Stage::Peddler(shop), _) => self.shop(delve, shop, seed),
        })
    }

    fn shop(&mut self, delve: &Delve, shop: &Shop, seed: Seed) -> Vec<Move> {
        let taste = match self.shopping {
            Shopping::Best => None,
            Shopping::Only(family) => Some(family),
            Shopping::Random => return vec![self.random_purchase(delve)],
            Shopping::Nothing => return vec![Move::Leave],
        };
        if let Some(charm) = spent_charm(delve) {
            return vec![Move::SellCharm(charm)];
        }
        let Visit { trades, then } = best_visit(delve, shop, taste, seed);
        trades.into_iter().flat_map(|trade| trade.moves).chain([then]).collect()
    }

    /// Each ware is as likely as another, however many cards it could go on.
    fn random_purchase(&mut self, delve: &Delve) -> Move {
        let ware_of = |mv: &Move| match *mv {
            Move::Buy(ware) | Move::BuyFor(ware, _) => Some(ware),
            _ => None,
        };
        let mut purchases = delve.allowed_moves();
        purchases.retain(|mv| ware_of(mv).is_some());
        let by_ware: Vec<_> = purchases.chunk_by(|a, b| ware_of(a) == ware_of(b)).collect();
        let ways = self.rng.pick(&by_ware).copied().unwrap_or_default();
        self.rng.pick(ways).copied().unwrap_or(Move::Leave)
    }
}

pub fn gold_worth(delve: &Delve) -> f32 {
    if delve.floor_number() == delve.world.last_floor() { SCORE_WORTH } else { GOLD_WORTH }
}

/// It heeds a door's warning.
pub fn best_door(delve: &Delve, doors: &[Door], seed: Seed) -> usize {
    if doors.len() == 1 {
        return 0;
    }
    let rank = |door: &Door| (door.is_proved, prospect(delve, door, gold_worth(delve), seed).worth);
    let ranks = doors.iter().map(rank).enumerate();
    let best = ranks.max_by(|(_, a), (_, b)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    best.map_or(0, |(place, _)| place)
}
