//! The monsters' half of a turn, and the attacks that they mark a turn ahead.

use std::cell::OnceCell;

use arrayvec::ArrayVec;

use super::event::Event;
use super::floor::{
    Floor, Grid, Monster, Stance, TURNS_RECOVERING, TURNS_REELING, Tile, is_within_chase, ray,
};
use super::kinds::{Attack, Behaviour, Species};
use super::state::{Points, State};
use super::tables::{PerkEffect, Realm};
use super::turn::Turn;
use crate::engine::{Place, Rng};

const BREATH_LENGTH: usize = 8;
const MONSTER_STREAM: u64 = 1;
/// A hunter finds its way to a hero fewer steps away than this.
const HUNTING_RANGE: u8 = 24;
const BAIT_RANGE: u32 = 6;
/// The chance that an erratic monster steps at random, whatever else it might do.
const ERRATIC_PERCENT: i32 = 40;
/// The chance that a monster with nothing to chase takes a step.
const WANDER_PERCENT: i32 = 25;

impl Attack {
    fn is_in_range(self, from: Place, hero: Place, floor: &Floor) -> bool {
        let distance = from.distance(hero);
        let has_line = |is_passed: &dyn Fn(Place) -> bool| {
            from.line_to(hero)
                .is_some_and(|way| ray(from, way).take(distance as usize - 1).all(is_passed))
        };
        match self {
            Self::Swing => distance == 1,
            Self::Burst => from.span(hero) == 1,
            Self::Lunge => (2..=3).contains(&distance) && has_line(&|place| floor.is_free(place)),
            Self::Throw => (2..=5).contains(&distance),
            Self::Breath => (1..=5).contains(&distance) && has_line(&|place| floor.is_clear(place)),
        }
    }

    /// The cells that the attack marks. On open ground there is always an unmarked cell beside the
    /// target, so one step dodges it.
    fn cells(self, from: Place, target: Place, floor: &Floor) -> Vec<Place> {
        let way = from.line_to(target);
        let line = |length| {
            let cells = way.into_iter().flat_map(move |way| ray(from, way).take(length));
            cells.take_while(|&place| floor.is_clear(place))
        };
        let flanks = |place: Place| {
            way.into_iter().flat_map(move |way| way.sides().map(|it| place.step(it)))
        };
        let distance = usize::from(from.span(target));
        let mut cells: Vec<_> = match self {
            Self::Swing => flanks(target).chain([target]).collect(),
            Self::Burst => {
                let offsets = itertools::iproduct!(-1..=1, -1..=1).filter(|&it| it != (0, 0));
                offsets.map(|(x, y)| Place(from.0 + x, from.1 + y)).collect()
            }
            Self::Lunge => line(distance + 1).collect(),
            Self::Throw => vec![target],
            Self::Breath => line(BREATH_LENGTH)
                .chain(line(BREATH_LENGTH).skip(distance).flat_map(flanks))
                .collect(),
        };
        cells.retain(|&place| floor.is_clear(place));
        cells
    }
}

impl Monster {
    /// The cells that it will strike on its next turn.
    pub(super) fn marks(&self, floor: &Floor) -> Vec<Place> {
        let Stance::Aiming(attack, target) = self.stance else { return Vec::new() };
        attack.cells(self.place, target, floor)
    }
}

type Neighbours = ArrayVec<Place, 4>;

/// The way to where the hero stood when the monsters began to act. It is computed on first use,
/// because in most turns no monster is hunting.
struct Hunt {
    hero: Place,
    nearness: OnceCell<Grid>,
}

impl Turn {
    pub fn let_monsters_act(&mut self) {
        let state = &self.game.state;
        let mut rng = Rng::stream(state.seed, &[MONSTER_STREAM, state.turn.into()]);
        let hunt = Hunt { hero: state.hero.place, nearness: OnceCell::new() };
        let monsters = &state.floor.monsters;
        self.yet_to_act = (0..monsters.len()).collect();
        if self.tables.numbers.crossfire > 0 {
            // Marks land last, so that a monster which follows the hero onto them is struck.
            self.yet_to_act.sort_by_key(|&at| !matches!(monsters[at].stance, Stance::Aiming(..)));
        }
        while let Some(at) = self.yet_to_act.pop() {
            if self.game.state.ending.is_none() {
                self.let_monster_act(at, &hunt, &mut rng);
            }
        }
    }

