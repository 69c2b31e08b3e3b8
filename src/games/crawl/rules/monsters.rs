//! The monsters' half of a turn.

use std::cell::OnceCell;

use arrayvec::ArrayVec;

use super::attacks::TURNS_RECOVERING;
use super::event::Event;
use super::floor::{Monster, Stance, Tile};
use super::grid::Grid;
use super::kinds::{Behaviour, Realm, Species};
use super::state::Points;
use super::turn::Turn;
use crate::engine::{Place, Rng};

const MONSTER_STREAM: u64 = 1;
const CHASE_RANGE: u16 = 4;
/// A hunter finds its way to a hero fewer steps away than this.
const HUNTING_RANGE: u8 = 24;
const BAIT_RANGE: u32 = 6;
/// In hundredths of a health point per turn.
const MENDING: i32 = 300;

type Neighbours = ArrayVec<Place, 4>;

pub fn is_within_chase(a: Place, b: Place) -> bool {
    a.span(b) <= CHASE_RANGE
}

/// The way to where the hero stood as the monsters began to act. Most turns never ask for it.
struct Hunt {
    hero: Place,
    nearness: OnceCell<Grid>,
}

impl Turn {
    pub fn let_monsters_act(&mut self) {
        let state = &self.game.state;
        let mut rng = Rng::stream(state.seed, &[MONSTER_STREAM, state.turn.into()]);
        let hunt = Hunt { hero: state.hero.place, nearness: OnceCell::new() };
        // Go backwards, so that removing a dead monster does not shift those still to act.
        for at in (0..state.floor.monsters.len()).rev() {
            if self.game.state.ending.is_none() {
                self.let_monster_act(at, &hunt, &mut rng);
            }
        }
    }

    /// A sleeper wakes those near it too, though never the dragon.
    pub fn wake(&mut self, at: usize) {
        let monsters = &mut self.game.state.floor.monsters;
        let first = monsters[at];
        if first.stance != Stance::Asleep {
            return;
        }
        let hears = |it: &Monster| {
            is_within_chase(it.place, first.place) && Some(it.kind) != self.tables.dragon()
        };
        for monster in monsters.iter_mut().filter(|it| it.stance == Stance::Asleep) {
            if *monster == first || hears(monster) {
                monster.stance = Stance::Recovering(1);
                monster.alert = self.tables.numbers.pursuit;
            }
        }
        let is_heard =
            self.game.sight().is_visible(first.place) || Some(first.kind) == self.tables.dragon();
        self.events.extend(
            is_heard.then(|| Event::Stirred(self.tables.monsters[first.kind].name.clone())),
        );
    }

    /// Whether a monster is aware of the hero just now.
    fn notices(&self, monster: &Monster, species: &Species) -> bool {
        let state = &self.game.state;
        let sees = || {
            is_within_chase(monster.place, state.hero.place)
                && self.game.sight().is_visible(monster.place)
        };
        state.hero.is_hunted()
            && match monster.stance {
                Stance::Asleep if species.goes_by_scent() => state.scent.get(monster.place) > 0,
                _ => species.behaviour == Behaviour::Dragon || sees(),
            }
    }

    /// The bait that a tracker is busy with. A wounded one has other thoughts.
    fn bait_for(&self, monster: &Monster, species: &Species) -> Option<Place> {
        let (bait, _) = self.game.state.floor.bait?;
        let is_hungry = species.behaviour == Behaviour::Tracker && monster.health == species.health;
        (is_hungry && bait.distance(monster.place) <= BAIT_RANGE).then_some(bait)
    }

    fn let_monster_act(&mut self, at: usize, hunt: &Hunt, rng: &mut Rng) {
        let tables = self.tables.clone();
        let before = self.game.state.floor.monsters[at];
        let species = &tables.monsters[before.kind];
        let notices = self.notices(&before, species);
        let bait = self.bait_for(&before, species);
        let is_hunted = self.game.state.hero.is_hunted();
        let monster = &mut self.game.state.floor.monsters[at];
        if species.behaviour == Behaviour::Mending {
            monster.health = (monster.health + MENDING).min(species.health);
        }
        monster.alert = match (notices, bait) {
            (_, Some(_)) => 0,
            (true, None) => tables.numbers.pursuit,
            (false, None) => monster.alert.saturating_sub(1),
        };
        monster.stance = match before.stance {
            Stance::Reeling(..=1) => Stance::Recovering(TURNS_RECOVERING),
            Stance::Reeling(turns) => Stance::Reeling(turns - 1),
            Stance::Recovering(..=1) => Stance::Ready,
            Stance::Recovering(turns) => Stance::Recovering(turns - 1),
            lasting @ (Stance::Ready | Stance::Asleep | Stance::Aiming(..)) => lasting,
        };
        let may_aim = is_hunted && !species.flees_at(monster.health);
        match (before.stance, bait) {
            (Stance::Aiming(attack, target), _) => self.strike_marks(at, attack, target),
            (Stance::Asleep, None) if notices => self.wake(at),
            (Stance::Asleep | Stance::Reeling(_), _) => {}
            (_, Some(bait)) => {
                let step = self.step_toward(before.place, bait);
                self.game.state.floor.monsters[at].place = step.unwrap_or(before.place);
            }
            (Stance::Ready, None) if may_aim && self.try_to_aim(at) => {}
            (Stance::Ready | Stance::Recovering(_), None) => {
                self.fight_or_walk(at, species, hunt, rng)
            }
        }
    }

