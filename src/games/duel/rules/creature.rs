//! A creature in a lane, and what its equipment does for it.

use serde::{Deserialize, Serialize};

use super::tables::{Ability, Kind, Tables};

/// No duel lasts for more turns than this.
pub(super) const LONGEST_FIGHT: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Creature {
    pub kind: Kind,
    pub strength: i16,
    pub health: i16,
    pub equipment: Option<Kind>,
    /// Whether its equipment is an enemy pacifier that it slew.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_bound: bool,
}

/// How a fight to the end goes for one of its two creatures.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Loses,
    BothFall,
    /// Neither can wear the other down.
    Stalls,
    Wins,
}

impl Creature {
    pub fn new(kind: Kind, tables: &Tables) -> Self {
        let species = tables.species(kind);
        Self {
            kind,
            strength: species.strength,
            health: species.health,
            equipment: None,
            is_bound: false,
        }
    }

    /// The seat that its equipment belongs to, if the creature belongs to `seat`.
    pub(super) fn owner_of_equipment(&self, seat: usize) -> usize {
        if self.is_bound { 1 - seat } else { seat }
    }

    /// The power of its equipment if that has this ability, and otherwise 0.
    fn power(&self, ability: Ability, tables: &Tables) -> i16 {
        match self.equipment.map(|kind| tables.species(kind)) {
            Some(piece) if piece.ability == ability => piece.power,
            _ => 0,
        }
    }

    pub fn can_attack(&self, tables: &Tables) -> bool {
        self.power(Ability::Pacify, tables) == 0
    }

    pub fn equipped_with(self, kind: Kind, tables: &Tables) -> Self {
        let mut host = Self { equipment: Some(kind), is_bound: false, ..self };
        host.health += host.power(Ability::Bless, tables);
        host.strength += host.power(Ability::Curse, tables);
        host
    }

    /// As it would stand without its equipment, and without what that gave it when it was equipped.
    pub fn unequipped(self, tables: &Tables) -> Self {
        Self {
            health: self.health - self.power(Ability::Bless, tables),
            strength: (self.strength - self.power(Ability::Curse, tables)).max(0),
            equipment: None,
            is_bound: false,
            ..self
        }
    }

    /// Applies Enrage before an attack. Returns whether the creature attacks at all.
    pub(super) fn gets_ready(&mut self, tables: &Tables) -> bool {
        self.strength += self.power(Ability::Enrage, tables);
        self.can_attack(tables)
    }

    /// Returns `other` after a blow from this creature. Naturecraft applies first, then
    /// Metalcraft, then Screech or Poison.
    pub(super) fn strike(&self, mut other: Self, tables: &Tables) -> Self {
        let damage = self.strength + self.power(Ability::Naturecraft, tables)
            - other.power(Ability::Metalcraft, tables);
        if damage > 0 {
            other.health -= damage + self.power(Ability::Poison, tables);
            other.strength = (other.strength - self.power(Ability::Screech, tables)).max(0);
        }
        other
    }

    /// How it would fare if the two took turns to attack, and neither got any help.
    pub fn fate_against(self, foe: Self, attacks_first: bool, tables: &Tables) -> Fate {
        let mut pair = [self, foe];
        for turn in 0..LONGEST_FIGHT {
            match pair.map(|creature| creature.health > 0) {
                [true, false] => return Fate::Wins,
                [false, true] => return Fate::Loses,
                [false, false] => return Fate::BothFall,
                [true, true] => {}
            }
            if pair[(turn + usize::from(!attacks_first)) % 2].gets_ready(tables) {
                let [ours, theirs] = pair;
                pair = [theirs.strike(ours, tables), ours.strike(theirs, tables)];
            }
        }
        Fate::Stalls
    }
}
