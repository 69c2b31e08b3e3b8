//! Blows, wounds and deaths.

use std::sync::Arc;

use super::event::Event;
use super::gear::Power;
use super::state::Points;
use super::tables::Realm;
use super::turn::Turn;
use crate::engine::{Place, Status};

impl Turn {
    pub fn attack(&mut self, target: usize) {
        if self.tables.realm == Realm::Caverns {
            return self.clash(target);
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
            let dealt = hero.blow_on(species, &tables);
            self.events.push(Event::Struck { monster: species.name.clone(), dealt: Points(dealt) });
            if hero.wields(Power::Vampiric, &tables)
                && let healed @ 1.. = self.game.state.hero.heal(dealt.min(monsters[at].health) / 4)
            {
                self.events.push(Event::Drained(Points(healed)));
            }
            self.wound(at, dealt);
        }
    }

    /// In the Caverns both sides lose at once, whoever began it.
    pub fn clash(&mut self, at: usize) {
        let tables = self.tables.clone();
        let state = &self.game.state;
        let monster = state.floor.monsters[at];
        let hero = &state.hero;
        let species = &tables.monsters[monster.kind];
        let dealt = hero.blow_on(species, &tables);
        let taken = hero.blow_from(species, &tables);
        self.clashed.push(monster.place);
        self.events.push(Event::Clashed {
            monster: species.name.clone(),
            dealt: Points(dealt),
            taken: Points(taken),
        });
        self.wound(at, dealt);
        self.hurt_hero(taken, &species.name);
    }

    pub fn wound(&mut self, at: usize, hundredths: i32) {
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
        state.hero.peace = self.tables.peace + 1;
        state.hero.deaths = state.hero.deaths.saturating_add(1);
        let other_floors = state.above.iter_mut().chain(&mut state.below).map(Arc::make_mut);
        let floors = other_floors.chain([&mut state.floor]);
        for monster in floors.flat_map(|floor| &mut floor.monsters) {
            monster.health = self.tables.monsters[monster.kind].health;
        }
        self.put_hero(Place(1, 1));
        self.events.push(Event::Woke);
    }
}
