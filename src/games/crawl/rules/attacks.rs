//! Attacks that are shown a turn ahead: when one can be aimed, and which cells it marks.

use super::event::Event;
use super::floor::{Floor, Monster, Stance};
use super::kinds::{Attack, PerkEffect};
use super::layout::ray;
use super::state::Points;
use super::turn::Turn;
use crate::engine::Place;

const BREATH_LENGTH: usize = 8;
/// Enough to step back in, and strike once.
const TURNS_REELING: u8 = 2;
pub const TURNS_RECOVERING: u8 = 2;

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

    /// On open ground, each leaves a cell beside its target unmarked.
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

impl Turn {
    /// Marks cells, if the monster is in the hero's sight and has an attack in range.
    pub fn try_to_aim(&mut self, at: usize) -> bool {
        let is_seen = self.game.sight().is_visible(self.game.state.floor.monsters[at].place);
        let state = &mut self.game.state;
        let monster = state.floor.monsters[at];
        let species = &self.tables.monsters[monster.kind];
        let hero = state.hero.place;
        let in_range = |attack: &&Attack| attack.is_in_range(monster.place, hero, &state.floor);
        let Some(&attack) = species.attacks.iter().find(in_range).filter(|_| is_seen) else {
            return false;
        };
        state.floor.monsters[at].stance = Stance::Aiming(attack, hero);
        self.events.push(Event::Aimed { monster: species.name.clone(), attack });
        self.fighters.push(monster.place);
        true
    }

    pub fn strike_marks(&mut self, at: usize, attack: Attack, target: Place) {
        let tables = self.tables.clone();
        let state = &mut self.game.state;
        let monster = state.floor.monsters[at];
        let species = &tables.monsters[monster.kind];
        let hero = state.hero.place;
        let is_hit = state.hero.is_hunted() && monster.marks(&state.floor).contains(&hero);
        self.fighters.push(monster.place);
        if attack == Attack::Lunge {
            let path =
                monster.marks(&state.floor).into_iter().take(monster.place.span(target).into());
            let end = path.take_while(|&place| place != hero && state.floor.is_free(place)).last();
            state.floor.monsters[at].place = end.unwrap_or(monster.place);
        }
        if is_hit {
            state.floor.monsters[at].stance = Stance::Recovering(TURNS_RECOVERING);
            let taken = self.game.sight().cost_of_blow(species, species.heavy_damage);
            let event =
                Event::Caught { monster: species.name.clone(), attack, taken: Points(taken) };
            self.events.push(event);
            return self.hurt_hero(taken, &species.name);
        }
        state.floor.monsters[at].stance = Stance::Reeling(TURNS_REELING);
        self.events.push(Event::Missed(species.name.clone()));
        state.hero.heal(100 * state.hero.perk(PerkEffect::Dodge, &tables));
    }
}
