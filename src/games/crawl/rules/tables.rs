//! The monsters, items and weapons of a realm, read from its tables.

use super::gear::{Element, Power, Weapon};
use super::kinds::{Behaviour, Item, Perk, Realm, Species};
use super::moves::Boon;
use super::numbers::Numbers;
use crate::engine::built_in_tables;
use crate::engine::{Content, Fault, Faults, Row, Seed, Word, same_word, words};

const WEAPONS: &str = "keep_weapons.csv";
const PERKS: &str = "caverns_perks.csv";
const MOST_WEAPONS_A_FLOOR: usize = 40;
const LARGEST_PACK: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tables {
    pub realm: Realm,
    pub numbers: Numbers,
    pub monsters: Vec<Species>,
    pub items: Vec<Item>,
    pub perks: Vec<Perk>,
    pub weapons: Vec<Weapon>,
    /// Pairs of rolled weapons that are sure to be enough for the dragon.
    pub winning_pairs: Vec<[usize; 2]>,
}

impl Tables {
    pub fn built_in_content(realm: Realm) -> Content {
        match realm {
            Realm::Caverns => built_in_tables!(
                "caverns_monsters.csv",
                "caverns_perks.csv",
                "caverns_items.csv",
                "caverns_numbers.csv"
            ),
            Realm::Keep => built_in_tables!(
                "keep_monsters.csv",
                "keep_items.csv",
                "keep_numbers.csv",
                "keep_weapons.csv"
            ),
        }
    }

    /// The seed rolls those of the Keep's weapons that have no depth of their own.
    pub fn read(realm: Realm, content: &Content, seed: Seed) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let numbers = Numbers::read(realm, content)?;
        let is_keep = realm == Realm::Keep;
        let (Some(monsters), Some(items), Some(perks), Some(weapons)) = (
            faults.keep(monsters(realm, content)),
            faults.keep(items(realm, content)),
            faults.keep(perks(content).filter(|_| !is_keep).unwrap_or(Ok(Vec::new()))),
            faults.keep(if is_keep { weapons(content, numbers.depths) } else { Ok(Vec::new()) }),
        ) else {
            return Err(faults);
        };
        let winning_pairs = Vec::new();
        let tables = Self { realm, numbers, monsters, items, perks, weapons, winning_pairs };
        if is_keep { tables.rolled(seed).checked() } else { Ok(tables) }
    }

    fn checked(self) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let is_crowded = (0..=self.numbers.depths)
            .any(|depth| self.weapons_at(depth).count() > MOST_WEAPONS_A_FLOOR);
        let room = format!("a floor has room for {MOST_WEAPONS_A_FLOOR} weapons");
        faults.unless(!is_crowded, WEAPONS, room);
        faults.unless(
            self.dragon().is_some(),
            "keep_monsters.csv",
            "one monster must have the behaviour `dragon`",
        );
        faults.unless(
            self.dragon().is_none() || self.can_be_won(),
            WEAPONS,
            "no two weapons that can be carried together would slay the dragon",
        );
        faults.or(self)
    }

    pub fn weapons_at(&self, depth: usize) -> impl Iterator<Item = usize> {
        (0..self.weapons.len()).filter(move |&weapon| self.weapons[weapon].depth == Some(depth))
    }

    pub fn dragon(&self) -> Option<usize> {
        self.monsters
            .iter()
            .position(|species| species.behaviour == Behaviour::Dragon && self.realm == Realm::Keep)
    }
}

fn glyph(row: &Row) -> Result<char, Fault> {
    match row.cell("glyph").as_bytes() {
        &[glyph] if glyph.is_ascii_graphic() && !b"@#.<>".contains(&glyph) => Ok(glyph.into()),
        _ => Err(row.fault("glyph", "a glyph is one ASCII character, and none of @ # . < >")),
    }
}

/// The words of a cell, parted by spaces or `+`.
fn listed<T: Word>(row: &Row, column: &str) -> Result<Vec<T>, Fault> {
    let read = |word| T::read(word).map_err(|why| row.fault(column, why));
    row.cell(column).split('+').flat_map(words).map(read).collect()
}

fn pack(row: &Row, names: &[String]) -> Result<Vec<usize>, Fault> {
    let members = row.cell("pack").split('+').map(str::trim).filter(|name| !name.is_empty());
    let kind = |name| {
        let kind = names.iter().position(|known| same_word(known, name));
        kind.ok_or_else(|| row.fault("pack", "it names a monster that the table lacks"))
    };
    let pack = members.map(kind).collect::<Result<Vec<_>, _>>()?;
    let too_many = || row.fault("pack", format!("a pack has at most {LARGEST_PACK} monsters"));
    (pack.len() <= LARGEST_PACK).then_some(pack).ok_or_else(too_many)
}

fn monsters(realm: Realm, content: &Content) -> Result<Vec<Species>, Faults> {
    let is_keep = realm == Realm::Keep;
    let own: &[&str] = if is_keep { &["kind", "resists"] } else { &["experience"] };
    let columns = [
        &["name", "glyph", "colour", "health", "damage", "first depth", "last depth", "behaviour"],
        own,
    ]
    .concat();
    let file = format!("{realm}_monsters.csv");
    let names = content.table(&file, &columns, |row| Ok(row.cell("name").to_owned()))?;
    content.table_with(&file, &columns, &["attacks", "heavy", "pack", "guards"], |row| {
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
            attacks: listed(row, "attacks")?,
            heavy_damage: row.number_or("heavy", 0..=99_999, 0)?,
            pack: pack(row, &names)?,
            guards: Some(row.number_or("guards", 1..=99, 0)? as usize).filter(|&depth| depth > 0),
        })
    })
}

fn items(realm: Realm, content: &Content) -> Result<Vec<Item>, Faults> {
    let columns = ["name", "glyph", "colour", "effect", "amount", "weight"];
    content.table(&format!("{realm}_items.csv"), &columns, |row| {
        let boon = row.word("effect")?;
        if realm == Realm::Keep && !matches!(boon, Boon::Healing | Boon::Bait) {
            let why =
                "in the Keep only gear makes the hero stronger, so an item can only be `healing` or `bait`";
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

/// Older runs have no such table.
fn perks(content: &Content) -> Option<Result<Vec<Perk>, Faults>> {
    content.text(PERKS).ok()?;
    Some(content.table(PERKS, &["name", "effect", "amount"], |row| {
        Ok(Perk {
            name: row.text("name")?,
            effect: row.word("effect")?,
            amount: row.number("amount", 1..=200)?,
        })
    }))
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
        let is_rolled = same_word(row.cell("depth"), "any");
        Ok(Weapon {
            name: row.text("name")?,
            depth: (!is_rolled).then(|| row.number("depth", 0..=depths)).transpose()?,
            damage: row.number("damage", 0..=9999)?,
            element: row.word("kind")?,
            resistance: [
                row.number("physical resistance", 0..=99)?,
                row.number("magical resistance", 0..=99)?,
            ],
            weight: row.number("weight", 0..=999)?,
            powers: listed::<Power>(row, "powers")?,
        })
    })
}