    /// Wakes a sleeping monster and the sleepers near it. A lair wakes as one. Outside a lair, the
    /// dragon is never woken by another.
    pub fn wake(&mut self, at: usize) {
        let Floor { monsters, lair, .. } = &mut self.game.state.floor;
        let first = monsters[at];
        if first.stance != Stance::Asleep {
            return;
        }
        let is_in_lair = |it: &Monster| lair.is_some_and(|lair| lair.contains(it.place));
        let hears = |it: &Monster| {
            if is_in_lair(it) || is_in_lair(&first) {
                return is_in_lair(it) && is_in_lair(&first);
            }
            is_within_chase(it.place, first.place) && Some(it.kind) != self.tables.dragon()
        };
        for monster in monsters.iter_mut().filter(|it| it.stance == Stance::Asleep) {
            if *monster == first || hears(monster) {
                monster.stance = Stance::Recovering(1);
                monster.alert = self.tables.numbers.pursuit;
                if self.tables.numbers.gives_fair_warning {
                    self.staggered.push(monster.place);
                }
            }
        }
        let is_heard =
            self.game.sight().is_visible(first.place) || Some(first.kind) == self.tables.dragon();
        if is_heard {
            self.events.push(Event::Stirred(self.tables.monsters[first.kind].name.clone()));
        }
    }

    /// Whether a monster is aware of the hero just now.
    fn notices(&self, monster: &Monster, species: &Species) -> bool {
        let state = &self.game.state;
        let sees = || {
            is_within_chase(monster.place, state.hero.place)
                && self.game.sight().is_visible(monster.place)
        };
        let is_in_lair = state.floor.is_in_lair(monster.place);
        state.hero.is_hunted()
            && match monster.stance {
                _ if is_in_lair && !state.floor.is_in_lair(state.hero.place) => false,
                Stance::Asleep if species.goes_by_scent() => state.scent.get(monster.place) > 0,
                Stance::Asleep => sees(),
                _ => species.behaviour == Behaviour::Dragon || is_in_lair || sees(),
            }
    }

