//! The scoundrel's life and weapon, and what a card does to them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::card::Card;
use super::setup::{MAX_LIFE, RuleSet};

/// The weapon in hand.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weapon {
    pub(super) value: u8,
    pub(super) rating: Option<u8>,
    pub(super) slain: Vec<Card>,
}

impl Weapon {
    pub(crate) const STRONGEST: u8 = 14;
    /// A lap has at most 26 monsters. The limit stops the list from growing in an endless game.
    pub(super) const SLAIN_KEPT: usize = 26;

    pub(super) fn new(value: u8) -> Self {
        Self { value, rating: None, slain: Vec::new() }
    }

    fn record_kill(&mut self, monster: Card) {
        self.rating = Some(monster.value());
        if self.slain.len() >= Self::SLAIN_KEPT {
            self.slain.remove(0);
        }
        self.slain.push(monster);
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
pub(super) struct Hero {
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
