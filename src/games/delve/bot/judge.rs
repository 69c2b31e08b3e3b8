//! A quick judgement of a way through a room, in points that are about one life each.
//!
//! The weights were found by a coordinate search for the most floors won, with random packs, charms
//! and twists. What the powers are worth is measured by playing them, so edited tables work too.

use super::exits::Way;
use crate::games::delve::rules::{Delver, Extras, Floor, Log, Powers};
use crate::rules::{Card, Hero, Kind, MAX_LIFE, Weapon};

/// Each missing life counts for more than the last.
const FEAR: f32 = 0.077;
const SHIELD: f32 = 1.58;
const GOLD: f32 = 0.05;
const ALLY: f32 = 1.39;
const PORTER: f32 = 0.99;
const CHAIN: f32 = 0.15;
/// For each life that a deadly line lacks, and once more for being deadly at all.
const LACKING: f32 = 4.38;
const DEATH: f32 = 50.0;

/// A weapon is worth a share of all that it could block, less as more cards are still to come.
const WEAPON_SHARE: f32 = 2.02;
const SHARED_WITH_WEAPON: f32 = 1.69;
const SHARED_WITH_MONSTER: f32 = 0.26;
/// And a little for its value alone, since small monsters can be fought without it.
const WEAPON_VALUE: f32 = 0.12;

// What a card is worth while its room is still being played.
const SOON_MONSTER: f32 = 1.69;
const SOON_MONSTER_BLOCKED: f32 = 0.56;
const SOON_MONSTER_BASE: f32 = 1.13;
const SOON_POTION: f32 = 1.61;
const SOON_WEAPON: f32 = 0.91;
const SOON_POWERS: f32 = 0.96;

// And if it is left for the next room.
const LEFT_MONSTER: f32 = 1.81;
const LEFT_MONSTER_BASE: f32 = 0.6;
const LEFT_MONSTER_BLOCKED: f32 = 0.82;
const LEFT_POTION: f32 = 1.1;
const LEFT_WEAPON: f32 = 0.44;
const LEFT_WEAPON_BASE: f32 = 1.81;
const LEFT_HELPER: f32 = 1.39;
const LEFT_POWERS: f32 = 0.27;

// And if it goes under the deck.
const BURIED_MONSTER: f32 = 1.59;
const BURIED_MONSTER_BASE: f32 = 4.74;
const BURIED_POTION: f32 = 1.29;
const BURIED_WEAPON: f32 = 1.56;
const BURIED_WEAPON_BASE: f32 = 1.71;
const BURIED_HELPER: f32 = 2.02;
const BURIED_POWERS: f32 = 0.11;
/// The next room cannot be skipped.
const SKIP_COST: f32 = 0.043;

/// The hero on whom the powers are tried out.
const TYPICAL_LIFE: i32 = 12;
const TYPICAL_WEAPON: u8 = 6;
const TYPICAL_RATING: u8 = 10;

const VALUES: usize = Weapon::STRONGEST as usize + 1;

/// What a floor's powers do for each card.
pub struct Judge {
    /// The points that they add when it is faced, by suit and value.
    when_dealt: [[f32; VALUES]; 5],
    when_carried: [[f32; VALUES]; 5],
    reach: i32,
}

/// The judge in one room, who knows which cards are still to come.
pub struct Outlook<'a> {
    judge: &'a Judge,
    /// How many of the monsters to come have at most each value, and the sum of their values.
    count_up_to: [f32; VALUES],
    sum_up_to: [f32; VALUES],
    share: f32,
}

impl Judge {
    pub fn of(powers: &Powers) -> Self {
        let plain = Powers::none(0);
        let mut judge = Self {
            when_dealt: Default::default(),
            when_carried: Default::default(),
            reach: powers.reach(&typical_delver()),
        };
        for card in Card::dungeon().chain(Card::helpers()) {
            let (suit, value) = (card.suit() as usize, usize::from(card.value()));
            let usual = try_out(&plain, card, false);
            judge.when_dealt[suit][value] = try_out(powers, card, false) - usual;
            judge.when_carried[suit][value] = try_out(powers, card, true) - usual;
        }
        judge
    }

    pub fn in_room<'a>(&'a self, floor: &Floor) -> Outlook<'a> {
        let (mut count_up_to, mut sum_up_to) = ([0.0; VALUES], [0.0; VALUES]);
        let mut weapons = 0.0;
        for card in floor.dungeon().deck().chain(floor.face_down()) {
            match card.kind() {
                Kind::Monster => count_up_to[usize::from(card.value())] += 1.0,
                Kind::Weapon => weapons += 1.0,
                Kind::Potion | Kind::Helper | Kind::Merchant => {}
            }
        }
        for value in 1..VALUES {
            sum_up_to[value] = sum_up_to[value - 1] + count_up_to[value] * value as f32;
            count_up_to[value] += count_up_to[value - 1];
        }
        let monsters = count_up_to[VALUES - 1];
        let share =
            WEAPON_SHARE / (1.0 + SHARED_WITH_WEAPON * weapons + SHARED_WITH_MONSTER * monsters);
        Outlook { judge: self, count_up_to, sum_up_to, share }
    }
}

