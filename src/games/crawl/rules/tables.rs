//! The monsters, items and weapons of a realm, read from its tables.

use std::ops::RangeInclusive;

use strum::{Display, IntoStaticStr, VariantArray};

use super::gear::{self, Element, Power, Weapon};
use super::moves::Boon;
use crate::engine::{Content, Fault, Faults, Hue, Row, Word, words};

const WEAPONS: &str = "keep_weapons.csv";
const MOST_WEAPONS_A_FLOOR: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Realm {
    Caverns,
    Keep,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Behaviour {
    Plain,
    Slow,
    Fast,
    Erratic,
    Still,
    Coward,
    Mending,
    Tracker,
    Dragon,
}

impl Behaviour {
    pub fn text(self) -> &'static str {
        match self {
            Self::Plain => "It gives chase",
            Self::Slow => "It acts every other turn",
            Self::Fast => "It takes two steps a turn",
            Self::Erratic => "It flits about",
            Self::Still => "It never moves",
            Self::Coward => "It flees when hurt",
            Self::Mending => "Its wounds close",
            Self::Tracker => "It follows your scent",
            Self::Dragon => "It guards its hoard",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Species {
    pub name: String,
    pub glyph: char,
    pub hue: Hue,
    /// In hundredths.
    pub health: i32,
    pub damage: i32,
    pub element: Element,
    /// The monster takes half damage from this element.
    pub resists: Option<Element>,
    pub experience: i32,
    pub depths: RangeInclusive<usize>,
    pub behaviour: Behaviour,
}

impl Species {
    pub fn flees_at(&self, health: i32) -> bool {
        self.behaviour == Behaviour::Coward && health * 3 <= self.health
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Item {
    pub name: String,
    pub glyph: char,
    pub hue: Hue,
    pub boon: Boon,
    pub amount: i32,
    /// How often the item is generated, relative to the others.
    pub weight: u32,
}

/// A number that a realm has no use for is zero.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tables {
    pub realm: Realm,
    pub monsters: Vec<Species>,
    pub items: Vec<Item>,
    pub weapons: Vec<Weapon>,
    pub depths: usize,
    pub health: i32,
    pub damage: i32,
    pub monsters_at_first: i32,
    pub more_monsters: i32,
    pub items_a_floor: i32,
    pub level_cost: i32,
    pub level_cost_growth: i32,
    /// What a level buys of health, damage, armour and any power.
    pub upgrades: [i32; 4],
    pub carrying_limit: i32,
    pub peace: i32,
}

impl Tables {
    pub fn built_in_content(realm: Realm) -> Content {
        Content::of(match realm {
            Realm::Caverns => &[
                (
                    "caverns_monsters.csv",
                    include_str!("../../../../config/content/caverns_monsters.csv"),
                ),
                ("caverns_items.csv", include_str!("../../../../config/content/caverns_items.csv")),
                (
                    "caverns_numbers.csv",
                    include_str!("../../../../config/content/caverns_numbers.csv"),
                ),
            ],
            Realm::Keep => &[
                ("keep_monsters.csv", include_str!("../../../../config/content/keep_monsters.csv")),
                ("keep_items.csv", include_str!("../../../../config/content/keep_items.csv")),
                ("keep_numbers.csv", include_str!("../../../../config/content/keep_numbers.csv")),
                (WEAPONS, include_str!("../../../../config/content/keep_weapons.csv")),
            ],
        })
    }

    pub fn read(realm: Realm, content: &Content) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let numbers = format!("{realm}_numbers.csv");
        let table = content.numbers(&numbers)?;
        let depths = table.get("depths", 1..=30)? as usize;
        let weapons = if realm == Realm::Keep { weapons(content, depths) } else { Ok(Vec::new()) };
        let (Some(monsters), Some(items), Some(weapons)) = (
            faults.keep(monsters(realm, content)),
            faults.keep(items(realm, content)),
            faults.keep(weapons),
        ) else {
            return Err(faults);
        };
        let only =
            |of: Realm, name, range| if realm == of { table.get(name, range) } else { Ok(0) };
        let upgrade = |name| only(Realm::Caverns, name, 1..=999);
        let tables = Self {
            realm,
            monsters,
            items,
            weapons,
            depths,
            health: table.get("health", 1..=9999)?,
            damage: table.get("damage", 1..=9999)?,
            monsters_at_first: table.get("monsters", 0..=100)?,
            more_monsters: table.get("more monsters", 0..=20)?,
            items_a_floor: table.get("items", 0..=100)?,
            level_cost: only(Realm::Caverns, "level cost", 1..=9999)?,
            level_cost_growth: only(Realm::Caverns, "level cost growth", 1..=9999)?,
            upgrades: [
                upgrade("health upgrade")?,
                upgrade("damage upgrade")?,
                upgrade("armour upgrade")?,
                upgrade("power upgrade")?,
            ],
            carrying_limit: only(Realm::Keep, "carrying limit", 1..=9999)?,
            peace: only(Realm::Keep, "peace", 0..=9999)?,
        };
        if realm == Realm::Keep {
            let crowded = (0..=depths).any(|depth| {
                tables.weapons.iter().filter(|weapon| weapon.depth == depth).count()
                    > MOST_WEAPONS_A_FLOOR
            });
            faults.unless(
                !crowded,
                WEAPONS,
                format!("a floor has room for {MOST_WEAPONS_A_FLOOR} weapons"),
            );
            faults.unless(
                tables.dragon().is_some(),
                "keep_monsters.csv",
                "one monster must have the behaviour `dragon`",
            );
            faults.unless(
                tables.dragon().is_none() || tables.can_be_won(),
                WEAPONS,
                "no two weapons that can be carried together would slay the dragon",
            );
        }
        faults.or(tables)
    }

    pub fn dragon(&self) -> Option<usize> {
        self.monsters
            .iter()
            .position(|species| species.behaviour == Behaviour::Dragon && self.realm == Realm::Keep)
    }

    /// Whether some pair of weapons wins, blow for blow, even if the dragon strikes first.
    fn can_be_won(&self) -> bool {
        let Some(dragon) = self.dragon().map(|kind| &self.monsters[kind]) else { return false };
        let mut pairs =
            self.weapons.iter().enumerate().flat_map(|(at, first)| {
                self.weapons[..at].iter().map(move |second| [first, second])
            });
        pairs.any(|pair| {
            let blows = (dragon.health as u64)
                .div_ceil(gear::blow(&pair, self.damage, dragon.resists).max(1) as u64);
            let cost = dragon.damage * (100 - gear::resistance(&pair, dragon.element));
            pair[0].weight + pair[1].weight <= self.carrying_limit
                && blows * (cost as u64) < self.health as u64 * 100
        })
    }
}

fn glyph(row: &Row) -> Result<char, Fault> {
    match row.cell("glyph").as_bytes() {
        &[glyph] if glyph.is_ascii_graphic() && !b"@#.<>".contains(&glyph) => Ok(glyph.into()),
        _ => Err(row.fault("glyph", "a glyph is one ASCII character, and none of @ # . < >")),
    }
}

fn monsters(realm: Realm, content: &Content) -> Result<Vec<Species>, Faults> {
    let is_keep = realm == Realm::Keep;
    let own: &[&str] = if is_keep { &["kind", "resists"] } else { &["experience"] };
    let columns = [
        &["name", "glyph", "colour", "health", "damage", "first depth", "last depth", "behaviour"],
        own,
    ]
    .concat();
    content.table(&format!("{realm}_monsters.csv"), &columns, |row| {
        let first = row.number("first depth", 1..=99)?;
        Ok(Species {
            name: row.text("name")?,
            glyph: glyph(row)?,
            hue: row.word("colour")?,
            health: row.number("health", 1..=99_999)? * 100,
            damage: row.number("damage", 0..=99_999)?,
            element: if is_keep { row.word("kind")? } else { Element::Physical },
            resists: (!row.cell("resists").is_empty()).then(|| row.word("resists")).transpose()?,
            experience: if is_keep { 0 } else { row.number("experience", 0..=9999)? },
            depths: first..=row.number("last depth", first..=99)?,
            behaviour: row.word("behaviour")?,
        })
    })
}

fn items(realm: Realm, content: &Content) -> Result<Vec<Item>, Faults> {
    let columns = ["name", "glyph", "colour", "effect", "amount", "weight"];
    content.table(&format!("{realm}_items.csv"), &columns, |row| {
        let boon = row.word("effect")?;
        if realm == Realm::Keep && boon != Boon::Healing {
            let why =
                "in the Keep only gear makes the hero stronger, so an item can only be `healing`";
            return Err(row.fault("effect", why));
        }
        Ok(Item {
            name: row.text("name")?,
            glyph: glyph(row)?,
            hue: row.word("colour")?,
            boon,
            amount: row.number("amount", 1..=999)?,
            weight: row.number("weight", 1..=1000)?,
        })
    })
}

fn weapons(content: &Content, depths: usize) -> Result<Vec<Weapon>, Faults> {
    let columns = [
        "name",
        "depth",
        "damage",
        "kind",
        "physical resistance",
        "magical resistance",
        "weight",
        "powers",
    ];
    content.table(WEAPONS, &columns, |row| {
        let powers = row
            .cell("powers")
            .split('+')
            .flat_map(words)
            .map(|word| Power::read(word).map_err(|why| row.fault("powers", why)));
        Ok(Weapon {
            name: row.text("name")?,
            depth: row.number("depth", 0..=depths)?,
            damage: row.number("damage", 0..=9999)?,
            element: row.word("kind")?,
            resistance: [
                row.number("physical resistance", 0..=99)?,
                row.number("magical resistance", 0..=99)?,
            ],
            weight: row.number("weight", 0..=999)?,
            powers: powers.collect::<Result<_, _>>()?,
        })
    })
}
