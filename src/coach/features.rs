//! The network's inputs, which describe the position after a room.

use arrayvec::ArrayVec;

use super::exits::{CardCodes, Exit, KnownDeck};
use crate::rules::{Kind, ROOM_SIZE, RuleSet};
use crate::solver::{CardCode, CardCounts, CompactHero};

const SKIPPED_ROOMS: usize = 7;
/// The network has never met more unseen cards than a plain game has after its first room.
const MOST_UNSEEN: usize = 40;
/// The ideal life is also given as one of this many bands, each two points wide.
const IDEAL_LIFE_BANDS: usize = 32;

// Where each block of inputs begins.
const RULES: usize = 0;
const UNSEEN: usize = RULES + 3;
const SKIPPED: usize = UNSEEN + 2 * CardCode::COUNT;
const SKIPPED_IN_ROOM: usize = SKIPPED + 2 * CardCode::COUNT;
const SKIPPED_LAST: usize = SKIPPED_IN_ROOM + SKIPPED_ROOMS * CardCode::COUNT;
const UNSEEN_COUNT: usize = SKIPPED_LAST + CardCode::COUNT;
const SKIPPED_COUNT: usize = UNSEEN_COUNT + 47;
const DECK_SUMS: usize = SKIPPED_COUNT + SKIPPED_ROOMS + 1;
const LIFE: usize = DECK_SUMS + 12;
const WEAPON: usize = LIFE + 21;
const CARRIED: usize = WEAPON + 11 * 15;
const IDEAL_LIFE: usize = CARRIED + CardCode::COUNT + 1;
const EXIT_SUMS: usize = IDEAL_LIFE + IDEAL_LIFE_BANDS;
pub const INPUTS: usize = EXIT_SUMS + 9;

/// The inputs that depend on the deck alone. They come before those of the exit.
type DeckInputs = [f32; LIFE];

/// Damage, indexed by weapon and then by reach.
type Costs = [[u8; 16]; 11];

/// The facts about the deck that all the exits of a room share, so they are worked out once.
#[derive(Clone)]
pub struct DeckFeatures {
    inputs: DeckInputs,
    rules: RuleSet,
    counts: CardCounts,
    skipped: CardCodes,
    /// The damage that the skipped cards would do, for each weapon and reach.
    skipped_costs: Costs,
    /// How many unseen monsters there are of each value.
    monsters: [u8; 15],
    /// For each reach, the strongest monster in the deck that is within it.
    useful_reach: [u8; 15],
    /// The total value of the deck's potions, minus that of its monsters.
    balance: f32,
}

impl DeckFeatures {
    pub fn new(deck: &KnownDeck, rules: RuleSet) -> Self {
        Self::with_costs(deck, rules, costs(&deck.skipped, rules))
    }

    /// Those of a similar deck. The costs are slow to work out, and only a skip changes them.
    pub fn moved_to(&self, deck: &KnownDeck) -> Self {
        if deck.skipped == self.skipped {
            Self::with_costs(deck, self.rules, self.skipped_costs)
        } else {
            Self::new(deck, self.rules)
        }
    }

