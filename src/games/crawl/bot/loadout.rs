//! Which of the Keep's weapons to carry, and which to hold.

use std::cmp::Reverse;

use crate::engine::Word;
use crate::games::crawl::rules::{
    Element, Hand, MOST_RESISTANCE, Move, Sight, Slot, Thing, resistance,
};

/// The best of the weapons that are carried, or known to lie on this floor.
pub struct Loadout {
    /// The weapons to hold against the dragon.
    for_dragon: Vec<usize>,
    /// The weapons to hold against every other monster.
    everyday: Vec<usize>,
    /// Whether the weapons for the dragon are carried, and give the highest possible resistance.
    pub resists_dragon: bool,
}

impl Loadout {
    pub fn best(sight: Sight) -> Self {
        let hero = sight.hero();
        let tables = sight.tables();
        let lying = sight.things().into_iter().filter_map(|(_, thing)| match thing {
            Thing::Weapon(weapon) => Some(weapon),
            Thing::Item(_) => None,
        });
        let carried: Vec<_> = hero.carried().collect();
        let known: Vec<_> = carried.iter().copied().chain(lying).collect();
        let pairs = known.iter().flat_map(|&first| {
            known
                .iter()
                .filter(move |&&second| first < second)
                .map(move |&other| vec![first, other])
        });
        let choices: Vec<_> = pairs.chain(known.iter().map(|&weapon| vec![weapon])).collect();

        let fits = |weapons: &[usize]| {
            let weights = weapons.iter().map(|&weapon| tables.weapons[weapon].weight);
            weights.sum::<i32>() <= tables.carrying_limit
        };
        let dragon_element =
            tables.dragon().map_or(Element::Physical, |kind| tables.monsters[kind].element);
        let dragon_resistance = |weapons: &[usize]| {
            let weapons: Vec<_> = weapons.iter().map(|&weapon| &tables.weapons[weapon]).collect();
            resistance(&weapons, dragon_element)
        };
        let worth = |weapons: &[usize]| -> i32 {
            let weapons = weapons.iter().map(|&weapon| &tables.weapons[weapon]);
            weapons.map(|weapon| weapon.damage + weapon.resistance.iter().sum::<i32>()).sum()
        };
        // Ties go by table row, so that moving weapons about does not change the choice.
        let for_dragon = (choices.iter().filter(|choice| fits(choice)))
            .max_by_key(|&choice| (dragon_resistance(choice), worth(choice), Reverse(choice)))
            .cloned()
            .unwrap_or_default();
        let fits_too = |choice: &&Vec<usize>| {
            let extra = choice.iter().filter(|weapon| !for_dragon.contains(weapon));
            fits(&extra.chain(&for_dragon).copied().collect::<Vec<_>>())
        };
        let everyday = (choices.iter().filter(fits_too))
            .max_by_key(|&choice| (worth(choice), Reverse(choice)))
            .cloned()
            .unwrap_or_default();
        let is_carried = for_dragon.iter().all(|weapon| carried.contains(weapon));
        Self {
            resists_dragon: is_carried && dragon_resistance(&for_dragon) == MOST_RESISTANCE,
            for_dragon,
            everyday,
        }
    }

    pub fn includes(&self, weapon: usize) -> bool {
        self.for_dragon.contains(&weapon) || self.everyday.contains(&weapon)
    }

    /// Wields what should be held, or makes room for the weapon underfoot.
    pub fn next_change(&self, sight: Sight, is_facing_dragon: bool) -> Option<Move> {
        let hero = sight.hero();
        let held = if is_facing_dragon { &self.for_dragon } else { &self.everyday };
        let hand_unless = |keeps: &dyn Fn(Option<usize>) -> bool| {
            Hand::ALL.iter().copied().find(|&hand| !keeps(hero.hands[hand as usize]))
        };
        let stowed = hero.pack.iter().position(|weapon| held.contains(weapon));
        let free = hand_unless(&|weapon| weapon.is_some_and(|weapon| held.contains(&weapon)));
        if let Some((place, hand)) = stowed.zip(free) {
            return Some(Move::Wield(place, hand));
        }
        let wants_underfoot = sight.weapon_underfoot().is_some_and(|weapon| self.includes(weapon));
        if !wants_underfoot || sight.allows(Move::Take) {
            return None;
        }
        let spare = hero.pack.iter().position(|&weapon| !self.includes(weapon)).map(Slot::Pack);
        let in_hand = hand_unless(&|weapon| weapon.is_none_or(|weapon| self.includes(weapon)));
        spare.or(in_hand.map(Slot::Hand)).map(Move::Drop)
    }
}
