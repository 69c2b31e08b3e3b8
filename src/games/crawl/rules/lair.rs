//! Bosses: their roars, and the gate that shuts the hero in with them.

use super::event::Event;
use super::floor::{Monster, Stance, Tile};
use super::state::{Points, State};
use super::turn::Turn;

impl Turn {
    pub fn let_bosses_roar(&mut self) {
        let tables = self.tables.clone();
        for at in 0..self.game.state.floor.monsters.len() {
            let monster = self.game.state.floor.monsters[at];
            let species = &tables.monsters[monster.kind];
            let is_heard = self.game.state.ending.is_none() && self.game.sight().hears(&monster);
            if is_heard && self.game.state.floor.monsters[at].count_to_roar(species) {
                let taken = self.game.sight().cost_of_roar(species);
                let monster = species.name.clone();
                self.events.push(Event::Roared { monster, taken: Points(taken) });
                self.hurt_hero(taken, &species.name);
            }
        }
    }

    /// The gate is shut while the hero is inside and the boss is awake. If the hero gets out, by
    /// dying or as a ghost, the lair heals and goes back to sleep. So it must be won in one fight.
    pub fn tend_lair(&mut self) {
        let State { hero, floor, .. } = &mut self.game.state;
        let Some(lair) = floor.lair else { return };
        let is_boss = |it: &Monster| self.tables.monsters[it.kind].is_boss();
        let boss = floor.monsters.iter().position(|it| is_boss(it) && lair.contains(it.place));
        let is_inside = lair.contains(hero.place);
        let is_awake = boss.is_some_and(|at| floor.monsters[at].stance != Stance::Asleep);
        let gate = if is_inside && is_awake { Tile::Bars } else { Tile::Gate };
        if gate == Tile::Bars && floor.tile(lair.gate) != gate {
            self.events.push(Event::Sealed);
        }
        floor.dig(lair.gate, gate);

        let Some(boss) = boss else { return };
        if is_inside {
            return;
        }
        if floor.is_free(lair.bed) {
            floor.monsters[boss].place = lair.bed;
        }
        for monster in floor.monsters.iter_mut().filter(|it| lair.contains(it.place)) {
            monster.health = self.tables.monsters[monster.kind].health;
            monster.stance = Stance::Asleep;
            monster.quiet_turns = 0;
        }
    }
}