    fn with_costs(deck: &KnownDeck, rules: RuleSet, skipped_costs: Costs) -> Self {
        let mut inputs = [0.0; _];
        let mut feed = |input: usize, value: f32| inputs[input] += value;
        feed(RULES + rules as usize, 1.0);
        let mut sums = [[0.0; 4]; 2];
        let mut copies = [[0u8; CardCode::COUNT]; 2];
        for (part, (start, cards)) in
            [(UNSEEN, &deck.unseen), (SKIPPED, &deck.skipped)].into_iter().enumerate()
        {
            for card in cards {
                let seen = &mut copies[part][card.index()];
                feed(start + 2 * card.index() + usize::from(*seen), 0.5);
                *seen += 1;
                sums[part][card.kind() as usize] += f32::from(card.value());
            }
        }
        let rooms = deck.skipped.len().div_ceil(ROOM_SIZE);
        for (at, card) in deck.skipped.iter().enumerate() {
            let room = at / ROOM_SIZE;
            let block = SKIPPED_IN_ROOM + room.min(SKIPPED_ROOMS - 1) * CardCode::COUNT;
            feed(block + card.index(), 0.35);
            if room + 1 == rooms {
                feed(SKIPPED_LAST + card.index(), 0.35);
            }
        }
        feed(UNSEEN_COUNT + deck.unseen.len().min(MOST_UNSEEN), 1.0);
        feed(SKIPPED_COUNT + rooms.min(SKIPPED_ROOMS), 1.0);

        let best_weapon = deck
            .unseen
            .iter()
            .rfind(|card| card.kind() == Kind::Weapon)
            .map_or(0, |card| card.value());
        let [
            [monsters, weapons, potions, _],
            [skipped_monsters, skipped_weapons, skipped_potions, _],
        ] = sums;
        let net_cost = |weapon: u8, reach: usize| {
            (f32::from(skipped_costs[usize::from(weapon)][reach]) - skipped_potions) / 30.0
        };
        let size = deck.unseen.len() as f32;
        let summaries = [
            size / 20.0 - 1.0,
            (monsters - 4.7 * size) / 20.0,
            (weapons - 1.2 * size) / 10.0,
            (potions - 1.2 * size) / 10.0,
            skipped_monsters / 60.0,
            skipped_weapons / 15.0,
            skipped_potions / 15.0,
            f32::from(best_weapon) / 5.0 - 1.5,
            net_cost(0, 0),
            net_cost(6, 14),
            net_cost(best_weapon, 14),
            rooms as f32 / 4.0,
        ];
        for (at, value) in summaries.into_iter().enumerate() {
            feed(DECK_SUMS + at, value);
        }

        let mut counts = [0; 15];
        let mut useful_reach = [0; 15];
        for value in 2..15 {
            counts[value] = copies[0][value - 2];
            let is_left = counts[value] + copies[1][value - 2] > 0;
            useful_reach[value] = if is_left { value as u8 } else { useful_reach[value - 1] };
        }
        Self {
            inputs,
            rules,
            counts: deck.in_order().into_iter().fold(CardCounts::default(), CardCounts::with),
            skipped: deck.skipped.clone(),
            skipped_costs,
            monsters: counts,
            useful_reach,
            balance: potions + skipped_potions - monsters - skipped_monsters,
        }
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Each of the deck's inputs that differs from `earlier`, or from zero, with the difference.
    /// Few change from one room to the next.
    pub fn changes(&self, earlier: Option<&Self>) -> impl Iterator<Item = (usize, f32)> {
        let before = earlier.map_or(&[0.0; _], |earlier| &earlier.inputs);
        let differences = self.inputs.iter().zip(before).map(|(now, before)| now - before);
        differences.enumerate().filter(|&(_, difference)| difference != 0.0)
    }

    /// Passes each input that depends on the exit to `feed`.
    pub fn feed_exit(&self, exit: Exit, mut feed: impl FnMut(usize, f32)) {
        let CompactHero { life, weapon, reach } = exit.hero;
        let carried =
            |kind| exit.carried.filter(|card| card.kind() == kind).map_or(0, CardCode::value);
        let monster = carried(Kind::Monster);
        let carried_in_reach = if monster <= reach { monster } else { 0 };
        let reach = usize::from(self.useful_reach[usize::from(reach)].max(carried_in_reach));
        // A merchant can hone a weapon beyond any that the network has met.
        let weapon = if reach == 0 { 0 } else { weapon.min(10) };
        feed(LIFE + life as usize, 1.0);
        feed(WEAPON + usize::from(weapon) * 15 + reach, 1.0);
        feed(CARRIED + exit.carried.map_or(CardCode::COUNT, CardCode::index), 1.0);

        let counts = exit.carried.map_or(self.counts, |card| self.counts.with(card));
        let ideal_life = |counts: CardCounts| counts.ideal_life(exit.hero, self.rules);
        let band = ((ideal_life(counts) + 4) / 2).clamp(0, IDEAL_LIFE_BANDS as i32 - 1);
        feed(IDEAL_LIFE + band as usize, 1.0);

        let damage_saved: u8 =
            (2..=reach).map(|value| self.monsters[value] * weapon.min(value as u8)).sum();
        let blocked = if usize::from(monster) <= reach { monster.min(weapon) } else { 0 };
        let costs = &self.skipped_costs;
        let life = f32::from(life);
        let potion = f32::from(carried(Kind::Potion));
        let summaries = [
            life / 7.0 - 2.0,
            f32::from(weapon) / 4.0 - 1.5,
            f32::from(damage_saved) / 50.0,
            (potion - f32::from(monster - blocked)) / 6.0,
            ideal_life(counts) as f32 / 15.0 - 2.0,
            ideal_life(counts.without_best_weapon()) as f32 / 20.0 - 1.0,
            ideal_life(counts.without_best_weapon().without_best_weapon()) as f32 / 25.0,
            f32::from(costs[0][0] - costs[usize::from(weapon)][reach]) / 15.0,
            (life + potion - f32::from(monster) + self.balance) / 50.0 + 1.5,
        ];
        for (at, value) in summaries.into_iter().enumerate() {
            feed(EXIT_SUMS + at, value);
        }
    }
}

/// Estimates the damage from the skipped cards: the least if each room's weapons came first, and
/// then its monsters from the strongest down. It works backwards from the last card.
fn costs(skipped: &[CardCode], rules: RuleSet) -> Costs {
    let mut costs = [[0; 16]; 11];
    for room in skipped.chunks(ROOM_SIZE).rev() {
        let mut room: ArrayVec<_, ROOM_SIZE> = room.iter().copied().collect();
        room.sort_unstable();
        let best_weapon = room.iter().rfind(|card| card.kind() == Kind::Weapon);
        let monsters = room.iter().filter(|card| card.kind() == Kind::Monster);
        for monster in monsters.map(|card| card.value()) {
            for (weapon, by_reach) in (0..).zip(&mut costs) {
                let struck =
                    by_reach[usize::from(rules.reach(monster))] + monster.saturating_sub(weapon);
                for (reach, cost) in (0..).zip(by_reach) {
                    let barehanded = *cost + monster;
                    *cost = if monster <= reach { barehanded.min(struck) } else { barehanded };
                }
            }
        }
        if let Some(weapon) = best_weapon {
            costs = [[costs[usize::from(weapon.value())][14]; 16]; 11];
        }
    }
    costs
}
