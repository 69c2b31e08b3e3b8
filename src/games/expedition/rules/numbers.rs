//! The numbers that tune the game, as a whole and for each rank.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::engine::{Content, Fault, Faults, UnknownWord, Word};

const NUMBERS: &str = "expedition_numbers.csv";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Numbers {
    pub base_hand: i32,
    /// The number of rooms in a dungeon of each [`Size`].
    pub rooms: [i32; 3],
    pub loot_rooms: i32,
    pub enemy_rooms: i32,
    pub least_loot: i32,
    pub most_loot: i32,
    pub crystals: i32,
    pub relic_rooms: i32,
    pub ambush: i32,
    pub events: i32,
    pub low_health: i32,
    pub long_fight: i32,
    pub smallest_deck: i32,
    pub largest_deck: i32,
    pub most_copies: i32,
    pub most_consumables: i32,
    pub training: i32,
    pub crystal_score: i32,
    pub edition: i32,
    /// The most cards played in a turn, if there is a limit.
    pub plays: Option<i32>,
    /// The percentage of the player's block that a bash adds.
    pub bash: i32,
    pub bash_spends_block: bool,
    pub opens_with_threat: bool,
    pub always_has_loot: bool,
    /// How many rewards are offered after a fight. With 0, not even a boss gives one.
    pub rewards: i32,
    /// The percentage that each harder campaign adds to enemies' health and damage.
    pub harder: i32,
    /// Whether a relic keeps its charge when firing would do nothing.
    pub relics_wait: bool,
    /// The fewest steps from the entrance to the boss, where the map allows it.
    pub boss_distance: i32,
    /// How many kinds of card lose a level in a defeat. With 0, experience is kept too.
    pub defeat: i32,
    /// The percentage of its pay that loot brings to a player who leaves by the exit.
    pub retreat_pay: u32,
    /// How many kinds of card lose a level when the player leaves by the exit.
    pub retreat_levels: i32,
    /// The percentages of its pay and its experience that a dungeon below the player's rank gives.
    pub easy_pay: u32,
    pub easy_experience: u32,
    /// The percentage of its thorns that an enemy strikes for, if no card has harmed it this turn.
    pub thorns_strike: i32,
    /// Whether a guarded room is spared the events that can start a fight.
    pub has_fair_events: bool,
}

impl Numbers {
    pub fn read(content: &Content) -> Result<Self, Faults> {
        let table = content.numbers(NUMBERS)?;
        let percent = |name| table.get(name, 0..=100);
        let numbers = Self {
            base_hand: table.get("base hand", 1..=30)?,
            rooms: [
                table.get("small", 2..=60)?,
                table.get("medium", 2..=60)?,
                table.get("large", 2..=60)?,
            ],
            loot_rooms: percent("loot rooms")?,
            enemy_rooms: percent("enemy rooms")?,
            least_loot: table.get("least loot", 1..=20)?,
            most_loot: table.get("most loot", 1..=20)?,
            crystals: percent("crystals")?,
            relic_rooms: percent("relic rooms")?,
            ambush: percent("ambush")?,
            events: percent("events")?,
            low_health: percent("low health")?,
            long_fight: table.get("long fight", 1..=99)?,
            smallest_deck: table.get("smallest deck", 1..=99)?,
            largest_deck: table.get("largest deck", 1..=99)?,
            most_copies: table.get("most copies", 1..=99)?,
            most_consumables: table.get_or("most consumables", 0..=99, 99)?,
            training: table.get("training", 0..=999)?,
            crystal_score: table.get("crystal score", 0..=999)?,
            edition: table.get_or("edition", 1..=99, 1)?,
            plays: Some(table.get_or("plays", 0..=99, 0)?).filter(|&plays| plays > 0),
            bash: table.get_or("bash", 0..=999, 100)?,
            bash_spends_block: table.is_on("bash spends block")?,
            opens_with_threat: table.is_on("opening threat")?,
            always_has_loot: table.is_on("always loot")?,
            rewards: table.get_or("rewards", 0..=4, 0)?,
            harder: table.get_or("harder", 1..=100, 10)?,
            relics_wait: table.is_on("relics wait")?,
            boss_distance: table.get_or("boss distance", 0..=60, 0)?,
            defeat: table.get_or("defeat", 0..=99, 0)?,
            retreat_pay: table.get_or("retreat pay", 0..=100, 100)? as u32,
            retreat_levels: table.get_or("retreat levels", 0..=99, 0)?,
            easy_pay: table.get_or("easy pay", 0..=100, 100)? as u32,
            easy_experience: table.get_or("easy experience", 0..=100, 100)? as u32,
            thorns_strike: table.get_or("thorns strike", 0..=999, 0)?,
            has_fair_events: table.is_on("fair events")?,
        };
        if numbers.least_loot > numbers.most_loot {
            return Err(Fault::in_file(NUMBERS, "`least loot` is above `most loot`").into());
        }
        Ok(numbers)
    }

    /// What a dungeon of one rank gives to a player of another.
    pub fn terms(&self, rank: usize, player_rank: usize) -> Terms {
        let (pay, experience) =
            if rank < player_rank { (self.easy_pay, self.easy_experience) } else { (100, 100) };
        Terms {
            experience: rank as u32 * experience / 100,
            pay,
            retreat_pay: pay * self.retreat_pay / 100,
        }
    }
}

/// What a dungeon gives to the player who has entered it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    /// The experience for beating the boss.
    pub experience: u32,
    /// The percentage of its pay that loot brings after the boss, and after leaving by the exit.
    pub pay: u32,
    pub retreat_pay: u32,
}

/// A rank of player, and the dungeon of that rank.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rank {
    pub name: String,
    pub threshold: u32,
    pub level_cap: i32,
    pub health: i32,
    pub smallest: Size,
    /// Enemies' health and damage are scaled by these percentages.
    pub enemy_health: i32,
    pub enemy_damage: i32,
    pub enemies: RangeInclusive<i32>,
    /// Relics, events and rewards are scaled by this percentage.
    pub finds: i32,
    /// What one coin card and one crystal card are worth in town.
    pub coin: u32,
    pub crystal: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Display, IntoStaticStr, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "lowercase")]
pub enum Size {
    Small,
    Medium,
    Large,
}

impl FromStr for Size {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        Self::read(text)
    }
}
