//! What is settled when a run begins: its tables, its depth, the wares that are unlocked, and the
//! seed from which every door, ware and bet is drawn.

use std::sync::Arc;

use super::power::{Effect, Power, Rule, Trigger};
use super::tables::{FloorPlan, Tables};
use crate::engine::{Rng, Seed};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct World {
    pub tables: Arc<Tables>,
    pub depth: usize,
    pub wares: u8,
    pub(super) seed: Seed,
}

/// Each roll has a stream of its own, so that no choice changes what a later one will be.
#[derive(Debug, Clone, Copy)]
pub(super) enum Stream {
    Twists = 1,
    Monsters,
    Deal,
    Wares,
    Bet,
    Dice,
}

/// Floors are numbered from 1.
impl World {
    pub(super) fn rng(&self, stream: Stream, name: [usize; 3]) -> Rng {
        let [a, b, c] = name.map(|part| part as u64);
        Rng::stream(self.seed, &[stream as u64, a, b, c])
    }

    /// The floor whose clearing wins the run.
    pub fn last_floor(&self) -> usize {
        self.tables.floors.len()
    }

    /// The floors without end are all like the last.
    pub fn plan(&self, floor: usize) -> FloorPlan {
        self.tables.floors[floor.min(self.last_floor()) - 1]
    }

    /// The twist behind each door of a floor. None comes twice until all of its kind have come.
    pub(super) fn twists(&self, floor: usize) -> Vec<usize> {
        let is_great = self.plan(floor).is_great;
        let doors = if is_great { 1 } else { 2 };
        let twists = &self.tables.twists;
        let mut of_kind: Vec<_> =
            (0..twists.len()).filter(|&twist| twists[twist].is_great == is_great).collect();
        self.rng(Stream::Twists, [is_great.into(), 0, 0]).shuffle(&mut of_kind);
        let earlier = (1..floor).filter(|&above| self.plan(above).is_great == is_great).count();
        of_kind.into_iter().cycle().skip(earlier * doors).take(doors).collect()
    }

    /// The twist of a floor with a great door, which is known from the start.
    pub fn known_twist(&self, floor: usize) -> Option<usize> {
        if self.plan(floor).is_great { self.twists(floor).first().copied() } else { None }
    }

    /// What is added to every blow on a floor. It rises by 1 on each of the floors without end.
    pub fn fury(&self, floor: usize) -> i32 {
        self.plan(floor).fury + floor.saturating_sub(self.last_floor()) as i32
    }

    /// The rules that the run's depth adds.
    pub fn depth_rules(&self) -> &[Rule] {
        &self.tables.depths[..self.depth - 1]
    }

    /// All that a floor adds to Scoundrel's rules, with its twist first.
    pub fn rules_of(&self, floor: usize, twist: Option<usize>) -> Vec<Rule> {
        let mut rules = Vec::from_iter(twist.map(|twist| self.tables.twists[twist].rule.clone()));
        rules.extend_from_slice(self.depth_rules());
        rules.extend(self.the_deep(floor));
        rules
    }

    /// A floor's fury as a rule, if it has any.
    pub fn the_deep(&self, floor: usize) -> Option<Rule> {
        let fury = self.fury(floor);
        (fury > 0).then(|| Rule {
            name: "The Deep".to_owned(),
            text: format!("Every monster's blow is {fury} harder."),
            power: Power::plain(Trigger::Fight, Effect::Block, -fury),
        })
    }
}
