//! The scoundrel's life and weapon, and what a card does to them.

use std::fmt;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::card::Card;
use super::setup::{MAX_LIFE, RuleSet};

/// A lap has at most 26 monsters. The limit stops the list from growing in an endless game.
const SLAIN_KEPT: usize = 26;

/// The weapon in hand.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weapon {
    pub(super) value: u8,
    pub(super) rating: Option<u8>,
    /// Of a kind that is quick to copy, since a search copies a weapon for every move.
    pub(super) slain: ArrayVec<[Card; SLAIN_KEPT]>,
}

impl Weapon {
    pub(crate) const STRONGEST: u8 = 14;

    pub(super) fn new(value: u8) -> Self {
        Self { value, rating: None, slain: ArrayVec::new() }
    }

    pub(crate) fn record_kill(&mut self, monster: Card) {
        self.lower_rating(monster.value());
        self.record_kill_keeping_rating(monster);
    }

    pub(crate) fn record_kill_keeping_rating(&mut self, monster: Card) {
        if self.slain.len() == SLAIN_KEPT {
            self.slain.remove(0);
        }
        self.slain.push(monster);
    }

    /// The only way in which a rating changes, so that it never rises.
    pub(crate) fn lower_rating(&mut self, to: u8) {
        self.rating = Some(self.rating.map_or(to, |rating| rating.min(to)));
    }

    /// Changes its value, within what a weapon can have.
    pub(crate) fn hone(&mut self, by: i32) {
        self.value = (i32::from(self.value) + by).clamp(1, Self::STRONGEST.into()) as u8;
    }

    /// A new weapon of the same value, which has made all but the last of this one's kills.
    pub(crate) fn reforged(&self, kills_lost: usize) -> Self {
        let mut slain = self.slain;
        slain.truncate(slain.len().saturating_sub(kills_lost));
        // A kill may have left the rating above its own value, and reforging never does harm.
        let rating = slain.last().zip(self.rating).map(|(last, old)| last.value().max(old));
        Self { value: self.value, rating, slain }
    }

    /// How much it takes off a monster's blow.
    pub fn value(&self) -> u8 {
        self.value
    }

    /// The value of the last monster that it slew, which limits the next. A new weapon has none.
    pub fn rating(&self) -> Option<u8> {
        self.rating
    }

    /// The monsters that it slew, oldest first: the last 26 in an endless game.
    pub fn slain(&self) -> &[Card] {
        &self.slain
    }

    /// Whether its rating lets it strike this monster.
    pub fn can_strike(&self, monster: Card, rules: RuleSet) -> bool {
        self.rating.is_none_or(|rating| monster.value() <= rules.reach(rating))
    }
}

/// `7♦ [11]`, with the rating in brackets.
impl fmt::Display for Weapon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}♦", self.value)?;
        if let Some(rating) = self.rating {
            write!(f, " [{rating}]")?;
        }
        Ok(())
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hero {
    pub life: i32,
    pub weapon: Option<Weapon>,
}

impl Hero {
    /// Returns the value of the weapon, if it struck, and the life lost.
    pub fn fight(&mut self, monster: Card, barehanded: bool, rules: RuleSet) -> (Option<u8>, u8) {
        let struck = match &mut self.weapon {
            Some(weapon) if !barehanded && weapon.can_strike(monster, rules) => {
                weapon.record_kill(monster);
                Some(weapon.value)
            }
            _ => None,
        };
        let damage = monster.value().saturating_sub(struck.unwrap_or(0));
        self.life -= i32::from(damage);
        (struck, damage)
    }

    /// Returns the life really gained.
    pub fn heal(&mut self, amount: u8) -> u8 {
        let healed = i32::from(amount).min(MAX_LIFE - self.life);
        self.life += healed;
        healed as u8
    }

    /// Returns the value of the weapon given up.
    pub fn equip(&mut self, value: u8) -> Option<u8> {
        self.weapon.replace(Weapon::new(value)).map(|old| old.value)
    }
}
