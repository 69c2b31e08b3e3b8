//! A crawl under way: how it was set up, the hero, and the floors.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, IntoStaticStr, VariantArray};

use super::floor::{Floor, Grid};
use super::generate::generate_floor;
use super::kinds::{Boon, Element, Power, Species, Weapon};
use super::tables::{Numbers, PerkEffect, Realm, Tables};
use super::weapons;
use crate::engine::{Place, Seed, Status, UnknownWord, Word};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Crawl {
    pub(super) tables: Arc<Tables>,
    pub(super) state: State,
    /// The cells in view, sorted. They follow from the state, so they are not saved.
    pub(super) visible: Vec<Place>,
}

impl Crawl {
    pub fn new(setup: &Setup, seed: Seed, tables: Arc<Tables>) -> Self {
        let (floor, place) = generate_floor(&tables, 1, setup.difficulty.monster_percent(), seed);
        let mut first_weapons = tables.weapons_at(0);
        let health = tables.numbers.health * 100;
        let hands = [first_weapons.next(), first_weapons.next()];
        let hero = Hero {
            place,
            health,
            full_health: health,
            damage: tables.numbers.damage,
            hands,
            pack: first_weapons.collect(),
            ..Hero::default()
        };
        let scent = Grid::new(floor.tiles.size());
        let state = State {
            seed,
            difficulty: setup.difficulty,
            turn: 0,
            hero,
            depth: 1,
            floor,
            above: Vec::new(),
            below: Vec::new(),
            scent,
            ending: None,
        };
        let mut turn = Self { tables, state, visible: Vec::new() }.into_turn();
        turn.look_around();
        turn.game
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub(super) seed: Seed,
    pub(super) difficulty: Difficulty,
    pub(super) turn: u32,
    pub(super) hero: Hero,
    pub(super) depth: usize,
    pub(super) floor: Floor,
    /// The Keep's other floors, nearest last. They are shared so that a turn need not copy them.
    pub(super) above: Vec<Arc<Floor>>,
    pub(super) below: Vec<Arc<Floor>>,
    pub(super) scent: Grid,
    pub(super) ending: Option<(Status, Option<String>)>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    pub place: Place,
    /// In hundredths.
    pub health: i32,
    pub full_health: i32,
    pub damage: i32,
    pub armour: i32,
    pub level: i32,
    /// The experience that has not been spent.
    pub experience: i32,
    /// All the experience ever earned.
    pub earned: i32,
    /// Turns left of each of [`Boon::POWERS`].
    pub powers: [i32; 3],
    pub hands: [Option<usize>; 2],
    pub pack: Vec<usize>,
    pub deaths: i32,
    /// The turns left in which monsters leave the hero alone.
    pub peace: i32,
    /// The turns left in which the hero leaves no scent.
    pub washed: i32,
    /// The items carried for later, as indices into the table of items.
    #[serde(default)]
    pub pockets: Vec<usize>,
    #[serde(default)]
    pub perks: Vec<usize>,
    /// The extra scent that has built up while the hero stood still.
    #[serde(default)]
    pub pooled: u8,
    /// How many monsters have died, for each row of the table of monsters.
    #[serde(default)]
    pub kills: Vec<u32>,
}

impl Hero {
    pub fn has(&self, power: Boon) -> bool {
        self.turns_of(power) > 0
    }

    /// The turns for which a power is still in force.
    pub fn turns_of(&self, power: Boon) -> i32 {
        Boon::POWERS.iter().position(|&other| other == power).map_or(0, |at| self.powers[at])
    }

    /// Whether monsters hunt and strike the hero.
    pub fn is_hunted(&self) -> bool {
        self.peace == 0 && !self.has(Boon::Ghost)
    }

    /// The weapons in hand, and then those in the pack.
    pub fn carried(&self) -> impl Iterator<Item = usize> {
        self.hands.iter().flatten().chain(&self.pack).copied()
    }

