//! An enemy in a fight, and how it chooses its intent.

use serde::{Deserialize, Serialize};

use super::kinds::{EnemyKind, Position, Rank, Skill, SkillEffect};
use crate::engine::{Rng, joined};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    pub kind: usize,
    /// Its place when the fight began, which tells it from others of its kind.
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

/// Who is low on health.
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
        let defensive = (self.itself && can_defend).then_some(Temper::Defensive);
        defensive.or(self.player.then_some(Temper::Aggressive))
    }
}

impl Enemy {
    pub fn new(number: usize, kind: usize, of: &EnemyKind, rank: &Rank) -> Self {
        let health = (of.health * rank.enemy_health / 100).max(1);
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
pub fn usable(kind: &EnemyKind, place: usize, row: usize) -> Vec<usize> {
    let for_one_alone = skills_at(kind, |position| row == 1 && position == Position::Alone);
    if for_one_alone.is_empty() {
        skills_at(kind, |it| it.includes(place, row))
    } else {
        for_one_alone
    }
}

/// One step toward the nearest place from which an enemy has a skill, unless there is no such place.
pub fn better_place(kind: &EnemyKind, place: usize, row: usize) -> Option<usize> {
    let goals = (0..row).filter(|&other| !usable(kind, other, row).is_empty());
    let goal = goals.min_by_key(|other| other.abs_diff(place)).filter(|&goal| goal != place)?;
    Some(if goal < place { place - 1 } else { place + 1 })
}

fn skills_at(kind: &EnemyKind, suits: impl Fn(Position) -> bool) -> Vec<usize> {
    (0..kind.skills.len()).filter(|&skill| suits(kind.skills[skill].position)).collect()
}

/// Whether an intent can stand in a place from which these skills work.
pub fn still_suits(kind: &EnemyKind, intent: Intent, usable: &[usize]) -> bool {
    let of_tempers = skills_at(kind, |it| matches!(it, Position::Aggressive | Position::Defensive));
    match intent {
        Intent::Skill(skill) => usable.contains(&skill) || of_tempers.contains(&skill),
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
    let skills_if = |wanted: bool, suits: fn(SkillEffect) -> bool| -> Vec<usize> {
        usable.iter().copied().filter(|&skill| wanted && suits(kind.skills[skill].effect)).collect()
    };
    let preferences = [
        skills_if(low_health.itself, SkillEffect::is_defensive),
        skills_at(kind, |position| low_health.itself && position == Position::Defensive),
        skills_if(low_health.player, SkillEffect::is_aggressive),
        skills_at(kind, |position| low_health.player && position == Position::Aggressive),
        usable.to_vec(),
    ];
    let choices = preferences.into_iter().find(|skills| !skills.is_empty()).unwrap_or_default();
    rng.pick(&choices).map_or(Intent::Move, |&skill| Intent::Skill(skill))
}
