//! Enemies: their kinds and skills, how they line up, and how they choose their intents.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::numbers::Rank;
use crate::engine::{Rng, joined};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EnemyKind {
    pub name: String,
    pub art: String,
    pub ranks: RangeInclusive<usize>,
    pub health: i32,
    pub boss: bool,
    /// How many ordinary enemies stand in front of a boss.
    pub escort: i32,
    /// A boss's special move, in words.
    pub trick: String,
    pub skills: Vec<Skill>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Skill {
    pub name: String,
    pub position: SkillPosition,
    pub effect: SkillEffect,
    pub amount: i32,
}

/// Where in the row an enemy must stand to use a skill.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SkillPosition {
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

impl SkillPosition {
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

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    pub kind: usize,
    /// Identifies the enemy within a fight, wherever it moves in the row.
    pub number: usize,
    pub health: i32,
    pub full_health: i32,
    pub block: i32,
    /// The enemy loses this much health after it acts, and then the venom falls by 1.
    pub venom: i32,
    pub might: i32,
    pub weakness: i32,
    pub intent: Intent,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Intent {
    /// The enemy will use this skill of its kind.
    Skill(usize),
    /// The enemy will move, because none of its skills works from its position.
    Move,
}

/// Whether an enemy and the player are low on health, which steers the enemy's choice of skill.
#[derive(Clone, Copy)]
pub struct LowHealth {
    pub itself: bool,
    pub player: bool,
}

/// How low health has changed an enemy's choice of skill.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Temper {
    Aggressive,
    Defensive,
}

impl LowHealth {
    /// An enemy turns defensive only if it has some way to defend itself.
    pub fn temper(self, kind: &EnemyKind) -> Option<Temper> {
        let can_defend = kind.skills.iter().any(|skill| skill.effect.is_defensive());
        if self.itself && can_defend {
            Some(Temper::Defensive)
        } else if self.player {
            Some(Temper::Aggressive)
        } else {
            None
        }
    }
}

impl Enemy {
    pub fn new(number: usize, kind: usize, template: &EnemyKind, rank: &Rank) -> Self {
        let health = (template.health * rank.enemy_health / 100).max(1);
        Self {
            kind,
            number,
            health,
            full_health: health,
            block: 0,
            venom: 0,
            might: 0,
            weakness: 0,
            intent: Intent::Move,
        }
    }

    /// The amount of a skill after the rank's scaling and the enemy's might and weakness.
    pub fn amount(&self, skill: &Skill, rank: &Rank) -> i32 {
        let scaled = skill.amount * rank.enemy_damage / 100;
        match skill.effect {
            SkillEffect::Strike
            | SkillEffect::Drain
            | SkillEffect::Pierce
            | SkillEffect::Charge
            | SkillEffect::Withdraw => (scaled + self.might - self.weakness).max(0),
            SkillEffect::Guard | SkillEffect::Mend | SkillEffect::Ward => scaled,
            SkillEffect::Rally | SkillEffect::Hex | SkillEffect::Summon => skill.amount,
        }
    }

    /// Lists the enemy's active effects, such as `block 4 venom 2`.
    pub fn marks(&self) -> String {
        let marks = [("block", self.block), ("venom", self.venom), ("might", self.might)];
        let active = marks.iter().filter(|&&(_, amount)| amount > 0);
        joined(active.map(|(name, amount)| format!("{name} {amount}")), " ")
    }

    pub fn heal(&mut self, amount: i32) {
        self.health = (self.health + amount).min(self.full_health);
    }
}

/// The skills that work from `place` in a row of `row` enemies.
pub fn usable_skills(kind: &EnemyKind, place: usize, row: usize) -> Vec<usize> {
    if row == 1 {
        let when_alone = skills_at(kind, |position| position == SkillPosition::Alone);
        if !when_alone.is_empty() {
            return when_alone;
        }
    }
    skills_at(kind, |position| position.includes(place, row))
}

/// One step toward the nearest place from which the enemy has a skill. Returns `None` if it is
/// already there, or if there is no such place.
pub fn better_place(kind: &EnemyKind, place: usize, row: usize) -> Option<usize> {
    let goals = (0..row).filter(|&other| !usable_skills(kind, other, row).is_empty());
    let goal = goals.min_by_key(|other| other.abs_diff(place)).filter(|&goal| goal != place)?;
    Some(if goal < place { place - 1 } else { place + 1 })
}

fn skills_at(kind: &EnemyKind, suits: impl Fn(SkillPosition) -> bool) -> Vec<usize> {
    (0..kind.skills.len()).filter(|&skill| suits(kind.skills[skill].position)).collect()
}

/// Whether an enemy can keep its intent, given the skills that are usable from its new place.
pub fn still_suits(kind: &EnemyKind, intent: Intent, usable: &[usize]) -> bool {
    let from_anywhere =
        skills_at(kind, |it| matches!(it, SkillPosition::Aggressive | SkillPosition::Defensive));
    match intent {
        Intent::Skill(skill) => usable.contains(&skill) || from_anywhere.contains(&skill),
        Intent::Move => usable.is_empty(),
    }
}

/// Picks an intent. An enemy that is low on health prefers defence, even if the player is low too.
pub fn choose_intent(
    kind: &EnemyKind,
    usable: &[usize],
    low_health: LowHealth,
    rng: &mut Rng,
) -> Intent {
    let usable_with = |suits: fn(SkillEffect) -> bool| -> Vec<usize> {
        usable.iter().copied().filter(|&skill| suits(kind.skills[skill].effect)).collect()
    };
    let mut preferences = Vec::new();
    if low_health.itself {
        preferences.push(usable_with(SkillEffect::is_defensive));
        preferences.push(skills_at(kind, |position| position == SkillPosition::Defensive));
    }
    if low_health.player {
        preferences.push(usable_with(SkillEffect::is_aggressive));
        preferences.push(skills_at(kind, |position| position == SkillPosition::Aggressive));
    }
    preferences.push(usable.to_vec());
    let choices = preferences.into_iter().find(|skills| !skills.is_empty()).unwrap_or_default();
    rng.pick(&choices).map_or(Intent::Move, |&skill| Intent::Skill(skill))
}

/// Orders a row for the start of a fight. It picks the most threatening order, but prefers one
/// that a single drag or push makes less so, to give those cards a use.
pub fn most_threatening(kinds: &[usize], templates: &[EnemyKind]) -> Vec<usize> {
    let score = |row: &Vec<usize>| {
        let (mut dragged, mut pushed) = (row.clone(), row.clone());
        dragged.rotate_right(1);
        pushed.rotate_left(1);
        let now = threat(row, templates);
        let shifted = threat(&dragged, templates).min(threat(&pushed, templates));
        (shifted < now, now)
    };
    kinds.iter().copied().permutations(kinds.len()).max_by_key(score).unwrap_or_default()
}

/// The sum of each enemy's hardest blow from where it stands.
fn threat(row: &[usize], templates: &[EnemyKind]) -> i32 {
    let hardest = |(place, &kind): (usize, &usize)| {
        let kind = &templates[kind];
        let skills =
            usable_skills(kind, place, row.len()).into_iter().map(|skill| &kind.skills[skill]);
        skills.filter(|skill| skill.effect.is_aggressive()).map(|skill| skill.amount).max()
    };
    row.iter().enumerate().filter_map(hardest).sum()
}
