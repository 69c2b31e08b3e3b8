//! What a turn brings whatever the monsters do: powers, healing, scent and timers.

use super::event::Event;
use super::floor::FRESH_SCENT;
use super::gear::Power;
use super::kinds::Realm;
use super::monsters::is_within_chase;
use super::moves::Boon;
use super::state::State;
use super::turn::Turn;

/// In hundredths of a health point per turn.
const REGENERATION: i32 = 200;

impl Turn {
    pub fn let_time_pass(&mut self) {
        self.game.state.turn = self.game.state.turn.saturating_add(1);
        self.apply_powers();
        self.let_monsters_act();
        self.run_down_timers();
    }

    fn apply_powers(&mut self) {
        let state = &mut self.game.state;
        let hero = state.hero.clone();
        let place = state.hero.place;
        state.hero.heal(if hero.has(Boon::Regeneration) { REGENERATION } else { 0 });
        if self.tables.realm == Realm::Keep {
            state.hero.heal(self.tables.numbers.healing);
            state.scent = state.floor.spread_scent(&state.scent);
            if hero.washed == 0 && !hero.wields(Power::Scentless, &self.tables) {
                state.scent.set(place, FRESH_SCENT.saturating_add(hero.pooled));
            }
        }
        for at in (0..state.floor.monsters.len()).rev().filter(|_| hero.has(Boon::Aura)) {
            if is_within_chase(self.game.state.floor.monsters[at].place, place) {
                self.wound(at, 100 * self.tables.numbers.aura);
            }
        }
    }

    fn run_down_timers(&mut self) {
        let State { hero, floor, .. } = &mut self.game.state;
        hero.peace = (hero.peace - 1).max(0);
        hero.washed = (hero.washed - 1).max(0);
        floor.bait = floor.bait.and_then(|(place, turns)| Some((place, turns.checked_sub(1)?)));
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
}
