//! Finding the way, over ground that the hero has seen.

use pathfinding::prelude::bfs;

use super::floor::{Monster, Stance, Thing, Tile};
use super::kinds::{Behaviour, Boon};
use super::sight::Sight;
use crate::engine::{Direction, Place};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// The nearest unseen ground, or the nearest thing that is always worth fetching.
    Unexplored,
    Place(Place),
}

impl Sight<'_> {
    /// The first step of a path to the goal. The path keeps away from monsters that are rooted or
    /// asleep, if it can. It ignores the others, because the hero and a moving monster could
    /// sidestep each other for ever.
    pub fn step_toward(self, goal: Goal) -> Option<Direction> {
        let finds: Vec<_> =
            self.things().into_iter().filter(|&it| self.is_worth_fetching(it)).collect();
        let is_goal = |place: Place| match goal {
            Goal::Unexplored => self.is_unexplored(place) || finds.iter().any(|it| it.0 == place),
            Goal::Place(target) => place == target,
        };
        let monsters = self.known_monsters();
        let is_ghost = self.hero().has(Boon::Ghost);
        let is_open = |_, to| self.is_open(to);
        let is_quiet = |to| monsters.iter().all(|it| !self.would_disturb(it, to));
        let is_skirted = |to: Place| {
            monsters.iter().all(|it| !self.species(it).is_rooted() || it.place.span(to) > 1)
        };
        let walk = self
            .walk(is_goal, |from, to| is_open(from, to) && (is_ghost || is_quiet(to)))
            .or_else(|| self.walk(is_goal, |from, to| is_open(from, to) && is_skirted(to)))
            .or_else(|| self.walk(is_goal, is_open))
            .or_else(|| self.walk(is_goal, |_, to| is_ghost && self.is_inside(to)))?;
        self.hero().place.way_to(*walk.first()?)
    }

    /// Whether walking there would show new ground.
    pub fn is_unexplored(self, place: Place) -> bool {
        self.is_open(place) && self.borders_the_unseen(place)
    }

    /// Whether standing at a place would rouse a monster that is now keeping still.
    pub fn would_disturb(self, monster: &Monster, place: Place) -> bool {
        let species = self.species(monster);
        match monster.stance {
            Stance::Asleep if species.goes_by_scent() => monster.place.distance(place) <= 4,
            Stance::Asleep => monster.place.span(place) <= 4,
            _ if species.attacks.is_empty() => {
                species.is_rooted() && monster.place.distance(place) <= 1
            }
            _ => species.is_rooted() && monster.place.span(place) <= 1,
        }
    }

    /// A monster that is awake, and close enough to be fought or fled.
    pub fn threat(self) -> Option<Monster> {
        let hero = self.hero();
        if !hero.is_hunted() {
            return None;
        }
        let is_close = |monster: &Monster| {
            let species = self.species(monster);
            let reach = match species.behaviour {
                _ if species.is_rooted() => 1,
                Behaviour::Fast => 3,
                _ => 2,
            };
            let is_leaving = species.flees_at(monster.health);
            monster.stance != Stance::Asleep
                && !is_leaving
                && monster.place.distance(hero.place) <= reach
        };
        self.monsters().into_iter().find(is_close)
    }

    /// Healing does not count, because the player should decide when to use it.
    fn is_worth_fetching(self, (place, thing): (Place, Thing)) -> bool {
        let hero = self.hero();
        let Thing::Item(item) = thing else { return !self.has_examined(place) };
        let boon = self.tables().items[item].boon;
        let is_in_reach = self.tile(place) != Some(Tile::Vault) || hero.has(Boon::Ghost);
        let has_pocket = hero.pockets.len() < self.tables().numbers.pockets;
        is_in_reach && (boon.is_lasting() || (boon.is_pocketed() && has_pocket))
    }

    /// The cells of a shortest walk to a goal, without the cell that the hero is on.
    /// `may_step` is asked about each step, from one cell to the next.
    pub fn walk(
        self,
        is_goal: impl Fn(Place) -> bool,
        may_step: impl Fn(Place, Place) -> bool,
    ) -> Option<Vec<Place>> {
        let here = self.hero().place;
        let may_step = &may_step;
        let onward = |&from: &Place| from.neighbours().filter(move |&to| may_step(from, to));
        Some(bfs(&here, onward, |&place| place != here && is_goal(place))?.split_off(1))
    }
}
