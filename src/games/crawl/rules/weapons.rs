//! The Keep's weapons: what they deal and resist, and how the seed rolls them against the dragon.

use itertools::Itertools;

use super::exchange::Exchange;
use super::floor::{CORNER, Monster, Stance};
use super::kinds::{Element, Weapon};
use super::tables::Tables;
use crate::engine::{Rng, Seed, Word};

pub const MOST_RESISTANCE: i32 = 99;
const ROLL_STREAM: u64 = 3;
const WAYS_TO_WIN: usize = 2;
/// The most that the dragon may cost a hero with a winning pair, as a percentage of full health.
/// The rest leaves room for a mistake.
const MOST_COST: i64 = 70;
/// A rolled figure is between these percentages of its mean.
const SPREAD: std::ops::RangeInclusive<i32> = 75..=125;

/// The percentage of an element's damage that the weapons resist together.
pub fn resistance(wielded: &[&Weapon], element: Element) -> i32 {
    let total: i32 = wielded.iter().map(|weapon| weapon.resistance[element as usize]).sum();
    total.min(MOST_RESISTANCE)
}

/// The damage of one blow with both hands, in hundredths. `bare` is the damage with no weapon.
pub fn blow(wielded: &[&Weapon], bare: i32, resisted: Option<Element>) -> i32 {
    let share = |element| if resisted == Some(element) { 50 } else { 100 };
    let armed: i32 = wielded.iter().map(|weapon| weapon.damage * share(weapon.element)).sum();
    if wielded.is_empty() { bare * share(Element::Physical) } else { armed }
}

impl Weapon {
    /// Makes it resist its own element better than the other.
    fn lean(&mut self) {
        let own = self.resistance[self.element as usize].max(1);
        self.resistance = self.resistance.map(|share| share.min(own - 1));
        self.resistance[self.element as usize] = own;
    }
}

impl Tables {
    /// Deals the weapons that have no depth evenly to the floors, and scales each to its floor.
    /// Also picks the dragon's element, and makes sure that some pairs of weapons can slay her.
    pub(super) fn rolled(mut self, seed: Seed) -> Self {
        let rng = &mut Rng::stream(seed, &[ROLL_STREAM]);
        let mut order: Vec<_> = self.weapons.iter().positions(|it| it.depth.is_none()).collect();
        let Some(dragon) = self.dragon() else { return self };
        if order.is_empty() {
            return self;
        }
        let element = rng.pick(Element::ALL).copied().unwrap_or(Element::Magical);
        self.monsters[dragon].element = element;
        rng.shuffle(&mut order);
        let depths = self.numbers.depths;
        let leans = self.numbers.weapons_lean;
        if leans {
            self.sink_weapons_of(element, &mut order);
        }
        for (place, &kind) in order.iter().enumerate() {
            let depth = depths - place * depths / order.len();
            let weapon = &mut self.weapons[kind];
            let mut grown =
                |base: i32, times: usize| base * times as i32 * rng.between(SPREAD) / 100;
            weapon.depth = Some(depth);
            weapon.damage = (grown(weapon.damage, depth + 1) / 2).min(9999);
            weapon.resistance = weapon.resistance.map(|it| grown(it, depth).min(MOST_RESISTANCE));
            weapon.weight += depth as i32;
            if leans {
                weapon.lean();
            }
        }
        // Each of the deepest weapons is matched with one of the floor above.
        let fittest_at = |depth| {
            self.weapons_at(depth).sorted_by_key(|&it| leans && self.weapons[it].element != element)
        };
        let floors = fittest_at(depths).zip(fittest_at(depths.saturating_sub(1).max(1)));
        self.winning_pairs = floors.take(WAYS_TO_WIN).map(Into::into).collect();
        for pair in self.winning_pairs.clone() {
            self.strengthen_pair(pair, element);
        }
        self
    }

