//! The world's half of a turn: powers, scent and monsters.

use super::event::Event;
use super::floor::FRESH_SCENT;
use super::gear::Power;
use super::moves::Boon;
use super::state::{Points, State};
use super::tables::{Behaviour, Realm};
use super::turn::Turn;
use crate::engine::{Place, Rng};

const MONSTER_STREAM: u64 = 1;
const CHASE_RANGE: u16 = 4;
// These rates are in hundredths of a health point per turn.
const AURA: i32 = 200;
const REGENERATION: i32 = 200;
const MENDING: i32 = 300;
const KEEP_HEALING: i32 = 25;

pub fn is_within_chase(a: Place, b: Place) -> bool {
    a.0.abs_diff(b.0) <= CHASE_RANGE && a.1.abs_diff(b.1) <= CHASE_RANGE
}

impl Turn {
    pub fn let_time_pass(&mut self) {
        let state = &mut self.game.state;
        state.turn = state.turn.saturating_add(1);
        let mut rng = Rng::stream(state.seed, &[MONSTER_STREAM, state.turn.into()]);
        self.apply_powers();
        // Go backwards, so that removing a dead monster does not shift those still to act.
        for at in (0..self.game.state.floor.monsters.len()).rev() {
            if self.game.state.ending.is_none() {
                self.let_monster_act(at, &mut rng);
            }
        }
        self.run_down_timers();
    }

    fn apply_powers(&mut self) {
        let state = &mut self.game.state;
        let hero = state.hero.clone();
        let place = state.hero.place;
        state.hero.heal(if hero.has(Boon::Regeneration) { REGENERATION } else { 0 });
        if self.tables.realm == Realm::Keep {
            state.hero.heal(KEEP_HEALING);
            state.scent = state.floor.spread_scent(&state.scent);
            if hero.washed == 0 && !hero.wields(Power::Scentless, &self.tables) {
                state.scent.set(place, FRESH_SCENT);
            }
        }
        for at in (0..state.floor.monsters.len()).rev().filter(|_| hero.has(Boon::Aura)) {
            if is_within_chase(self.game.state.floor.monsters[at].place, place) {
                self.wound(at, AURA);
            }
        }
    }

    fn run_down_timers(&mut self) {
        let State { hero, floor, .. } = &mut self.game.state;
        hero.peace = (hero.peace - 1).max(0);
        hero.washed = (hero.washed - 1).max(0);
        // Ghost form keeps its last turn while the hero is inside rock or a monster.
        let is_embedded = !floor.is_open(hero.place) || floor.monster_at(hero.place).is_some();
        for (turns, boon) in hero.powers.iter_mut().zip(Boon::POWERS) {
            let fewest_turns = if boon == Boon::Ghost && is_embedded { 1 } else { 0 };
            if *turns > fewest_turns {
                *turns -= 1;
                self.events.extend((*turns == 0).then_some(Event::Faded(boon)));
            }
        }
    }

    fn let_monster_act(&mut self, at: usize, rng: &mut Rng) {
        let tables = self.tables.clone();
        let state = &mut self.game.state;
        let monster = &mut state.floor.monsters[at];
        let species = &tables.monsters[monster.kind];
        if species.behaviour == Behaviour::Mending {
            monster.health = (monster.health + MENDING).min(species.health);
        }
        let is_afraid = species.flees_at(monster.health);
        let has_fought = self.clashed.contains(&monster.place);
        let actions = match species.behaviour {
            _ if has_fought => 0,
            Behaviour::Slow => state.turn % 2,
            Behaviour::Fast => 2,
            _ => 1,
        };
        for _ in 0..actions {
            let hero = &self.game.state.hero;
            let place = self.game.state.floor.monsters[at].place;
            let is_hunted = hero.is_hunted();
            if is_hunted && !is_afraid && place.distance(hero.place) == 1 {
                if tables.realm == Realm::Caverns {
                    return self.clash(at);
                }
                let taken = hero.blow_from(species, &tables);
                self.events
                    .push(Event::Hurt { monster: species.name.clone(), taken: Points(taken) });
                return self.hurt_hero(taken, &species.name);
            }
            if let Some(to) = self.next_step(place, species.behaviour, is_hunted, is_afraid, rng) {
                self.game.state.floor.monsters[at].place = to;
            }
        }
    }

    fn next_step(
        &self,
        from: Place,
        behaviour: Behaviour,
        is_hunted: bool,
        is_afraid: bool,
        rng: &mut Rng,
    ) -> Option<Place> {
        let state = &self.game.state;
        let hero = state.hero.place;
        let is_free = |place: &Place| {
            state.floor.is_open(*place)
                && *place != hero
                && state.floor.monster_at(*place).is_none()
        };
        let free: Vec<_> = from.neighbours().filter(is_free).collect();
        let gap = |place: &Place| {
            u32::from(place.0.abs_diff(hero.0)).pow(2) + u32::from(place.1.abs_diff(hero.1)).pow(2)
        };
        let chases = is_hunted && is_within_chase(from, hero);
        let trail = free
            .iter()
            .copied()
            .max_by_key(|&place| state.scent.get(place))
            .filter(|&place| state.scent.get(place) > state.scent.get(from));
        match behaviour {
            Behaviour::Still | Behaviour::Dragon => None,
            Behaviour::Erratic if rng.percent(40) => rng.pick(&free).copied(),
            Behaviour::Tracker if is_hunted && trail.is_some() => trail,
            _ if chases && is_afraid => free.into_iter().max_by_key(gap),
            _ if chases => free.into_iter().min_by_key(gap).filter(|place| gap(place) < gap(&from)),
            _ => rng.pick(&free).copied().filter(|_| rng.percent(25)),
        }
    }
}
