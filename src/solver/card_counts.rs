//! The cards left, counted without their order, and the bounds on the score that they give.

use super::compact::{CardCode, CompactHero};
use crate::rules::{Kind, MAX_LIFE, RuleSet};

/// The cards of one kind, as a four-bit count for each value. No count exceeds two.
#[derive(Debug, Clone, Copy, Default)]
struct ValueCounts(u64);

impl ValueCounts {
    fn one(value: u8) -> u64 {
        1 << (4 * value)
    }

    /// The highest value, or 0 if there is no card.
    fn best(self) -> u8 {
        ((self.0 | 1).ilog2() / 4) as u8
    }

    fn without_best(self) -> Self {
        Self(self.0.saturating_sub(Self::one(self.best())))
    }

    fn up_to(self, value: u8) -> Self {
        Self(self.0 & (Self::one(value.min(CompactHero::FULL_REACH) + 1) - 1))
    }

    /// One card of each value.
    fn distinct(self) -> Self {
        Self((self.0 | self.0 >> 1 | self.0 >> 2 | self.0 >> 3) & 0x1111_1111_1111_1111)
    }

    fn minus(self, part: Self) -> Self {
        Self(self.0 - part.0)
    }

    /// The sum of the amounts by which the cards exceed this value.
    fn excess_over(self, value: u8) -> i32 {
        const NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        // The top byte of each product sums the counts times their weights, and no byte
        // carries, since all the monsters of a dungeon come to less than 256.
        let above = self.0 >> (4 * value.min(CompactHero::FULL_REACH));
        let even = (above & NIBBLES).wrapping_mul(0x0002_0406_080a_0c0e) >> 56;
        let odd = (above >> 4 & NIBBLES).wrapping_mul(0x0103_0507_090b_0d0f) >> 56;
        (even + odd) as i32
    }

    fn total(self) -> i32 {
        self.excess_over(0)
    }

    /// The least damage from these monsters, if the weapon of `held` can strike all those in its
    /// reach and a new weapon of value `fresh` can strike any.
    fn damage(self, held: CompactHero, fresh: u8) -> i32 {
        let in_reach = self.up_to(held.reach);
        in_reach.excess_over(held.weapon.max(fresh)) + self.minus(in_reach).excess_over(fresh)
    }
}

/// How many of each card are left.
#[derive(Debug, Clone, Copy, Default)]
pub struct CardCounts {
    monsters: ValueCounts,
    weapons: ValueCounts,
    potions: ValueCounts,
}

impl CardCounts {
    pub fn with(self, card: CardCode) -> Self {
        self.combined(card, u64::wrapping_add)
    }

    pub fn without(self, card: CardCode) -> Self {
        self.combined(card, u64::wrapping_sub)
    }

    fn combined(self, card: CardCode, combine: impl Fn(u64, u64) -> u64) -> Self {
        let counts = |counts: ValueCounts, kind| {
            let change = if card.kind() == kind { ValueCounts::one(card.value()) } else { 0 };
            ValueCounts(combine(counts.0, change))
        };
        Self {
            monsters: counts(self.monsters, Kind::Monster),
            weapons: counts(self.weapons, Kind::Weapon),
            potions: counts(self.potions, Kind::Potion),
        }
    }

    /// The same cards, less the strongest weapon.
    pub fn without_best_weapon(self) -> Self {
        Self { weapons: self.weapons.without_best(), ..self }
    }

    /// The total value of the monsters.
    pub fn monsters(self) -> i32 {
        self.monsters.total()
    }

    /// Drops the reach and strength that no monster left needs, so that more heroes compare equal.
    pub fn trimmed(self, hero: CompactHero) -> CompactHero {
        let reach = self.monsters.up_to(hero.reach).best();
        CompactHero { reach, weapon: hero.weapon.min(reach), ..hero }
    }

    /// The life at the end if no healing were wasted and the cards came in the ideal order.
    pub fn ideal_life(self, hero: CompactHero, rules: RuleSet) -> i32 {
        let best = self.weapons.best();
        let damage = if rules.reach(CompactHero::FULL_REACH) < CompactHero::FULL_REACH {
            // Under strict rules no weapon strikes a value twice, so the second monster of each
            // value gets the second-best weapon.
            let distinct = self.monsters.distinct();
            let spare = hero.weapon.min(best);
            let second = self.weapons.without_best().best();
            let duplicates = self.monsters.minus(distinct);
            distinct.damage(hero, best)
                + duplicates.damage(CompactHero { weapon: spare, ..hero }, second)
        } else {
            self.monsters.damage(hero, best)
        };
        i32::from(hero.life) + self.potions.total() - damage
    }

    /// The most that any line can score. It holds for a death too, which gives up the potions left.
    pub fn upper_bound(self, ideal_life: i32, rules: RuleSet) -> i32 {
        if ideal_life < MAX_LIFE {
            ideal_life
        } else if rules.last_potion_scores() {
            MAX_LIFE + i32::from(self.potions.best())
        } else {
            MAX_LIFE
        }
    }

    /// A guess at how well a position will end. It orders the search and never decides an answer.
    /// The weights are fitted so that a narrow beam wins often, and with much life.
    pub fn heuristic(self, hero: CompactHero, ideal_life: i32) -> i32 {
        let life = i32::from(hero.life);
        let weapon = i32::from(hero.weapon);
        let reach = i32::from(hero.reach);
        let terms: [(i32, i32); _] = [
            (60, ideal_life),
            (32, life),
            (12, weapon),
            (2, reach),
            (3, weapon * reach),
            (20, self.potions.total()),
            (40, self.weapons.total()),
            (20, self.weapons.excess_over(4)),
            (-20, self.monsters.total()),
            (-16, self.monsters.excess_over(6)),
        ];
        terms.iter().map(|(weight, term)| weight * term).sum()
    }
}
