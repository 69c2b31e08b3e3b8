//! What blows, marks and whole fights would cost the hero.

use itertools::Itertools;

use super::exchange::Exchange;
use super::floor::{Monster, Stance};
use super::kinds::{Boon, Species};
use super::sight::Sight;
use super::state::Points;
use super::tables::PerkEffect;
use crate::engine::Place;

impl<'a> Sight<'a> {
    fn exchange(self, species: &'a Species) -> Exchange<'a> {
        let (hero, tables) = (self.hero(), self.tables());
        Exchange {
            species,
            blow: hero.blow_on(species, tables),
            riposte: hero.perk(PerkEffect::Riposte, tables),
            ambush: hero.perk(PerkEffect::Ambush, tables),
            bite: self.cost_of_blow(species, species.damage),
            roar: self.cost_of_roar(species),
            aura: (100 * tables.numbers.aura, hero.turns_of(Boon::Aura).unsigned_abs()),
            clashes: !self.is_keep(),
            gives_fair_warning: tables.numbers.gives_fair_warning,
            turn: self.turn(),
        }
    }

    /// The hero's next blow on a monster, in hundredths.
    pub fn blow_on(self, monster: &Monster) -> i32 {
        self.exchange(self.species(monster)).blow_on(monster)
    }

    /// What a monster's blow of `damage` costs the hero after armour and resistance, in hundredths.
    pub fn cost_of_blow(self, species: &Species, damage: i32) -> i32 {
        let (hero, tables) = (self.hero(), self.tables());
        let cover =
            if self.is_narrow(hero.place) { hero.perk(PerkEffect::Narrows, tables) } else { 0 };
        (damage - hero.armour - cover).max(0) * (100 - hero.resistance(species.element, tables))
    }

    /// In hundredths. Resistance lessens a roar, and armour does not.
    pub fn cost_of_roar(self, species: &Species) -> i32 {
        species.roar * (100 - self.hero().resistance(species.element, self.tables()))
    }

    /// Whether the monster is awake and roars, and its roar would reach the hero, ghost or not.
    pub fn hears(self, monster: &Monster) -> bool {
        let roars = self.species(monster).roar > 0 && monster.stance != Stance::Asleep;
        if !roars || self.hero().peace > 0 {
            return false;
        }
        if self.is_in_lair(monster.place) {
            return self.is_in_lair(self.hero().place);
        }
        self.is_visible(monster.place)
    }

    /// The turns until the next roar, of which 1 is the coming turn, and what it will cost.
    pub fn next_roar(self) -> Option<(u8, Points)> {
        let monster = self.roaring_monster()?;
        let species = self.species(monster);
        let turns = species.roar_interval(monster.health).saturating_sub(monster.quiet_turns);
        Some((turns.max(1), Points(self.cost_of_roar(species))))
    }

    /// The blows that it takes to kill a monster, and the health that it takes meanwhile, if the
    /// hero strikes first and dodges its marks. Returns `None` if the hero cannot kill it.
    pub fn fight_with(self, monster: &Monster) -> Option<(u32, Points)> {
        // A monster that is out of reach will have woken, or recovered, before the first blow.
        let is_beside = monster.place.distance(self.hero().place) == 1;
        let stance = if is_beside { monster.stance } else { Stance::Ready };
        let outcome =
            self.exchange(self.species(monster)).outcome(Monster { stance, ..*monster })?;
        Some((outcome.blows, Points::saturating(outcome.cost)))
    }

    /// An estimate of what the monsters that are awake and in view would cost if they all struck
    /// together, while the hero killed them one by one. Returns `None` for fewer than two.
    pub fn cost_of_crowd(self) -> Option<Points> {
        let mut monsters = self.monsters();
        monsters.retain(|monster| monster.stance != Stance::Asleep);
        (monsters.len() > 1).then(|| self.cost_of_all(&monsters))
    }

    /// What these monsters would cost if each dealt a plain blow in every turn until it died.
    pub fn cost_of_all(self, monsters: &[Monster]) -> Points {
        let fight = |monster: &Monster| {
            // With no marks to miss with, it never reels.
            let plain =
                Species { attacks: Vec::new(), rage: Vec::new(), ..self.species(monster).clone() };
            let exchange = Exchange { species: &plain, ..self.exchange(self.species(monster)) };
            let outcome = exchange.outcome(Monster { stance: Stance::Ready, ..*monster })?;
            Some((i64::from(outcome.blows), i64::from(exchange.bite), outcome.cost))
        };
        let mut turns_waited = 0;
        let mut cost = 0_i64;
        for (blows, bite, own_fight) in monsters.iter().filter_map(fight).sorted() {
            cost = cost.saturating_add(turns_waited * bite + own_fight);
            turns_waited += blows;
        }
        Points::saturating(cost)
    }

    /// What the fight with the dragon would cost, or `None` in a realm without one.
    pub fn cost_of_dragon(self) -> Option<Points> {
        self.tables().dragon().map(|_| self.hero().cost_of_dragon(self.tables()))
    }

    /// What the marked attacks would cost a hero who stood at a place, in hundredths.
    pub fn cost_of_marks(self, place: Place) -> i32 {
        let marks = self.marks().into_iter().filter(|mark| mark.0 == place);
        marks.map(|mark| mark.1).fold(0, i32::saturating_add)
    }
}
