//! The hero on a floor of Delve: Scoundrel's life and weapon, and all else that a power can read or
//! change.

use super::power::{Condition, Count, Effect, Power};
use crate::rules::{Card, Hero, MAX_LIFE, Suit, Weapon};

pub const MOST_SHIELD: i32 = 10;
pub const MOST_GOLD: i32 = 9999;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Delver {
    pub(crate) hero: Hero,
    pub extras: Extras,
}

/// What Delve keeps beside Scoundrel's own state.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Extras {
    pub gold: i32,
    pub shield: i32,
    /// The kills in a row with one weapon.
    pub chain: u8,
    /// The card that the weapon was, which may have an edge.
    pub wielded: Option<Card>,
    pub has_ally: bool,
    pub has_porter: bool,
    pub here: InRoom,
    pub done: OnFloor,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct InRoom {
    /// The card that was left from the last room, and how many rooms it has been carried into.
    pub carried: Option<(Card, u8)>,
    pub follows_skip: bool,
    pub is_begun: bool,
    pub has_drunk: bool,
    pub fights: u8,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct OnFloor {
    pub fights: u8,
    pub bare_fights: u8,
    pub potions: u8,
    pub weapons: u8,
    pub skips: u8,
}

/// What is known of the thing that sets a power off.
#[derive(Debug, Clone, Copy, Default)]
pub struct Moment {
    pub card: Option<Card>,
    pub is_first_kill: bool,
    pub is_unharmed: bool,
    pub wasted: i32,
}

impl Delver {
    pub fn life(&self) -> i32 {
        self.hero.life
    }

    pub fn weapon(&self) -> Option<&Weapon> {
        self.hero.weapon.as_ref()
    }

    pub fn meets(&self, power: &Power, moment: &Moment) -> bool {
        let Moment { card, .. } = *moment;
        let value = card.map(|card| i32::from(card.value()));
        let (here, threshold) = (&self.extras.here, power.threshold);
        match power.condition {
            Condition::Always => true,
            Condition::Spades => card.is_some_and(|card| card.suit() == Suit::Spades),
            Condition::Clubs => card.is_some_and(|card| card.suit() == Suit::Clubs),
            Condition::Small => value.is_some_and(|value| value <= threshold),
            Condition::Large => value.is_some_and(|value| value >= threshold),
            Condition::Carried => self.waits(card) > 0,
            Condition::First => !here.is_begun,
            Condition::Second => here.has_drunk,
            Condition::Skipped => here.follows_skip,
            Condition::Low => self.life() <= threshold,
            Condition::High => self.life() >= threshold,
            Condition::Chain => i32::from(self.extras.chain) >= threshold,
            Condition::Fresh => moment.is_first_kill,
            Condition::Light => self.weapon().is_some_and(|it| i32::from(it.value()) <= threshold),
            Condition::Unarmed => self.weapon().is_none(),
            Condition::Unharmed => moment.is_unharmed,
        }
    }

    /// How much a power does at this moment.
    pub fn amount(&self, power: &Power, moment: &Moment) -> i32 {
        let done = &self.extras.done;
        let counted = match power.count {
            Count::Once => return power.amount,
            Count::Chain => self.extras.chain.into(),
            Count::Wasted => moment.wasted,
            Count::Missing => MAX_LIFE - self.life(),
            Count::Waits => self.waits(moment.card).into(),
            Count::Pack => self.extras.here.fights.into(),
            Count::Fights => done.fights.into(),
            Count::Bares => done.bare_fights.into(),
            Count::Potions => done.potions.into(),
            Count::Weapons => done.weapons.into(),
            Count::Skips => done.skips.into(),
        };
        (power.amount * (counted / power.every)).clamp(-power.most, power.most)
    }

    pub fn waits(&self, card: Option<Card>) -> u8 {
        match self.extras.here.carried {
            Some((carried, waits)) if Some(carried) == card => waits,
            _ => 0,
        }
    }

    /// Carries out an effect that follows a move. Returns what really changed, if anything did.
    pub fn undergo(&mut self, effect: Effect, amount: i32) -> Option<i32> {
        let Self { hero, extras } = self;
        let change = match effect {
            Effect::Life if amount > 0 => hero.heal(amount as u8).into(),
            Effect::Life => {
                let floor = hero.life.min(1);
                add_within(&mut hero.life, amount, floor, MAX_LIFE)
            }
            Effect::Shield => add_within(&mut extras.shield, amount, 0, MOST_SHIELD),
            Effect::Gold => add_within(&mut extras.gold, amount, 0, MOST_GOLD),
            Effect::Hone => {
                let weapon = hero.weapon.as_mut()?;
                let before = weapon.value();
                weapon.hone(amount);
                i32::from(weapon.value()) - i32::from(before)
            }
            Effect::Dull => {
                let weapon = hero.weapon.as_mut()?;
                let before = i32::from(weapon.rating()?);
                let after = (before - amount).clamp(1, before);
                weapon.lower_rating(after as u8);
                before - after
            }
            Effect::Reforge => {
                let old = hero.weapon.as_ref()?;
                let new = old.reforged(amount.max(0) as usize);
                if new.rating() == old.rating() {
                    return None;
                }
                hero.weapon = Some(new);
                extras.chain = 0;
                amount
            }
            Effect::Break => return self.lose_weapon().map(|_| 0),
            Effect::Trade => {
                let price = (i32::from(self.lose_weapon()?.value()) + amount).max(0);
                return Some(self.hero.heal(price as u8).into());
            }
            Effect::Ally => return (!std::mem::replace(&mut extras.has_ally, true)).then_some(0),
            Effect::Porter => {
                return (!std::mem::replace(&mut extras.has_porter, true)).then_some(0);
            }
            Effect::Block
            | Effect::Reach
            | Effect::Spare
            | Effect::Dose
            | Effect::Keep
            | Effect::Bar
            | Effect::Hide
            | Effect::Price => 0,
        };
        if change == 0 { None } else { Some(change) }
    }

    fn lose_weapon(&mut self) -> Option<Weapon> {
        self.extras.chain = 0;
        self.extras.wielded = None;
        self.hero.weapon.take()
    }
}

/// Returns the change that the limits allowed.
fn add_within(number: &mut i32, amount: i32, least: i32, most: i32) -> i32 {
    let before = *number;
    *number = (before + amount).clamp(least, most);
    *number - before
}
