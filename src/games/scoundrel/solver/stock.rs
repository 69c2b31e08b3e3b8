//! The cards left, whatever their order, and the most that they allow.

use crate::games::scoundrel::rules::{Kind, MAX_LIFE, RuleSet};
use crate::games::scoundrel::solver::position::{Kit, Token};

/// The cards of one kind, as a four-bit count for each value. No dungeon holds more than two.
#[derive(Debug, Clone, Copy, Default)]
struct Pile(u64);

impl Pile {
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
        Self(self.0 & (Self::one(value.min(Kit::FULL_REACH) + 1) - 1))
    }

    /// One card of each value.
    fn distinct(self) -> Self {
        Self((self.0 | self.0 >> 1 | self.0 >> 2 | self.0 >> 3) & 0x1111_1111_1111_1111)
    }

    fn less(self, part: Self) -> Self {
        Self(self.0 - part.0)
    }

    /// The sum of the amounts by which the cards exceed this value.
    fn excess_over(self, value: u8) -> i32 {
        const NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        // The top byte of each product sums the counts times their weights, and no byte
        // carries, since all the monsters of a dungeon come to less than 256.
        let above = self.0 >> (4 * value.min(Kit::FULL_REACH));
        let even = (above & NIBBLES).wrapping_mul(0x0002_0406_080a_0c0e) >> 56;
        let odd = (above >> 4 & NIBBLES).wrapping_mul(0x0103_0507_090b_0d0f) >> 56;
        (even + odd) as i32
    }

    fn total(self) -> i32 {
        self.excess_over(0)
    }

    /// The damage from these monsters if `held` strikes all in its reach and `fresh` strikes any.
    fn damage(self, held: Kit, fresh: u8) -> i32 {
        let near = self.up_to(held.reach);
        near.excess_over(held.weapon.max(fresh)) + self.less(near).excess_over(fresh)
    }
}

/// How many of each card are left.
#[derive(Debug, Clone, Copy, Default)]
pub struct Stock {
    monsters: Pile,
    weapons: Pile,
    potions: Pile,
}

impl Stock {
    pub fn with(self, card: Token) -> Self {
        self.combined(card, u64::wrapping_add)
    }

    pub fn without(self, card: Token) -> Self {
        self.combined(card, u64::wrapping_sub)
    }

    fn combined(self, card: Token, combine: impl Fn(u64, u64) -> u64) -> Self {
        let pile = |pile: Pile, kind| {
            Pile(combine(pile.0, if card.kind() == kind { Pile::one(card.value()) } else { 0 }))
        };
        Self {
            monsters: pile(self.monsters, Kind::Monster),
            weapons: pile(self.weapons, Kind::Weapon),
            potions: pile(self.potions, Kind::Potion),
        }
    }

    /// The total value of the monsters.
    pub fn monsters(self) -> i32 {
        self.monsters.total()
    }

    /// Drops reach and strength that no monster left needs, so that kits which play alike compare alike.
    pub fn trimmed(self, kit: Kit) -> Kit {
        let reach = self.monsters.up_to(kit.reach).best();
        Kit { reach, weapon: kit.weapon.min(reach), ..kit }
    }

    /// The life at the end if no healing were wasted and the cards came in the ideal order.
    pub fn ideal_life(self, kit: Kit, rules: RuleSet) -> i32 {
        let best = self.weapons.best();
        let damage = if rules.reach(Kit::FULL_REACH) < Kit::FULL_REACH {
            // No weapon strikes a value twice, so a monster's twin meets the second best.
            let firsts = self.monsters.distinct();
            let (spare, second) = (kit.weapon.min(best), self.weapons.without_best().best());
            let twins = self.monsters.less(firsts);
            firsts.damage(kit, best) + twins.damage(Kit { weapon: spare, ..kit }, second)
        } else {
            self.monsters.damage(kit, best)
        };
        i32::from(kit.life) + self.potions.total() - damage
    }

    /// No line scores more. That holds for a death too, which gives up the gains still to come.
    pub fn ceiling(self, ideal_life: i32, rules: RuleSet) -> i32 {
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
    pub fn promise(self, kit: Kit, ideal_life: i32) -> i32 {
        let (life, weapon, reach) = (kit.life.into(), kit.weapon.into(), kit.reach.into());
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