impl Outlook<'_> {
    pub fn points(&self, way: &Way) -> f32 {
        let Delver { hero, extras } = &way.delver;
        let missing = (MAX_LIFE - hero.life - extras.shield).max(0) as f32;
        let mut points = hero.life as f32 - FEAR * missing * missing
            + SHIELD * extras.shield as f32
            + GOLD * extras.gold as f32
            + CHAIN * f32::from(extras.chain);
        if extras.has_ally {
            points += ALLY;
        }
        if extras.has_porter {
            points += PORTER;
        }
        if way.lowest <= 0 {
            points -= DEATH + LACKING * (1 - way.lowest) as f32;
        }
        if way.is_skip() {
            points -= SKIP_COST;
        }
        let (value, reach) = match &hero.weapon {
            Some(weapon) => (weapon.value(), self.reach_of(weapon)),
            None => (0, 0),
        };
        points += self.weapon(value, reach);
        let is_halfway = way.left.len() > 1;
        for &card in &way.left {
            points += if is_halfway {
                self.soon(card, value, reach)
            } else {
                self.left(card, value, reach)
            };
        }
        for &card in &way.buried {
            points += self.buried(card);
        }
        points
    }

    fn reach_of(&self, weapon: &Weapon) -> u8 {
        let reach = weapon.rating().map_or(i32::MAX, |rating| i32::from(rating) + self.judge.reach);
        reach.clamp(0, Weapon::STRONGEST.into()) as u8
    }

    fn weapon(&self, value: u8, reach: u8) -> f32 {
        let (fully_blocked, reach) = (usize::from(value.min(reach)), usize::from(reach));
        let larger = self.count_up_to[reach] - self.count_up_to[fully_blocked];
        let blocked = self.sum_up_to[fully_blocked] + f32::from(value) * larger;
        self.share * blocked + WEAPON_VALUE * f32::from(value)
    }

    fn soon(&self, card: Card, weapon: u8, reach: u8) -> f32 {
        let value = f32::from(card.value());
        let plain = match card.kind() {
            Kind::Monster => {
                SOON_MONSTER_BASE - SOON_MONSTER * value
                    + SOON_MONSTER_BLOCKED * blocked(card, weapon, reach)
            }
            Kind::Potion => SOON_POTION * value,
            Kind::Weapon => SOON_WEAPON * self.weapon(card.value(), Weapon::STRONGEST),
            Kind::Helper | Kind::Merchant => 0.0,
        };
        plain + SOON_POWERS * self.judge.when_dealt[card.suit() as usize][usize::from(card.value())]
    }

    fn left(&self, card: Card, weapon: u8, reach: u8) -> f32 {
        let value = f32::from(card.value());
        let by_powers = self.judge.when_carried[card.suit() as usize][usize::from(card.value())];
        match card.kind() {
            Kind::Monster => {
                LEFT_MONSTER_BASE - LEFT_MONSTER * value
                    + LEFT_MONSTER_BLOCKED * blocked(card, weapon, reach)
                    + LEFT_POWERS * by_powers
            }
            Kind::Potion => LEFT_POTION * value + LEFT_POWERS * by_powers,
            Kind::Weapon => {
                LEFT_WEAPON * self.weapon(card.value(), Weapon::STRONGEST) - LEFT_WEAPON_BASE
                    + LEFT_POWERS * by_powers
            }
            Kind::Helper | Kind::Merchant => LEFT_HELPER * by_powers,
        }
    }

    fn buried(&self, card: Card) -> f32 {
        let value = f32::from(card.value());
        let by_powers = self.judge.when_dealt[card.suit() as usize][usize::from(card.value())];
        match card.kind() {
            Kind::Monster => {
                BURIED_MONSTER_BASE - BURIED_MONSTER * value + BURIED_POWERS * by_powers
            }
            Kind::Potion => BURIED_POTION * value + BURIED_POWERS * by_powers,
            Kind::Weapon => BURIED_WEAPON * value - BURIED_WEAPON_BASE + BURIED_POWERS * by_powers,
            Kind::Helper | Kind::Merchant => BURIED_HELPER * by_powers,
        }
    }
}

/// How much of a monster's blow a weapon would take.
fn blocked(monster: Card, weapon: u8, reach: u8) -> f32 {
    if monster.value() <= reach { monster.value().min(weapon).into() } else { 0.0 }
}

fn typical_delver() -> Delver {
    let mut hero = Hero { life: TYPICAL_LIFE, weapon: None };
    hero.equip(TYPICAL_WEAPON);
    if let Some(weapon) = &mut hero.weapon {
        weapon.lower_rating(TYPICAL_RATING);
    }
    Delver { hero, extras: Extras { chain: 1, ..Extras::default() } }
}

/// Roughly how the typical hero stands after the best way of facing a card.
fn try_out(powers: &Powers, card: Card, is_carried: bool) -> f32 {
    let after = |barehanded| {
        let mut delver = typical_delver();
        delver.extras.here.carried = if is_carried { Some((card, 1)) } else { None };
        delver.extras.here.is_begun = !is_carried;
        powers.face(&mut delver, card, barehanded, &mut Log::ignored());
        let weapon = delver.weapon().map_or(0, |weapon| {
            u16::from(weapon.value()) * u16::from(weapon.rating().unwrap_or(Weapon::STRONGEST))
        });
        let ally = if delver.extras.has_ally { ALLY } else { 0.0 };
        (delver.life() + delver.extras.shield) as f32 + f32::from(weapon) / 12.0 + ally
    };
    after(false).max(after(true))
}
