//! Merchants: what may come of facing a joker.

use std::sync::{Arc, LazyLock};

use strum::{Display, IntoStaticStr, VariantArray};

use super::hero::{Hero, Weapon};
use crate::engine::{Content, Fault, Faults, Rng, built_in_tables};

const FILE: &str = "merchants.csv";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum BargainEffect {
    Heal,
    Gift,
    Hone,
    Wound,
    Dull,
    Chip,
    Steal,
}

/// One thing that a merchant may do: a boon, which helps, or a bane, which hurts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bargain {
    name: String,
    flavour: String,
    pub(crate) effect: BargainEffect,
    pub(crate) amount: u8,
    pub(crate) weight: u32,
}

impl Bargain {
    /// Its name, such as `Whetstone`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A line of story that describes the trade.
    pub fn flavour(&self) -> &str {
        &self.flavour
    }

    /// Whether it helps.
    pub fn is_boon(&self) -> bool {
        matches!(self.effect, BargainEffect::Heal | BargainEffect::Gift | BargainEffect::Hone)
    }

    /// What it does, in a few words made from its effect.
    pub fn terms(&self) -> String {
        let amount = self.amount;
        match self.effect {
            BargainEffect::Heal => format!("heal {amount} life"),
            BargainEffect::Gift => format!("a new weapon of {amount} or more"),
            BargainEffect::Hone => format!("weapon +{amount}"),
            BargainEffect::Wound => format!("lose {amount} life, but survive"),
            BargainEffect::Dull => format!("rating falls to {amount} or less"),
            BargainEffect::Chip => format!("weapon -{amount}"),
            BargainEffect::Steal => "lose your weapon".to_owned(),
        }
    }

    /// As `terms`, for the smallest window.
    pub(crate) fn short_terms(&self) -> String {
        match self.effect {
            BargainEffect::Wound => format!("lose {} life", self.amount),
            BargainEffect::Dull => format!("rating cut to {}", self.amount),
            _ => self.terms(),
        }
    }

    /// Applies the effect, and describes the result in a sentence.
    pub(super) fn apply(&self, hero: &mut Hero) -> String {
        let amount = self.amount;
        match (self.effect, &mut hero.weapon) {
            (BargainEffect::Heal, _) => format!("You gain {} life.", hero.heal(amount)),
            (BargainEffect::Wound, _) => {
                let lost = i32::from(amount).min(hero.life - 1);
                hero.life -= lost;
                format!("You lose {lost} life.")
            }
            (BargainEffect::Gift, old) => {
                // A boon never leaves the player with a weaker weapon.
                let value = old.as_ref().map_or(0, Weapon::value).max(amount);
                format!("You hold a new {}.", old.insert(Weapon::new(value)))
            }
            (
                BargainEffect::Hone
                | BargainEffect::Dull
                | BargainEffect::Chip
                | BargainEffect::Steal,
                None,
            ) => "You have no weapon, so nothing changes.".to_owned(),
            (BargainEffect::Hone, Some(weapon)) => {
                weapon.hone(amount.into());
                format!("Your weapon is now {weapon}.")
            }
            (BargainEffect::Chip, Some(weapon)) => {
                weapon.hone(-i32::from(amount));
                format!("Your weapon is now {weapon}.")
            }
            (BargainEffect::Dull, Some(weapon)) => {
                weapon.lower_rating(amount);
                format!("Your weapon is now {weapon}.")
            }
            (BargainEffect::Steal, Some(weapon)) => {
                let result = format!("You lose your {weapon}.");
                hero.weapon = None;
                result
            }
        }
    }
}

/// The table of bargains. It is empty in a game without jokers.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct BargainTable(Arc<[Bargain]>);

impl BargainTable {
    pub fn built_in_content() -> Content {
        built_in_tables!("merchants.csv")
    }

    pub fn built_in() -> Self {
        static TABLE: LazyLock<BargainTable> = LazyLock::new(|| {
            BargainTable::read(&BargainTable::built_in_content())
                .expect("a test reads the built-in table")
        });
        TABLE.clone()
    }

    pub fn read(content: &Content) -> Result<Self, Faults> {
        let bargains =
            content.table(FILE, &["name", "effect", "amount", "weight", "flavour"], |row| {
                let effect = row.word("effect")?;
                let amounts = match effect {
                    BargainEffect::Heal | BargainEffect::Wound => 1..=20,
                    BargainEffect::Gift
                    | BargainEffect::Hone
                    | BargainEffect::Dull
                    | BargainEffect::Chip => 1..=Weapon::STRONGEST,
                    BargainEffect::Steal => 0..=0,
                };
                Ok(Bargain {
                    name: row.text("name")?,
                    flavour: row.text("flavour")?,
                    effect,
                    amount: row.number("amount", amounts)?,
                    weight: row.number("weight", 1..=1000)?,
                })
            })?;
        if bargains.is_empty() {
            return Err(Fault::in_file(FILE, "a merchant needs at least one bargain").into());
        }
        Ok(Self(bargains.into()))
    }

    pub fn roll(&self, mut rng: Rng) -> Option<&Bargain> {
        rng.weighted(&self.0, |bargain| bargain.weight)
    }

    /// Each bargain with its chance in percent.
    pub fn odds(&self) -> impl Iterator<Item = (&Bargain, u8)> {
        self.0.iter().map(|bargain| (bargain, self.percent(bargain.weight)))
    }

    pub fn boon_percent(&self) -> u8 {
        let boons = self.0.iter().filter(|bargain| bargain.is_boon());
        self.percent(boons.map(|bargain| bargain.weight).sum())
    }

    fn percent(&self, weight: u32) -> u8 {
        let total: u32 = self.0.iter().map(|bargain| bargain.weight).sum();
        (weight * 100 + total / 2).checked_div(total).unwrap_or(0) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_table_has_four_boons_and_four_banes() {
        let table = BargainTable::built_in();
        let boons = table.odds().filter(|(bargain, _)| bargain.is_boon()).count();
        assert_eq!((boons, table.odds().count(), table.boon_percent()), (4, 8, 60));
    }
}