    fn fight_or_walk(&mut self, at: usize, species: &Species, hunt: &Hunt, rng: &mut Rng) {
        let state = &self.game.state;
        let actions = match species.behaviour {
            _ if self.clashed.contains(&state.floor.monsters[at].place) => 0,
            Behaviour::Slow => state.turn % 2,
            Behaviour::Fast => 2,
            _ => 1,
        };
        for _ in 0..actions {
            let hero = &self.game.state.hero;
            let monster = self.game.state.floor.monsters[at];
            let is_afraid = species.flees_at(monster.health);
            if hero.is_hunted() && !is_afraid && monster.place.distance(hero.place) == 1 {
                if self.tables.realm == Realm::Caverns {
                    return self.clash(at);
                }
                let taken = self.game.sight().cost_of_blow(species, species.damage);
                self.fighters.push(monster.place);
                self.events
                    .push(Event::Hurt { monster: species.name.clone(), taken: Points(taken) });
                return self.hurt_hero(taken, &species.name);
            }
            let Some(to) = self.next_step(&monster, species, hunt, rng) else { continue };
            let floor = &mut self.game.state.floor;
            match floor.tile(to) {
                Tile::ClosedDoor => floor.dig(to, Tile::Door),
                _ => floor.monsters[at].place = to,
            }
        }
    }

    fn free_neighbours(&self, from: Place) -> Neighbours {
        let state = &self.game.state;
        from.neighbours().filter(|&it| state.floor.is_free(it) && it != state.hero.place).collect()
    }

    /// A step that brings a monster nearer in a straight line.
    fn step_toward(&self, from: Place, goal: Place) -> Option<Place> {
        let nearest = self.free_neighbours(from).into_iter().min_by_key(|&it| gap(it, goal));
        nearest.filter(|&place| gap(place, goal) < gap(from, goal))
    }

    fn next_step(
        &self,
        monster: &Monster,
        species: &Species,
        hunt: &Hunt,
        rng: &mut Rng,
    ) -> Option<Place> {
        let state = &self.game.state;
        let (from, hero) = (monster.place, state.hero.place);
        let is_hunted = state.hero.is_hunted();
        let is_afraid = species.flees_at(monster.health);
        let chases = is_hunted && is_within_chase(from, hero);
        let free = self.free_neighbours(from);
        let uphill = |grid: &Grid, cells: &[Place]| {
            let highest = cells.iter().copied().max_by_key(|&place| grid.get(place));
            highest.filter(|&place| grid.get(place) > grid.get(from))
        };
        let doors = from.neighbours().filter(|&it| state.floor.tile(it) == Tile::ClosedDoor);
        let ways: Neighbours =
            doors.filter(|_| species.opens_doors()).chain(free.iter().copied()).collect();
        let range = if self.tables.numbers.pursuit > 0 { HUNTING_RANGE } else { 0 };
        let nearness = || hunt.nearness.get_or_init(|| state.floor.nearness(hunt.hero, range));
        let path = (is_hunted && monster.alert > 0).then(|| uphill(nearness(), &ways)).flatten();
        let trail = uphill(&state.scent, &free).filter(|_| is_hunted);
        match species.behaviour {
            _ if species.is_rooted() => None,
            Behaviour::Erratic if rng.percent(40) => rng.pick(&free).copied(),
            _ if path.is_some() && !is_afraid => path,
            Behaviour::Tracker if trail.is_some() => trail,
            _ if chases && is_afraid => free.into_iter().max_by_key(|&place| gap(place, hero)),
            _ if chases => self.step_toward(from, hero),
            _ => rng.pick(&free).copied().filter(|_| rng.percent(25)),
        }
    }
}

/// The square of the distance.
fn gap(a: Place, b: Place) -> u32 {
    u32::from(a.0.abs_diff(b.0)).pow(2) + u32::from(a.1.abs_diff(b.1)).pow(2)
}
