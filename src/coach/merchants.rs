//! Weighing a room move by move, with each thing that a merchant in it may do.

use rustc_hash::FxHashMap;

use super::exits::{Exit, exits};
use crate::rules::{BargainEffect, Kind, MAX_LIFE, Move, RuleSet, View, Weapon};
use crate::solver::{CardCode, CompactHero, CompactRoom};

/// What a merchant may do. With no trades, a merchant does nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Trades(Vec<Trade>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Trade {
    effect: BargainEffect,
    amount: u8,
    weight: u32,
}

impl Trades {
    pub fn of(view: &View) -> Self {
        let bargains = view.bargains().map(|(bargain, _)| bargain);
        let trades =
            bargains.map(|it| Trade { effect: it.effect, amount: it.amount, weight: it.weight });
        Self(trades.collect())
    }

    /// The mean worth of the heroes that a merchant may leave.
    pub fn mean(
        &self,
        hero: CompactHero,
        rules: RuleSet,
        mut worth: impl FnMut(CompactHero) -> f64,
    ) -> f64 {
        if self.0.is_empty() {
            return worth(hero);
        }
        // Whole weights keep a certainty at exactly 1.
        let (mut sum, mut weights) = (0.0, 0.0);
        for trade in &self.0 {
            sum += f64::from(trade.weight) * worth(trade.applied(hero, rules));
            weights += f64::from(trade.weight);
        }
        sum / weights
    }
}

impl Trade {
    fn applied(self, hero: CompactHero, rules: RuleSet) -> CompactHero {
        let CompactHero { mut life, mut weapon, mut reach } = hero;
        let amount = self.amount;
        match self.effect {
            BargainEffect::Heal => life = (life + amount as i8).min(MAX_LIFE as i8),
            BargainEffect::Wound => life = (life - amount as i8).max(1),
            BargainEffect::Gift => (weapon, reach) = (weapon.max(amount), CompactHero::FULL_REACH),
            _ if weapon == 0 => {}
            BargainEffect::Hone => weapon = (weapon + amount).min(Weapon::STRONGEST),
            BargainEffect::Chip => weapon = weapon.saturating_sub(amount).max(1),
            BargainEffect::Dull => reach = reach.min(rules.reach(amount)),
            BargainEffect::Steal => (weapon, reach) = (0, 0),
        }
        CompactHero { life, weapon, reach }
    }
}

pub fn count_merchants<'a>(cards: impl IntoIterator<Item = &'a CardCode>) -> usize {
    cards.into_iter().filter(|card| card.kind() == Kind::Merchant).count()
}

/// Where a room leaves a living player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Leaving {
    Exit(Exit),
    /// The dungeon is cleared, and this was its last card.
    Cleared(CompactHero, CardCode),
}

/// Finds what the best play in one room is worth, on average over the merchants' rolls. A death is
/// worth 0. The player chooses anew after each roll, so no single exit can stand for a plan.
pub struct RoomSearch<'a, F> {
    trades: &'a Trades,
    is_last: bool,
    /// Nothing is worth more than this, so the search may stop at it.
    most: f64,
    worth: F,
    known: FxHashMap<Leaving, f64>,
}

impl<'a, F: FnMut(Leaving) -> f64> RoomSearch<'a, F> {
    pub fn new(trades: &'a Trades, is_last: bool, most: f64, worth: F) -> Self {
        Self { trades, is_last, most, worth, known: FxHashMap::default() }
    }

    pub fn after_move(&mut self, room: &CompactRoom, mv: Move) -> f64 {
        match mv.card() {
            Some(card) => self.after_card(room, card.into(), matches!(mv, Move::Barehanded(_))),
            None => self.leave(Leaving::Exit(Exit::by_skipping(room))),
        }
    }

    pub fn in_room(&mut self, room: &CompactRoom) -> f64 {
        let mut best: f64 = 0.0;
        if !self.is_last && (room.cards.len() == 1 || count_merchants(&room.cards) == 0) {
            for exit in exits(room) {
                if best < self.most {
                    best = best.max(self.leave(Leaving::Exit(exit)));
                }
            }
            return best;
        }
        for &card in &room.cards {
            let can_strike = card.kind() == Kind::Monster && card.value() <= room.hero.reach;
            for barehanded in [false].into_iter().chain(can_strike.then_some(true)) {
                if best < self.most {
                    best = best.max(self.after_card(room, card, barehanded));
                }
            }
        }
        if room.may_skip && best < self.most {
            best = best.max(self.leave(Leaving::Exit(Exit::by_skipping(room))));
        }
        best
    }

    fn after_card(&mut self, room: &CompactRoom, card: CardCode, barehanded: bool) -> f64 {
        let rest = room.after(card, barehanded);
        let trades = self.trades;
        let mut go_on = |hero: CompactHero| {
            if hero.life <= 0 {
                0.0
            } else if rest.cards.is_empty() {
                self.leave(Leaving::Cleared(hero, card))
            } else {
                self.in_room(&CompactRoom { hero, ..rest.clone() })
            }
        };
        match card.kind() {
            Kind::Merchant | Kind::Helper => trades.mean(rest.hero, rest.rules, go_on),
            Kind::Monster | Kind::Weapon | Kind::Potion => go_on(rest.hero),
        }
    }

    fn leave(&mut self, leaving: Leaving) -> f64 {
        *self.known.entry(leaving).or_insert_with(|| (self.worth)(leaving))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Dungeon, Event, Setup};

    #[test]
    fn a_trade_does_what_the_rules_do() {
        for (&rules, seed) in itertools::iproduct!(RuleSet::ALL, 0..100) {
            for moves in ["X1", "2D X1", "10D KS X1", "2D KS X1"] {
                let deck = "2D 10D KS X1 3C".parse().unwrap();
                let setup = Setup::new(rules).with_deck(deck).with_life(14);
                let mut dungeon = Dungeon::new(&setup, seed);
                for mv in moves.split(' ') {
                    let (next, events) = dungeon.play(mv.parse().unwrap()).unwrap();
                    if let Event::Traded { bargain, .. } = &events[0] {
                        let trade =
                            Trade { effect: bargain.effect, amount: bargain.amount, weight: 1 };
                        let hero = trade.applied(CompactRoom::of(&dungeon).hero, rules);
                        assert_eq!(hero, CompactRoom::of(&next).hero);
                    }
                    dungeon = next;
                }
            }
        }
    }
}
