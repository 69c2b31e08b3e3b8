//! Enemies: their kinds and skills, how they line up, and how they choose their intents.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::numbers::Rank;
use crate::engine::Rng;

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

impl EnemyKind {
    /// Whether it changes its skills at half health.
    pub fn can_enrage(&self) -> bool {
        self.skills.iter().any(|skill| skill.stage.is_some())
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Skill {
    pub name: String,
    pub position: SkillPosition,
    pub effect: SkillEffect,
    pub amount: i32,
    /// `None` for a skill that the enemy has all through a fight.
    pub stage: Option<Stage>,
}

impl Skill {
    pub fn is_of(&self, stage: Stage) -> bool {
        self.stage.is_none_or(|own| own == stage)
    }
}

/// An enemy is calm until it falls to half health, and enraged from then on, even if it heals.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[derive(Display, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    #[default]
    Calm,
    Enraged,
}

/// All that decides which skills an enemy can use, apart from its temper.
#[derive(Debug, Clone, Copy)]
pub struct Stance {
    pub place: usize,
    /// How many enemies stand in the row.
    pub row: usize,
    pub stage: Stage,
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
    /// Each hit of a card costs the player health. If no card hits, the thorns may strike instead.
    Thorns,
    /// Pierces, but misses if the player has dragged or pushed this turn.
    Aim,
}

impl SkillEffect {
    pub fn is_aggressive(self) -> bool {
        self.pierces() || matches!(self, Self::Strike | Self::Drain | Self::Charge | Self::Withdraw)
    }

    pub fn pierces(self) -> bool {
        matches!(self, Self::Pierce | Self::Aim)
    }

    /// What a skill of this amount is about to do, in a few words.
    pub fn plan(self, amount: i32) -> String {
        match self {
            Self::Strike => format!("hits for {amount}"),
            Self::Thorns => format!("thorns {amount} a hit"),
            Self::Hex => format!("you draw {amount} less"),
            Self::Rally => format!("all gain {amount} might"),
            Self::Aim if amount == 0 => "will miss".to_owned(),
            Self::Aim => format!("aims to pierce {amount}"),
            _ => self.brief(amount),
        }
    }