    /// The bait that distracts this monster, if any. Only an unhurt tracker near it is distracted.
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
        monster.health = species.mended(monster.health);
        monster.alert = match (notices, bait) {
            (_, Some(_)) => 0,
            (true, None) => tables.numbers.pursuit,
            (false, None) => monster.alert.saturating_sub(1),
        };
        monster.stance = before.next_stance();
        let may_aim = is_hunted && !species.flees_at(monster.health);
        match (before.stance, bait) {
            (Stance::Aiming(attack, target), _) => self.strike_marks(at, attack, target),
            (Stance::Asleep, None) if notices => self.wake(at),
            (Stance::Asleep | Stance::Reeling(_), _) => {}
            _ if self.staggered.contains(&before.place) => {}
            (_, Some(bait)) => {
                let step = self.step_toward(before.place, bait);
                self.game.state.floor.monsters[at].place = step.unwrap_or(before.place);
            }
            (Stance::Ready, None) if may_aim => {
                if !self.try_to_aim(at) {
                    self.fight_or_walk(at, species, hunt, rng);
                }
            }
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
                    self.clash(at);
                    return;
                }
                let taken = self.game.sight().cost_of_blow(species, species.damage);
                self.fighters.push(monster.place);
                self.events
                    .push(Event::Hurt { monster: species.name.clone(), taken: Points(taken) });
                self.hurt_hero(taken, &species.name);
                return;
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
        let nearest =
            self.free_neighbours(from).into_iter().min_by_key(|&it| squared_distance(it, goal));
        nearest.filter(|&place| squared_distance(place, goal) < squared_distance(from, goal))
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
        let path = if is_hunted && monster.alert > 0 {
            let mut ways = Neighbours::new();
            if species.opens_doors() {
                ways.extend(
                    from.neighbours().filter(|&it| state.floor.tile(it) == Tile::ClosedDoor),
                );
            }
            ways.extend(free.iter().copied());
            let range = if self.tables.numbers.pursuit > 0 { HUNTING_RANGE } else { 0 };
            let nearness = hunt.nearness.get_or_init(|| state.floor.nearness(hunt.hero, range));
            uphill(nearness, &ways)
        } else {
            None
        };
        let trail = if is_hunted { uphill(&state.scent, &free) } else { None };
        match species.behaviour {
            _ if species.is_rooted() => None,
            Behaviour::Erratic if rng.percent(ERRATIC_PERCENT) => rng.pick(&free).copied(),
            _ if path.is_some() && !is_afraid => path,
            Behaviour::Tracker if trail.is_some() => trail,
            _ if chases && is_afraid => {
                free.into_iter().max_by_key(|&place| squared_distance(place, hero))
            }
            _ if chases => self.step_toward(from, hero),
            _ => {
                let step = *rng.pick(&free)?;
                if rng.percent(WANDER_PERCENT) { Some(step) } else { None }
            }
        }
    }

    /// Marks cells, if the monster is in the hero's sight and has an attack in range.
    fn try_to_aim(&mut self, at: usize) -> bool {
        if !self.game.sight().is_visible(self.game.state.floor.monsters[at].place) {
            return false;
        }
        let state = &mut self.game.state;
        let monster = state.floor.monsters[at];
        let species = &self.tables.monsters[monster.kind];
        let hero = state.hero.place;
        let in_range = |attack: &&Attack| attack.is_in_range(monster.place, hero, &state.floor);
        let Some(&attack) = species.attacks_at(monster.health).iter().find(in_range) else {
            return false;
        };
        state.floor.monsters[at].stance = Stance::Aiming(attack, hero);
        self.events.push(Event::Aimed { monster: species.name.clone(), attack });
        self.fighters.push(monster.place);
        true
    }

    /// Carries out the attack that a monster aimed on its last turn.
    fn strike_marks(&mut self, at: usize, attack: Attack, target: Place) {
        let tables = self.tables.clone();
        let state = &mut self.game.state;
        let monster = state.floor.monsters[at];
        let species = &tables.monsters[monster.kind];
        let hero = state.hero.place;
        let marks = monster.marks(&state.floor);
        let is_hit = state.hero.is_hunted() && marks.contains(&hero);
        self.fighters.push(monster.place);
        if attack == Attack::Lunge {
            let path = marks.iter().copied().take(monster.place.span(target).into());
            let end = path.take_while(|&place| place != hero && state.floor.is_free(place)).last();
            state.floor.monsters[at].place = end.unwrap_or(monster.place);
        }
        if is_hit {
            state.floor.monsters[at].stance = Stance::Recovering(TURNS_RECOVERING);
        } else {
            self.reel(at);
        }
        let striker = self.game.state.floor.monsters[at].place;
        for place in marks.into_iter().filter(|&place| place != striker) {
            self.strike_bystander(species, attack, place);
        }
        if is_hit && self.game.state.ending.is_none() {
            let taken = self.game.sight().cost_of_blow(species, species.heavy_damage);
            let event =
                Event::Caught { monster: species.name.clone(), attack, taken: Points(taken) };
            self.events.push(event);
            self.hurt_hero(taken, &species.name);
        }
    }

    fn reel(&mut self, at: usize) {
        let State { hero, floor, .. } = &mut self.game.state;
        let monster = &mut floor.monsters[at];
        monster.stance = Stance::Reeling(TURNS_REELING);
        self.events.push(Event::Missed(self.tables.monsters[monster.kind].name.clone()));
        hero.heal(100 * hero.perk(PerkEffect::Dodge, &self.tables));
        let breather = hero.perk(PerkEffect::Breather, &self.tables);
        if breather > 0 && !monster.has_missed {
            monster.has_missed = true;
            hero.heal(100 * breather);
        }
    }

    /// Strikes the monster on a marked cell, if there is one.
    fn strike_bystander(&mut self, striker: &Species, attack: Attack, place: Place) {
        let floor = &self.game.state.floor;
        let dealt = striker.heavy_damage * self.tables.numbers.crossfire;
        let Some(at) = floor.monster_at(place) else { return };
        if dealt == 0 {
            return;
        }
        let victim = self.tables.monsters[floor.monsters[at].kind].name.clone();
        let monster = striker.name.clone();
        self.events.push(Event::Crossfire { monster, attack, victim, dealt: Points(dealt) });
        self.fighters.push(place);
        self.wound(at, dealt);
    }
}

fn squared_distance(a: Place, b: Place) -> u32 {
    u32::from(a.0.abs_diff(b.0)).pow(2) + u32::from(a.1.abs_diff(b.1)).pow(2)
}