    pub fn wielded<'a>(&self, tables: &'a Tables) -> Vec<&'a Weapon> {
        self.hands.iter().flatten().map(|&weapon| &tables.weapons[weapon]).collect()
    }

    pub fn wields(&self, power: Power, tables: &Tables) -> bool {
        self.wielded(tables).iter().any(|weapon| weapon.powers.contains(&power))
    }

    pub fn resistance(&self, element: Element, tables: &Tables) -> i32 {
        weapons::resistance(&self.wielded(tables), element)
    }

    pub fn load(&self, tables: &Tables) -> i32 {
        self.carried().map(|weapon| tables.weapons[weapon].weight).sum()
    }

    pub fn level_cost(&self, tables: &Tables) -> i32 {
        let numbers = &tables.numbers;
        numbers.level_cost.saturating_add(numbers.level_cost_growth.saturating_mul(self.level))
    }

    /// The damage that the hero deals to a monster that resists nothing.
    pub fn blow(&self, tables: &Tables) -> Points {
        Points(weapons::blow(&self.wielded(tables), self.damage, None))
    }

    /// The damage that the hero deals to a monster, in hundredths.
    pub fn blow_on(&self, species: &Species, tables: &Tables) -> i32 {
        weapons::blow(&self.wielded(tables), self.damage, species.resists)
    }

    /// What the whole fight with the dragon would cost, with the weapons in hand.
    pub fn cost_of_dragon(&self, tables: &Tables) -> Points {
        let wielded: Vec<_> = self.hands.into_iter().flatten().collect();
        Points::saturating(tables.cost_of_dragon(&wielded))
    }

    /// The sum of the hero's perks with this effect.
    pub fn perk(&self, effect: PerkEffect, tables: &Tables) -> i32 {
        let perks = self.perks.iter().map(|&perk| &tables.perks[perk]);
        perks.filter(|perk| perk.effect == effect).map(|perk| perk.amount).sum()
    }

    /// The turns left until the Keep is lost, if its tables set a limit.
    pub fn turns_until_dawn(&self, turn: u32, tables: &Tables) -> Option<i64> {
        let Numbers { dawn, death_delay, .. } = tables.numbers;
        let spent = i64::from(turn) + i64::from(self.deaths) * i64::from(death_delay);
        (dawn > 0).then_some((i64::from(dawn) - spent).max(0))
    }

    /// Returns the health really gained.
    pub(super) fn heal(&mut self, hundredths: i32) -> i32 {
        let healed = hundredths.min(self.full_health - self.health);
        self.health += healed;
        healed
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// A file names it apart, as the game.
    #[serde(skip)]
    pub realm: Realm,
    pub difficulty: Difficulty,
}

impl Setup {
    pub fn new(realm: Realm) -> Self {
        Self { realm, difficulty: Difficulty::default() }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[derive(Display, IntoStaticStr, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl std::str::FromStr for Difficulty {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        Self::read(text)
    }
}

impl Difficulty {
    /// How many monsters a floor gets, as a percentage of the number in the tables.
    pub fn monster_percent(self) -> i32 {
        match self {
            Self::Easy => 70,
            Self::Normal => 100,
            Self::Hard => 140,
        }
    }
}

/// Health or damage, exact in hundredths. It prints in whole points.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Points(pub i32);

impl Points {
    pub fn saturating(hundredths: i64) -> Self {
        Self(hundredths.min(i32::MAX.into()) as i32)
    }

    /// With its fraction, if it has one.
    pub fn exact(self) -> String {
        match (self.0 / 100, self.0 % 100) {
            (whole, 0) => whole.to_string(),
            (whole, part) => format!("{whole}.{:02}", part.abs()),
        }
    }

    /// The nearest whole number of points, except that only nothing is 0.
    pub fn whole(self) -> u32 {
        match self.0.unsigned_abs() {
            0 => 0,
            hundredths => ((hundredths + 50) / 100).max(1),
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.whole())
    }
}
