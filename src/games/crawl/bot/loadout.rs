//! Which two of the Keep's weapons to hold.

use itertools::Itertools;

use crate::engine::Word;
use crate::games::crawl::rules::{Element, Hand, Hero, Move, Sight, Slot, Thing};

/// The best pair of the weapons that are carried, or known to lie on this floor.
pub fn best(sight: Sight) -> Vec<usize> {
    let tables = sight.tables();
    let lying = sight.things().into_iter().filter_map(|(_, thing)| match thing {
        Thing::Weapon(weapon) => Some(weapon),
        Thing::Item(_) => None,
    });
    // In table order, so that moving weapons about does not change the choice.
    let known: Vec<_> = sight.hero().carried().chain(lying).sorted().collect();
    let pairs = known.iter().copied().combinations(known.len().min(2));
    let pairs = pairs.filter(|pair| tables.weight_of(pair) <= tables.numbers.carrying_limit);
    let is_near_dragon = sight.depth() + 1 >= tables.numbers.depths;
    let is_rumoured =
        |weapon: &usize| tables.winning_pairs.iter().any(|pair| pair.contains(weapon));
    let best = pairs.into_iter().min_by_key(|pair| match is_near_dragon {
        true if sight.depth() < tables.numbers.depths => {
            (!pair.iter().any(is_rumoured), tables.cost_of_dragon(pair))
        }
        true => (false, tables.cost_of_dragon(pair)),
        false => (false, everyday_cost(sight, pair)),
    });
    best.unwrap_or_default()
}

/// In proportion to what an ordinary fight costs.
fn everyday_cost(sight: Sight, pair: &[usize]) -> i64 {
    let hero =
        Hero { hands: [pair.first().copied(), pair.get(1).copied()], ..sight.hero().clone() };
    let taken: i32 = Element::ALL.iter().map(|&it| 100 - hero.resistance(it, sight.tables())).sum();
    i64::from(taken) * 1_000_000 / i64::from(hero.blow(sight.tables()).0.max(1))
}

/// Wields what should be held, drops the rest, and picks up what is wanted underfoot.
pub fn next_change(sight: Sight, wanted: &[usize]) -> Option<Move> {
    let hero = sight.hero();
    let holds_wanted =
        |hand: &Hand| hero.hands[*hand as usize].is_some_and(|it| wanted.contains(&it));
    let free = Hand::ALL.iter().copied().find(|hand| !holds_wanted(hand));
    if let Some(&stowed) = hero.pack.first() {
        let wield = free.filter(|_| wanted.contains(&stowed)).map(|hand| Move::Wield(0, hand));
        return wield.or(Some(Move::Drop(Slot::Pack(0))));
    }
    sight.weapon_underfoot().filter(|weapon| wanted.contains(weapon))?;
    let spare = Hand::ALL.iter().filter(|hand| !holds_wanted(hand));
    let trades = spare.clone().map(|&hand| Move::Trade(hand));
    let drops = spare.map(|&hand| Move::Drop(Slot::Hand(hand)));
    let take = hero.hands.contains(&None).then_some(Move::Take);
    take.into_iter().chain(trades).chain(drops).find(|&mv| sight.allows(mv))
}
