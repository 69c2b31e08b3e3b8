//! What the rows of the tables stand for: cards, enemies, ranks, events, rewards and relics.

use std::ops::RangeInclusive;

use strum::{Display, IntoStaticStr, VariantArray};

use super::effect::{Effect, describe};
use super::numbers::{Numbers, Size};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CardKind {
    pub id: String,
    pub name: String,
    pub rank: usize,
    pub price: u32,
    pub starting: u32,
    pub consumable: bool,
    pub(super) effects: Vec<Effect>,
    /// What each level adds to the first effect.
    pub growth: i32,
}

impl CardKind {
    pub fn effects(&self, level: i32) -> Vec<Effect> {
        let mut effects = self.effects.clone();
        effects[0].amount += self.growth * (level - 1);
        effects
    }

    pub fn works_between_fights(&self) -> bool {
        !self.effects.iter().any(|effect| effect.verb.needs_a_fight())
    }

    pub fn works_once_a_fight(&self) -> bool {
        self.effects.iter().any(|effect| effect.verb.restores())
    }

    pub fn text(&self, level: i32, numbers: &Numbers) -> String {
        let note = match (self.consumable, self.works_once_a_fight(), self.works_between_fights()) {
            (true, ..) => " Used up for good.",
            (false, true, true) => " Once a fight; once a dungeon on the map.",
            (false, true, false) => " Once a fight.",
            (false, false, true) => " Once a dungeon on the map.",
            (false, false, false) => "",
        };
        describe(&self.effects(level), numbers) + note
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EnemyKind {
    pub name: String,
    pub art: String,
    pub ranks: RangeInclusive<usize>,
    pub health: i32,
    pub boss: bool,
    /// For a boss: how many ordinary enemies stand before it, and what it is known for.
    pub escort: i32,
    pub trick: String,
    pub skills: Vec<Skill>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Skill {
    pub name: String,
    pub position: Position,
    pub effect: SkillEffect,
    pub amount: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Position {
    Front,
    Behind,
    Back,
    Middle,
    Any,
    /// With no other enemy left. Such a skill comes before any other.
    Alone,
    /// From any place, but only in this temper.
    Aggressive,
    Defensive,
}

impl Position {
    /// An enemy that stands alone is both at the front and at the back.
    pub fn includes(self, place: usize, row: usize) -> bool {
        match self {
            Self::Front => place == 0,
            Self::Behind => place > 0,
            Self::Back => place + 1 == row,
            Self::Middle => place > 0 && place + 1 < row,
            Self::Any => true,
            Self::Alone => row == 1,
            Self::Aggressive | Self::Defensive => false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SkillEffect {
    Strike,
    Drain,
    Guard,
    Mend,
    Rally,
    Hex,
    Pierce,
    Charge,
    Withdraw,
    Ward,
    Summon,
}

impl SkillEffect {
    pub fn is_aggressive(self) -> bool {
        matches!(self, Self::Strike | Self::Drain | Self::Pierce | Self::Charge | Self::Withdraw)
    }

    /// What a skill of this amount does, in a few words.
    pub fn plan(self, amount: i32) -> String {
        match self {
            Self::Strike => format!("hits for {amount}"),
            Self::Drain => format!("drains {amount}"),
            Self::Guard => format!("blocks {amount}"),
            Self::Mend => format!("heals {amount}"),
            Self::Rally => format!("all +{amount} might"),
            Self::Hex => format!("you draw -{amount}"),
            Self::Pierce => format!("pierces {amount}"),
            Self::Charge => format!("charges {amount}"),
            Self::Withdraw => format!("hits {amount}, flees"),
            Self::Ward => format!("all block {amount}"),
            Self::Summon => "calls help".to_owned(),
        }
    }

    pub fn is_defensive(self) -> bool {
        matches!(self, Self::Guard | Self::Mend | Self::Ward)
    }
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
    /// What one coin card and one crystal card are worth in town.
    pub coin: u32,
    pub crystal: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Encounter {
    pub name: String,
    /// Hazards are the only events in rooms already visited, and they never reward the player.
    pub hazard: bool,
    pub text: String,
    pub choices: [(String, Vec<Effect>); 2],
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RewardKind {
    pub name: String,
    pub boss: bool,
    pub ranks: RangeInclusive<usize>,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RelicKind {
    pub name: String,
    pub trigger: Trigger,
    pub charges: i32,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Trigger {
    Fight,
    Turn,
    Cast,
    Kill,
    Shift,
    Step,
    Explore,
    Loot,
}

impl Trigger {
    /// A relic that triggers in fights regains its charges as each fight begins.
    pub fn is_in_a_fight(self) -> bool {
        self <= Self::Shift
    }
}

impl RelicKind {
    pub fn text(&self, numbers: &Numbers) -> String {
        let when = match self.trigger {
            Trigger::Fight => "As a fight begins",
            Trigger::Turn => "Each turn",
            Trigger::Cast => "When you cast a card in a fight",
            Trigger::Kill => "When your card kills",
            Trigger::Shift => "When you drag or push",
            Trigger::Step => "Each step",
            Trigger::Explore => "In each new room",
            Trigger::Loot => "When you take loot",
        };
        let period = if self.trigger.is_in_a_fight() { "fight" } else { "dungeon" };
        format!("{when}: {} Up to {} a {period}.", describe(&self.effects, numbers), self.charges)
    }
}
