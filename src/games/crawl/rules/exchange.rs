//! A fight with one monster, worked out blow by blow. The hero stands beside it on open ground,
//! strikes first, and steps off each mark and back again.

use super::floor::{Monster, Stance, TURNS_REELING};
use super::kinds::{Attack, Behaviour, Species};

/// A fight that would last longer counts as one that cannot be won.
const MOST_TURNS: u32 = 2_000;

/// The terms of the fight. Damage and health are in hundredths.
pub struct Exchange<'a> {
    pub species: &'a Species,
    /// The hero's plain blow.
    pub blow: i32,
    /// The percentages that perks add against a defenceless monster, and against an unhurt one.
    pub riposte: i32,
    pub ambush: i32,
    /// What the monster's plain blow and its roar cost the hero.
    pub bite: i32,
    pub roar: i32,
    /// The aura's damage each turn, and the turns that it has left.
    pub aura: (i32, u32),
    /// In the Caverns, a blow is answered at once, even if it kills.
    pub clashes: bool,
    pub gives_fair_warning: bool,
    /// The run's turn, by which a slow monster keeps time.
    pub turn: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Outcome {
    pub blows: u32,
    /// The health that the monster takes, before any healing.
    pub cost: i64,
}

impl Exchange<'_> {
    /// The hero's next blow on the monster.
    pub fn blow_on(&self, monster: &Monster) -> i32 {
        let mut percent = 100;
        if monster.is_defenceless() {
            percent += 100 + self.riposte;
        }
        if monster.health == self.species.health {
            percent += self.ambush;
        }
        (i64::from(self.blow) * i64::from(percent) / 100).min(i32::MAX.into()) as i32
    }

    /// Returns `None` if the hero cannot kill it.
    pub fn outcome(&self, mut monster: Monster) -> Option<Outcome> {
        let mut outcome = Outcome::default();
        let mut is_beside = true;
        for turn in 1..=MOST_TURNS {
            let was_asleep = monster.stance == Stance::Asleep;
            let mut may_bite = false;
            if let Stance::Aiming(attack, _) = monster.stance {
                // A lunge brings the monster to the cell that the hero has just left.
                is_beside = attack == Attack::Lunge;
            } else if is_beside {
                outcome.blows += 1;
                if self.clashes && !monster.is_defenceless() {
                    outcome.cost += i64::from(self.bite);
                }
                monster.health -= self.blow_on(&monster);
                let is_too_drowsy = was_asleep && self.gives_fair_warning;
                may_bite = !self.clashes && !is_too_drowsy;
            } else {
                is_beside = true;
            }
            if monster.health > 0 && turn <= self.aura.1 {
                monster.health -= self.aura.0;
            }
            if monster.health <= 0 {
                return Some(outcome);
            }
            if was_asleep {
                monster.stance = Stance::Recovering(1);
            }
            if self.answer(&mut monster, turn) && may_bite {
                outcome.cost += i64::from(self.bite);
            }
            if self.species.roar > 0 && monster.count_to_roar(self.species) {
                outcome.cost += i64::from(self.roar);
            }
        }
        None
    }

    /// The monster's half of a turn. Returns whether it is free to deal a plain blow.
    fn answer(&self, monster: &mut Monster, turn: u32) -> bool {
        let species = self.species;
        monster.health = species.mended(monster.health);
        let is_afraid = species.flees_at(monster.health);
        let is_close = |it: &&Attack| matches!(it, Attack::Swing | Attack::Burst | Attack::Breath);
        let attack = species.attacks_at(monster.health).iter().find(is_close);
        let before = monster.stance;
        monster.stance = match (before, attack) {
            (Stance::Aiming(..), _) => Stance::Reeling(TURNS_REELING),
            (Stance::Ready, Some(&attack)) if !is_afraid => Stance::Aiming(attack, monster.place),
            _ => monster.next_stance(),
        };
        let is_busy = matches!(before, Stance::Aiming(..) | Stance::Reeling(_))
            || matches!(monster.stance, Stance::Aiming(..));
        let is_resting =
            species.behaviour == Behaviour::Slow && self.turn.wrapping_add(turn).is_multiple_of(2);
        !is_busy && !is_afraid && !is_resting
    }
}
