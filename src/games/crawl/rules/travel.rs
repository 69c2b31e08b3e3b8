//! Finding the way, over ground that the hero has seen.

use pathfinding::prelude::bfs;

use super::floor::{Monster, Thing};
use super::moves::Boon;
use super::sight::Sight;
use super::tables::Behaviour;
use crate::engine::{Direction, Place};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// The nearest unseen ground, or the nearest thing that is always worth fetching.
    Unexplored,
    Place(Place),
}

impl Sight<'_> {
    /// The path avoids monsters that never move. It ignores the others, because sidestepping one
    /// that mirrors the hero would never end, so the step may be an attack.
    pub fn step_toward(self, goal: Goal) -> Option<Direction> {
        let finds: Vec<_> =
            self.things().into_iter().filter(|&it| self.is_worth_fetching(it)).collect();
        let is_goal = |place: Place| match goal {
            Goal::Unexplored => {
                self.borders_the_unseen(place) || finds.iter().any(|find| find.0 == place)
            }
            Goal::Place(target) => place == target,
        };
        // Include those out of sight, or the path would change whenever one left the view.
        let stationary: Vec<_> = self.monsters_met().filter(|it| self.stands_still(it)).collect();
        let is_clear = |place: Place| stationary.iter().all(|it| it.place.distance(place) > 1);
        let walk = self
            .walk(is_goal, |_, to| self.is_open(to) && is_clear(to))
            .or_else(|| self.walk(is_goal, |_, to| self.is_open(to)))?;
        self.hero().place.way_to(*walk.first()?)
    }

    /// A monster that could strike the hero by the next turn.
    pub fn threat(self) -> Option<Monster> {
        let hero = self.hero();
        let reach = |monster: &Monster| if self.stands_still(monster) { 1 } else { 2 };
        let near =
            self.monsters().into_iter().find(|it| it.place.distance(hero.place) <= reach(it));
        near.filter(|_| hero.is_hunted())
    }

    fn stands_still(self, monster: &Monster) -> bool {
        matches!(self.species(monster).behaviour, Behaviour::Still | Behaviour::Dragon)
    }

    /// Healing and powers do not count, because the player should decide when to use them.
    fn is_worth_fetching(self, (place, thing): (Place, Thing)) -> bool {
        match thing {
            Thing::Weapon(_) => !self.has_examined(place),
            Thing::Item(item) => {
                matches!(self.tables().items[item].boon, Boon::Health | Boon::Damage | Boon::Armour)
            }
        }
    }

    /// The cells of a shortest walk to a goal on known ground, other than the hero's own.
    /// `may_step` is asked about each step, from one cell to the next.
    pub fn walk(
        self,
        is_goal: impl Fn(Place) -> bool,
        may_step: impl Fn(Place, Place) -> bool,
    ) -> Option<Vec<Place>> {
        let here = self.hero().place;
        let may_step = &may_step;
        let onward = |&from: &Place| from.neighbours().filter(move |&to| may_step(from, to));
        let arrives = |&place: &Place| place != here && self.is_open(place) && is_goal(place);
        Some(bfs(&here, onward, arrives)?.split_off(1))
    }
}
