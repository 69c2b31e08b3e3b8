//! The monsters, items, perks, weapons and numbers of a realm, read from its tables.

use strum::{Display, IntoStaticStr, VariantArray};

use super::kinds::{Behaviour, Boon, Element, Power, Species, Weapon};
use crate::engine::{
    Content, Fault, Faults, Hue, Row, Seed, Word, built_in_tables, same_word, words,
};

const WEAPONS: &str = "keep_weapons.csv";
const PERKS: &str = "caverns_perks.csv";
const MOST_WEAPONS_A_FLOOR: usize = 40;
const LARGEST_PACK: usize = 8;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Realm {
    #[default]
    Caverns,
    Keep,
}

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
            faults.keep(if is_keep { Ok(Vec::new()) } else { perks(content) }),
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

    /// The kind of monster whose death wins the Keep. The Caverns have none.
    pub fn dragon(&self) -> Option<usize> {
        if self.realm != Realm::Keep {
            return None;
        }
        self.monsters.iter().position(|species| species.behaviour == Behaviour::Dragon)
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

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Perk {
    pub name: String,
    pub effect: PerkEffect,
    pub amount: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum PerkEffect {
    Riposte,
    Ambush,
    Cleave,
    Leech,
    Dodge,
    Breather,
    Narrows,
    Lasting,
    Herbs,
}

impl Perk {
    pub fn text(&self) -> String {
        let amount = self.amount;
        match self.effect {
            PerkEffect::Riposte => format!("+{amount}% damage to a reeling monster"),
            PerkEffect::Ambush => format!("+{amount}% damage to an unhurt monster"),
            PerkEffect::Cleave => format!("your attacks deal {amount}% to the others beside you"),
            PerkEffect::Leech => format!("heal {amount} for each kill"),
            PerkEffect::Dodge => format!("heal {amount} whenever a marked attack misses"),
            PerkEffect::Breather => format!("heal {amount} the first time each monster misses"),
            PerkEffect::Narrows => format!("+{amount} armour in a narrow place"),
            PerkEffect::Lasting => format!("powers last {amount}% longer"),
            PerkEffect::Herbs => format!("healing gives {amount}% more"),
        }
    }
}

/// The numbers that tune a realm. A number that the realm does not use is zero. A number that older
/// tables lack defaults to the value that keeps their runs playing the same.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Numbers {
    pub depths: usize,
    pub health: i32,
    pub damage: i32,
    pub monsters_at_first: i32,
    pub more_monsters: i32,
    pub items_a_floor: i32,
    pub level_cost: i32,
    pub level_cost_growth: i32,
    /// What a level buys of health, damage, armour and any power.
    upgrades: [i32; 4],
    pub carrying_limit: i32,
    pub peace: i32,
    /// How many powers or baits the hero can hold. With 0, they are used when stepped on.
    pub pockets: usize,
    pub aura: i32,
    /// The turns for which a monster hunts a hero that it has lost from sight.
    pub pursuit: u8,
    pub narrow_places: i32,
    pub vaults: i32,
    /// The health that the Keep's hero regains each turn, in hundredths.
    pub healing: i32,
    pub has_doors: bool,
    /// What each turn of standing still adds to the hero's scent.
    pub pooling: u8,
    pub death_drops_weapon: bool,
    pub allows_trading: bool,
    pub has_score_floor: bool,
    /// The columns and rows of a floor, with its outer wall.
    pub size: (i16, i16),
    pub rooms: i32,
    pub pools: usize,
    /// The doors that are made beyond those which join every room.
    pub spare_doors: usize,
    /// No monster starts this near to the way in.
    pub safe_distance: u32,
    /// The percentage of a marked attack's damage that a monster on its marks takes.
    pub crossfire: i32,
    pub allows_shoving: bool,
    pub has_lairs: bool,
    /// Monsters aim only from where the hero sees them, and do nothing in the turn that wakes them.
    pub gives_fair_warning: bool,
    pub counts_kills: bool,
    /// The monsters this near to the corner are moved away when the hero wakes there.
    pub cleared_corner: u32,
    /// The turn on which the Keep is lost. With 0 there is no such turn.
    pub dawn: i32,
    /// The turns by which each death brings dawn nearer.
    pub death_delay: i32,
    /// A rolled weapon always resists its own element better than the other.
    pub weapons_lean: bool,
    pub has_rumours: bool,
    pub edition: i32,
}

impl Numbers {
    pub fn read(realm: Realm, content: &Content) -> Result<Self, Faults> {
        let file = format!("{realm}_numbers.csv");
        let table = content.numbers(&file)?;
        let only =
            |of: Realm, name, range| if realm == of { table.get(name, range) } else { Ok(0) };
        let optional = |of: Realm, name, range, absent| {
            if realm == of { table.get_or(name, range, absent) } else { Ok(0) }
        };
        let upgrade = |name| only(Realm::Caverns, name, 1..=999);
        let switch = |name| optional(Realm::Keep, name, 0..=1, 0).map(|value| value == 1);
        let (width, height) = if realm == Realm::Keep { (55, 19) } else { (118, 38) };
        Ok(Self {
            depths: table.get("depths", 1..=30)? as usize,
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
            pockets: table.get_or("pockets", 0..=9, 0)? as usize,
            aura: optional(Realm::Caverns, "aura", 1..=999, 2)?,
            pursuit: table.get_or("pursuit", 0..=99, 0)? as u8,
            narrow_places: optional(Realm::Caverns, "narrow places", 0..=99, 0)?,
            vaults: optional(Realm::Caverns, "vaults", 0..=5, 0)?,
            healing: optional(Realm::Keep, "healing", 0..=9999, 25)?,
            has_doors: switch("doors")?,
            pooling: optional(Realm::Keep, "pooling", 0..=99, 0)? as u8,
            death_drops_weapon: switch("death drops")?,
            allows_trading: switch("trading")?,
            has_score_floor: switch("score floor")?,
            size: (
                table.get_or("width", 25..=118, width)? as i16,
                table.get_or("height", 13..=38, height)? as i16,
            ),
            rooms: optional(Realm::Caverns, "rooms", 4..=99, 50)?,
            pools: optional(Realm::Keep, "pools", 0..=9, 4)? as usize,
            spare_doors: optional(Realm::Keep, "spare doors", 0..=99, 0)? as usize,
            safe_distance: table.get_or("safe distance", 1..=20, 9)? as u32,
            crossfire: table.get_or("crossfire", 0..=999, 0)?,
            allows_shoving: table.is_on("shoving")?,
            has_lairs: table.is_on("lairs")?,
            gives_fair_warning: table.is_on("fair warning")?,
            counts_kills: table.is_on("kill count")?,
            cleared_corner: optional(Realm::Keep, "cleared corner", 0..=20, 0)? as u32,
            dawn: optional(Realm::Keep, "dawn", 0..=99_999, 0)?,
            death_delay: optional(Realm::Keep, "death delay", 0..=9999, 0)?,
            weapons_lean: switch("leaning")?,
            has_rumours: optional(Realm::Keep, "rumours", 0..=1, 1)? == 1,
            edition: table.get_or("edition", 1..=99, 1)?,
        })
    }

    /// How much of a boon a level buys, if it can be bought.
    pub fn upgrade(&self, boon: Boon) -> Option<i32> {
        let amount = self.upgrades[(boon as usize).min(3)];
        (amount > 0 && !matches!(boon, Boon::Healing | Boon::Bait)).then_some(amount)
    }

    pub fn text(&self, boon: Boon, amount: i32) -> String {
        match boon {
            Boon::Health => format!("+{amount} maximum health"),
            Boon::Damage | Boon::Armour => format!("+{amount} {boon}"),
            Boon::Regeneration => format!("heal 2 a turn, for {amount} turns"),
            Boon::Aura => format!("foes within 4 lose {} a turn, for {amount} turns", self.aura),
            Boon::Ghost => format!("pass through walls and foes, for {amount} turns"),
            Boon::Healing => format!("heal {amount}"),
            Boon::Bait => format!("thrown, it busies trackers for {amount} turns"),
        }
    }
}

fn glyph(row: &Row) -> Result<char, Fault> {
    match row.cell("glyph").as_bytes() {
        &[glyph] if glyph.is_ascii_graphic() && !b"@#.<>".contains(&glyph) => Ok(glyph.into()),
        _ => Err(row.fault("glyph", "a glyph is one ASCII character, and none of @ # . < >")),
    }
}

/// The words of a cell, separated by spaces or `+`.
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
    if pack.len() > LARGEST_PACK {
        return Err(row.fault("pack", format!("a pack has at most {LARGEST_PACK} monsters")));
    }
    Ok(pack)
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
    let optional = ["attacks", "heavy", "pack", "guards", "roar", "rage"];
    content.table_with(&file, &columns, &optional, |row| {
        let first = row.number("first depth", 1..=99)?;
        Ok(Species {
            name: row.text("name")?,
            glyph: glyph(row)?,
            hue: row.word("colour")?,
            health: row.number("health", 1..=99_999)? * 100,
            damage: row.number("damage", 0..=99_999)?,
            element: if is_keep { row.word("kind")? } else { Element::Physical },
            resists: if row.cell("resists").is_empty() { None } else { Some(row.word("resists")?) },
            experience: if is_keep { 0 } else { row.number("experience", 0..=9999)? },
            depths: first..=row.number("last depth", first..=99)?,
            behaviour: row.word("behaviour")?,
            attacks: listed(row, "attacks")?,
            heavy_damage: row.number_or("heavy", 0..=99_999, 0)?,
            pack: pack(row, &names)?,
            guards: Some(row.number_or("guards", 1..=99, 0)? as usize).filter(|&depth| depth > 0),
            roar: row.number_or("roar", 0..=99_999, 0)?,
            rage: listed(row, "rage")?,
        })
    })
}

fn items(realm: Realm, content: &Content) -> Result<Vec<Item>, Faults> {
    let columns = ["name", "glyph", "colour", "effect", "amount", "weight"];
    content.table(&format!("{realm}_items.csv"), &columns, |row| {
        let boon = row.word("effect")?;
        if realm == Realm::Keep && !matches!(boon, Boon::Healing | Boon::Bait) {
            let why = "in the Keep only gear makes the hero stronger, \
                       so an item can only be `healing` or `bait`";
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

/// Older runs have no table of perks, and so offer none.
fn perks(content: &Content) -> Result<Vec<Perk>, Faults> {
    if content.text(PERKS).is_err() {
        return Ok(Vec::new());
    }
    content.table(PERKS, &["name", "effect", "amount"], |row| {
        Ok(Perk {
            name: row.text("name")?,
            effect: row.word("effect")?,
            amount: row.number("amount", 1..=200)?,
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
        let is_rolled = same_word(row.cell("depth"), "any");
        Ok(Weapon {
            name: row.text("name")?,
            depth: if is_rolled { None } else { Some(row.number("depth", 0..=depths)?) },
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
