//! The numbers that tune a realm. One that older tables lack has the value that plays as they did.

use super::kinds::Realm;
use super::moves::Boon;
use crate::engine::{Content, Faults};

/// A number that a realm has no use for is zero.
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
    /// How many powers or baits the hero can hold. With none, they work underfoot.
    pub pockets: usize,
    pub aura: i32,
    /// The turns for which a monster hunts a hero that it has lost from sight.
    pub pursuit: u8,
    pub narrow_places: i32,
    pub vaults: i32,
    /// In hundredths of a point a turn.
    pub healing: i32,
    pub has_doors: bool,
    /// What each turn of standing still adds to the hero's scent.
    pub pooling: u8,
    pub death_drops_weapon: bool,
    pub allows_trading: bool,
    pub has_score_floor: bool,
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
