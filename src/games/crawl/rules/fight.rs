//! Blows, wounds and deaths.

use std::sync::Arc;

use super::event::Event;
use super::floor::{SEEN, Stance, Thing};
use super::gear::Power;
use super::kinds::{PerkEffect, Realm};
use super::state::Points;
use super::turn::Turn;
use crate::engine::{Place, Status};

impl Turn {
    pub fn attack(&mut self, target: usize) {
        if self.tables.realm == Realm::Caverns {
            let place = self.game.state.floor.monsters[target].place;
            self.clash(target);
            return self.cleave(place);
        }
        let tables = self.tables.clone();
        let state = &mut self.game.state;
        state.hero.peace = 0;
        let hero = state.hero.clone();
        let monsters = state.floor.monsters.clone();
        let is_hit = |at: &usize| {
            *at == target
                || (hero.wields(Power::Sweeping, &tables)
                    && monsters[*at].place.distance(hero.place) == 1)
        };
        for at in (0..monsters.len()).rev().filter(is_hit) {
            let species = &tables.monsters[monsters[at].kind];
            let dealt = self.game.sight().blow_on(&monsters[at]);
            self.fighters.push(monsters[at].place);
            self.events.push(Event::Struck { monster: species.name.clone(), dealt: Points(dealt) });
            if hero.wields(Power::Vampiric, &tables)
                && let healed @ 1.. = self.game.state.hero.heal(dealt.min(monsters[at].health) / 4)
            {
                self.events.push(Event::Drained(Points(healed)));
            }
            self.wound(at, dealt);
        }
    }

    /// Passes a share of the hero's blow on to each neighbour but the one at `struck`.
    fn cleave(&mut self, struck: Place) {
        let hero = self.game.state.hero.clone();
        let share = hero.perk(PerkEffect::Cleave, &self.tables);
        let others =
            hero.place.neighbours().filter(|&it| it != struck && share > 0 && hero.health > 0);
        for place in others {
            let Some(at) = self.game.state.floor.monster_at(place) else { continue };
            let species = &self.tables.monsters[self.game.state.floor.monsters[at].kind];
            let dealt = (hero.blow_on(species, &self.tables) / 100).saturating_mul(share);
            self.fighters.push(place);
            self.events.push(Event::Struck { monster: species.name.clone(), dealt: Points(dealt) });
            self.wound(at, dealt);
        }
    }

    /// In the Caverns both sides lose at once, whoever began it.
    pub fn clash(&mut self, at: usize) {
        let tables = self.tables.clone();
        let sight = self.game.sight();
        let monster = self.game.state.floor.monsters[at];
        let species = &tables.monsters[monster.kind];
        let dealt = sight.blow_on(&monster);
        let taken = sight.cost_of_blow(species, species.damage);
        self.clashed.push(monster.place);
        self.fighters.push(monster.place);
        if monster.is_defenceless() {
            self.events.push(Event::Struck { monster: species.name.clone(), dealt: Points(dealt) });
            return self.wound(at, dealt);
        }
        self.events.push(Event::Clashed {
            monster: species.name.clone(),
            dealt: Points(dealt),
            taken: Points(taken),
        });
        self.wound(at, dealt);
        self.hurt_hero(taken, &species.name);
    }

    pub fn wound(&mut self, at: usize, hundredths: i32) {
        self.wake(at);
        let state = &mut self.game.state;
        state.floor.monsters[at].health -= hundredths;
        if state.floor.monsters[at].health > 0 {
            return;
        }
        let kind = state.floor.monsters.remove(at).kind;
        let species = &self.tables.monsters[kind];
        for total in [&mut state.hero.experience, &mut state.hero.earned] {
            *total = total.saturating_add(species.experience);
        }
        state.hero.heal(100 * state.hero.perk(PerkEffect::Leech, &self.tables));
        self.events
            .push(Event::Slew { monster: species.name.clone(), experience: species.experience });
        if self.tables.dragon() == Some(kind) {
            state.ending = Some((Status::Won, None));
            self.events.push(Event::DragonSlain);
        }
    }

    pub fn hurt_hero(&mut self, hundredths: i32, monster: &str) {
        let state = &mut self.game.state;
        state.hero.health = (state.hero.health - hundredths).max(0);
        if state.hero.health > 0 {
            return;
        }
        self.events.push(Event::Died(monster.to_owned()));
        if self.tables.realm == Realm::Caverns {
            state.ending = Some((Status::Lost, Some(monster.to_owned())));
            return;
        }
        state.hero.health = state.hero.full_health;
        state.hero.peace = self.tables.numbers.peace + 1;
        state.hero.deaths = state.hero.deaths.saturating_add(1);
        let other_floors = state.above.iter_mut().chain(&mut state.below).map(Arc::make_mut);
        let floors = other_floors.chain([&mut state.floor]);
        for monster in floors.flat_map(|floor| &mut floor.monsters) {
            let species = &self.tables.monsters[monster.kind];
            let sleeps = monster.stance == Stance::Asleep
                || (self.tables.dragon() == Some(monster.kind) && !species.is_rooted());
            monster.health = species.health;
            monster.stance = if sleeps { Stance::Asleep } else { Stance::Ready };
            monster.alert = 0;
        }
        self.leave_a_weapon();
        self.put_hero(Place(1, 1));
        self.events.push(Event::Woke);
    }

    /// The heavier of the two in hand, unless the hero has only one.
    fn leave_a_weapon(&mut self) {
        let state = &mut self.game.state;
        let ([Some(left), Some(right)], true) =
            (state.hero.hands, self.tables.numbers.death_drops_weapon)
        else {
            return;
        };
        let bare = state.floor.bare_cells(state.hero.place).find(|&it| state.floor.is_free(it));
        let Some(place) = bare else { return };
        let hand = usize::from(self.tables.weight_of(&[right]) > self.tables.weight_of(&[left]));
        let weapon = [left, right][hand];
        state.hero.hands[hand] = None;
        state.floor.things.push((place, Thing::Weapon(weapon)));
        // It is no longer examined, so exploring leads back to it.
        state.floor.seen.set(place, SEEN);
        self.events.push(Event::LeftBehind(self.tables.weapons[weapon].name.clone()));
    }
}
