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
    /// The first step of a path to the goal. If it can, the path keeps away from monsters that are
    /// rooted, asleep or at peace, and from healing that would be wasted. It ignores a monster
    /// that hunts, because the two could sidestep each other for ever.
    pub fn step_toward(self, goal: Goal) -> Option<Direction> {
        let things = self.things();
        let finds: Vec<_> = things.iter().filter(|&&it| self.is_worth_fetching(it)).collect();
        let is_goal = |place: Place| match goal {
            Goal::Unexplored => self.is_unexplored(place) || finds.iter().any(|it| it.0 == place),
            Goal::Place(target) => place == target,
        };
        let monsters = self.known_monsters();
        let is_ghost = self.hero().has(Boon::Ghost);
        let is_at_peace = self.hero().peace > 0;
        let is_vacant = |to| monsters.iter().all(|it| it.place != to);
        let is_open = |to| self.is_open(to) && (!is_at_peace || is_vacant(to));
        let is_quiet =
            |to| is_open(to) && (is_ghost || monsters.iter().all(|it| !self.would_disturb(it, to)));
        let is_thrifty = |to| goal == Goal::Place(to) || !self.would_waste_healing(to);
        let is_skirted = |to: Place| {
            let is_clear_of = |it: &Monster| !self.species(it).is_rooted() || it.place.span(to) > 1;
            is_open(to) && monsters.iter().all(is_clear_of)
        };
        let wishes: [&dyn Fn(Place) -> bool; 6] = [
            &|to| is_quiet(to) && is_thrifty(to),
            &is_quiet,
            &|to| is_skirted(to) && is_thrifty(to),
            &is_skirted,
            &|to| self.is_open(to),
            &|to| is_ghost && self.is_inside(to),
        ];
        let walk = wishes.into_iter().find_map(|wish| self.walk(is_goal, |_, to| wish(to)))?;
        self.hero().place.way_to(*walk.first()?)
    }

    /// Whether stepping there would use up healing, and lose more than a quarter of it.
    pub fn would_waste_healing(self, place: Place) -> bool {
        let Some(Thing::Item(item)) = self.thing_at(place) else { return false };
        let item = &self.tables().items[item];
        let wounds = self.hero().full_health - self.hero().health;
        item.boon == Boon::Healing && (1..item.amount * 75).contains(&wounds)
    }

    /// A monster in view that could strike a hero who ended the turn at this place.
    pub fn assailant_at(self, place: Place) -> Option<Monster> {
        let gives_fair_warning = self.tables().numbers.gives_fair_warning;
        let could_strike = |monster: &Monster| {
            let species = self.species(monster);
            let reach = if species.behaviour == Behaviour::Fast { 2 } else { 1 };
            let is_free = match monster.stance {
                Stance::Asleep => !gives_fair_warning,
                Stance::Aiming(..) | Stance::Reeling(_) => false,
                Stance::Ready | Stance::Recovering(_) => !species.flees_at(monster.health),
            };
            self.hero().is_hunted() && is_free && monster.place.distance(place) <= reach
        };
        self.monsters().into_iter().find(could_strike)
    }

    /// Whether walking there would show new ground.
    pub fn is_unexplored(self, place: Place) -> bool {
        self.is_open(place) && self.borders_the_unseen(place)
    }

    /// Whether standing at a place would rouse a monster that is now keeping still.
    pub fn would_disturb(self, monster: &Monster, place: Place) -> bool {
        let species = self.species(monster);
        match monster.stance {
            Stance::Asleep if self.is_in_lair(monster.place) => self.is_in_lair(place),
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