    /// Reorders the weapons, which are dealt from the last floor upward, so that each of the last
    /// two floors has enough of the dragon's element for the winning pairs.
    fn sink_weapons_of(&self, element: Element, order: &mut [usize]) {
        let next_floor = order.len().div_ceil(self.numbers.depths);
        let slots = (0..WAYS_TO_WIN).chain(next_floor..next_floor + WAYS_TO_WIN);
        for slot in slots {
            let fits = |&at: &usize| self.weapons[order[at]].element == element;
            if let Some(found) = (slot..order.len()).find(fits) {
                order.swap(slot, found);
            }
        }
    }

    /// Raises the pair's resistance to the dragon, a point at a time, until it would win.
    fn strengthen_pair(&mut self, pair: [usize; 2], element: Element) {
        for kind in pair.into_iter().cycle().take(2 * MOST_RESISTANCE as usize) {
            if self.cost_of_dragon(&pair) <= i64::from(self.numbers.health) * MOST_COST {
                return;
            }
            let resistance = &mut self.weapons[kind].resistance[element as usize];
            *resistance = (*resistance + 1).min(MOST_RESISTANCE);
        }
    }

    /// The health, in hundredths, that the dragon takes from a hero who dodges her marks.
    pub fn cost_of_dragon(&self, wielded: &[usize]) -> i64 {
        let Some(kind) = self.dragon() else { return 0 };
        let dragon = &self.monsters[kind];
        let weapons: Vec<_> = wielded.iter().map(|&weapon| &self.weapons[weapon]).collect();
        let blow = blow(&weapons, self.numbers.damage, dragon.resists).max(1);
        let unresisted = 100 - resistance(&weapons, dragon.element);
        let bite = dragon.damage * unresisted;
        if dragon.roar == 0 && dragon.rage.is_empty() {
            // Older tables rolled their weapons against this estimate. Between two breaths she
            // bites twice, while the hero deals the damage of five blows.
            let blows = dragon.health.unsigned_abs().div_ceil(blow.unsigned_abs());
            let bites = if dragon.attacks.is_empty() { blows } else { blows * 2 / 5 + 1 };
            return i64::from(bites) * i64::from(bite);
        }
        let exchange = Exchange {
            species: dragon,
            blow,
            riposte: 0,
            ambush: 0,
            bite,
            roar: dragon.roar * unresisted,
            aura: (0, 0),
            clashes: false,
            gives_fair_warning: self.numbers.gives_fair_warning,
            turn: 0,
        };
        let outcome = exchange.outcome(Monster::new(kind, CORNER, Stance::Ready, self));
        outcome.map_or(i32::MAX.into(), |outcome| outcome.cost)
    }

    pub fn weight_of(&self, weapons: &[usize]) -> i32 {
        weapons.iter().map(|&weapon| self.weapons[weapon].weight).sum()
    }

    pub fn slays_dragon(&self, wielded: &[usize]) -> bool {
        self.cost_of_dragon(wielded) < i64::from(self.numbers.health) * 100
    }

    pub(super) fn can_be_won(&self) -> bool {
        let mut pairs = (0..self.weapons.len()).tuple_combinations().map(|(a, b)| [a, b]);
        pairs.any(|it| self.weight_of(&it) <= self.numbers.carrying_limit && self.slays_dragon(&it))
    }

    /// Hints about the dragon's element and each winning pair. The hero learns one on each floor.
    pub fn rumours(&self) -> Vec<String> {
        let Some(dragon) = self.dragon() else { return Vec::new() };
        if self.winning_pairs.is_empty() || !self.numbers.has_rumours {
            return Vec::new();
        }
        let signs = match self.monsters[dragon].element {
            Element::Physical => "Claw marks score the walls: the dragon's blows are physical.",
            Element::Magical => "The walls have run like wax: the dragon's blows are magical.",
        };
        let tale = |pair: &[usize; 2]| {
            let [deeper, other] = pair.map(|weapon| &self.weapons[weapon].name);
            format!("Scratched by the stairs: she fears the {other} with the {deeper}.")
        };
        [signs.to_owned()].into_iter().chain(self.winning_pairs.iter().map(tale)).collect()
    }
}