    /// The same for a list of skills.
    pub fn brief(self, amount: i32) -> String {
        match self {
            Self::Strike => format!("hits {amount}"),
            Self::Drain => format!("drains {amount}"),
            Self::Guard => format!("blocks {amount}"),
            Self::Mend => format!("heals {amount}"),
            Self::Rally => format!("might {amount} to all"),
            Self::Hex => format!("you draw -{amount}"),
            Self::Pierce => format!("pierces {amount}"),
            Self::Charge => format!("charges {amount}"),
            Self::Withdraw => format!("hits {amount}, flees"),
            Self::Ward => format!("all block {amount}"),
            Self::Summon => "calls help".to_owned(),
            Self::Thorns => format!("thorns {amount}"),
            Self::Aim => format!("aims {amount}"),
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
    #[serde(default, skip_serializing_if = "is_calm")]
    pub stage: Stage,
    /// Whether a card has hit or poisoned it this turn, which keeps its thorns from striking.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_harmed: bool,
}

fn is_calm(stage: &Stage) -> bool {
    *stage == Stage::Calm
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
    pub fn temper(self, kind: &EnemyKind, stage: Stage) -> Option<Temper> {
        let can_defend =
            kind.skills.iter().any(|skill| skill.is_of(stage) && skill.effect.is_defensive());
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
            stage: Stage::Calm,
            is_harmed: false,
        }
    }

    pub fn stance(&self, place: usize, row: usize) -> Stance {
        Stance { place, row, stage: self.stage }
    }

    /// The health at or below which it is enraged, if its kind can be.
    pub fn half_health(&self) -> i32 {
        self.full_health / 2
    }

    /// The amount of a skill after the rank's scaling and the enemy's might and weakness.
    pub fn amount(&self, skill: &Skill, rank: &Rank) -> i32 {
        let scaled = skill.amount * rank.enemy_damage / 100;
        match skill.effect {
            SkillEffect::Strike
            | SkillEffect::Drain
            | SkillEffect::Pierce
            | SkillEffect::Aim
            | SkillEffect::Charge
            | SkillEffect::Withdraw => self.with_might(scaled),
            SkillEffect::Guard | SkillEffect::Mend | SkillEffect::Ward | SkillEffect::Thorns => {
                scaled
            }
            SkillEffect::Rally | SkillEffect::Hex | SkillEffect::Summon => skill.amount,
        }
    }

    /// A blow after the enemy's might and weakness.
    pub fn with_might(&self, blow: i32) -> i32 {
        (blow + self.might - self.weakness).max(0)
    }

    pub fn heal(&mut self, amount: i32) {
        self.health = (self.health + amount).min(self.full_health);
    }
}

/// The skills that work from where the enemy stands.
pub fn usable_skills(kind: &EnemyKind, Stance { place, row, stage }: Stance) -> Vec<usize> {
    if row == 1 {
        let when_alone = skills_at(kind, stage, |position| position == SkillPosition::Alone);
        if !when_alone.is_empty() {
            return when_alone;
        }
    }
    skills_at(kind, stage, |position| position.includes(place, row))
}

/// One step toward the nearest place from which the enemy has a skill. Returns `None` if it is
/// already there, or if there is no such place.
pub fn better_place(kind: &EnemyKind, stance: Stance) -> Option<usize> {
    let has_skill = |&place: &usize| !usable_skills(kind, Stance { place, ..stance }).is_empty();
    let Stance { place, row, .. } = stance;
    let goals = (0..row).filter(has_skill);
    let goal = goals.min_by_key(|other| other.abs_diff(place)).filter(|&goal| goal != place)?;
    Some(if goal < place { place - 1 } else { place + 1 })
}

fn skills_at(kind: &EnemyKind, stage: Stage, suits: impl Fn(SkillPosition) -> bool) -> Vec<usize> {
    kind.skills.iter().positions(|skill| skill.is_of(stage) && suits(skill.position)).collect()
}

/// Whether an enemy can keep its intent in a new stance.
pub fn still_suits(kind: &EnemyKind, intent: Intent, stance: Stance) -> bool {
    let usable = usable_skills(kind, stance);
    let of_a_temper = |it| matches!(it, SkillPosition::Aggressive | SkillPosition::Defensive);
    match intent {
        Intent::Skill(skill) => {
            usable.contains(&skill) || skills_at(kind, stance.stage, of_a_temper).contains(&skill)
        }
        Intent::Move => usable.is_empty(),
    }
}

/// The skills among which an enemy picks at random. One that is low on health prefers defence, even
/// if the player is low too.
pub fn preferred_skills(kind: &EnemyKind, stance: Stance, low_health: LowHealth) -> Vec<usize> {
    let usable = usable_skills(kind, stance);
    let usable_with = |suits: fn(SkillEffect) -> bool| -> Vec<usize> {
        usable.iter().copied().filter(|&skill| suits(kind.skills[skill].effect)).collect()
    };
    let of_temper = |temper| skills_at(kind, stance.stage, |position| position == temper);
    let mut preferences = Vec::new();
    if low_health.itself {
        preferences.push(usable_with(SkillEffect::is_defensive));
        preferences.push(of_temper(SkillPosition::Defensive));
    }
    if low_health.player {
        preferences.push(usable_with(SkillEffect::is_aggressive));
        preferences.push(of_temper(SkillPosition::Aggressive));
    }
    preferences.into_iter().find(|skills| !skills.is_empty()).unwrap_or(usable)
}

pub fn choose_intent(
    kind: &EnemyKind,
    stance: Stance,
    low_health: LowHealth,
    rng: &mut Rng,
) -> Intent {
    let choices = preferred_skills(kind, stance, low_health);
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
        let stance = Stance { place, row: row.len(), stage: Stage::Calm };
        let skills = usable_skills(kind, stance).into_iter().map(|skill| &kind.skills[skill]);
        skills.filter(|skill| skill.effect.is_aggressive()).map(|skill| skill.amount).max()
    };
    row.iter().enumerate().filter_map(hardest).sum()
}
