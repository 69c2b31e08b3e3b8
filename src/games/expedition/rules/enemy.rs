//! An enemy in a fight, and how it makes up its mind.

use serde::{Deserialize, Serialize};

use super::kinds::{EnemyKind, Rank, Skill, SkillEffect};
use crate::engine::rng::Rng;
use crate::engine::text::joined;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    pub kind: usize,
    /// Its place when the fight began, which tells it from others of its kind.
    pub number: usize,
    pub health: i32,
    pub full_health: i32,
    pub block: i32,
    /// Hurts it by this much after it acts, and then falls by 1.
    pub venom: i32,
    pub might: i32,
    pub weakness: i32,
    pub intent: Intent,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Intent {
    /// One of its kind's skills.
    Skill(usize),
    /// It has no skill that works from here.
    Move,
}

/// Who is low on health.
#[derive(Clone, Copy)]
pub struct Temper {
    pub itself: bool,
    pub player: bool,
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

    /// The exact number that a skill of its would come to now.
    pub fn amount(&self, skill: &Skill, rank: &Rank) -> i32 {
        let scaled = skill.amount * rank.enemy_damage / 100;
        match skill.effect {
            SkillEffect::Strike | SkillEffect::Drain => {
                (scaled + self.might - self.weakness).max(0)
            }
            SkillEffect::Guard | SkillEffect::Mend => scaled,
            SkillEffect::Rally | SkillEffect::Hex => skill.amount,
        }
    }

    /// Such as `block 4 venom 2`.
    pub fn marks(&self) -> String {
        let marks = [("block", self.block), ("venom", self.venom), ("might", self.might)];
        joined(
            marks.iter().filter(|mark| mark.1 > 0).map(|(name, amount)| format!("{name} {amount}")),
            " ",
        )
    }

    pub fn heal(&mut self, amount: i32) {
        self.health = (self.health + amount).min(self.full_health);
    }
}

/// The skills that work from a place in a row of so many.
pub fn usable(kind: &EnemyKind, place: usize, row: usize) -> Vec<usize> {
    (0..kind.skills.len())
        .filter(|&skill| kind.skills[skill].position.includes(place, row))
        .collect()
}

/// Its own skin comes first: an enemy that is low defends itself even if the player is low too.
pub fn decide(kind: &EnemyKind, usable: &[usize], temper: Temper, rng: &mut Rng) -> Intent {
    let those = |wanted: bool, suits: fn(SkillEffect) -> bool| -> Vec<usize> {
        usable.iter().copied().filter(|&skill| wanted && suits(kind.skills[skill].effect)).collect()
    };
    let preferences = [
        those(temper.itself, SkillEffect::is_defensive),
        those(temper.player, SkillEffect::is_aggressive),
        usable.to_vec(),
    ];
    let choices = preferences.into_iter().find(|skills| !skills.is_empty()).unwrap_or_default();
    rng.pick(&choices).map_or(Intent::Move, |&skill| Intent::Skill(skill))
}
