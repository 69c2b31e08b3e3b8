//! Finding the way, over ground that the hero has seen.

use std::collections::VecDeque;

use super::floor::{Monster, Thing, Tile};
use super::grid::Grid;
use super::moves::Boon;
use super::sight::Sight;
use super::tables::Behaviour;
use crate::rules::grid::{Direction, Place};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// The nearest unseen ground, or thing that anyone would fetch.
    Unexplored,
    Place(Place),
}

impl Sight<'_> {
    /// The way keeps clear of monsters that stand still. Any other may have moved by the time it
    /// is met, and sidestepping one that mirrors the hero would never end, so the step may be into it.
    pub fn step_toward(self, goal: Goal) -> Option<Direction> {
        let finds: Vec<_> = self.things().into_iter().filter(|&it| self.is_a_find(it)).collect();
        let is_goal = |place: Place| match goal {
            Goal::Unexplored => {
                place.neighbours().any(|next| self.tile(next).is_none())
                    || finds.iter().any(|find| find.0 == place)
            }
            Goal::Place(target) => place == target,
        };
        // Remembered, or the way would change each time that one went out of sight.
        let rooted: Vec<_> = self.monsters_met().filter(|it| self.stands_still(it)).collect();
        let is_clear = |place: Place| rooted.iter().all(|it| it.place.distance(place) > 1);
        self.first_step(is_goal, is_clear).or_else(|| self.first_step(is_goal, |_| true))
    }

    /// A monster that could strike the hero by the next turn.
    pub fn threat(self) -> Option<Monster> {
        let hero = self.hero();
        let reach = |monster: &Monster| if self.stands_still(monster) { 1 } else { 2 };
        let near =
            self.monsters().into_iter().find(|it| it.place.distance(hero.place) <= reach(it));
        near.filter(|_| hero.peace == 0 && !hero.has(Boon::Ghost))
    }

    fn stands_still(self, monster: &Monster) -> bool {
        matches!(self.species(monster).behaviour, Behaviour::Still | Behaviour::Dragon)
    }

    /// When to use up healing or a power is the player's to decide.
    fn is_a_find(self, (place, thing): (Place, Thing)) -> bool {
        match thing {
            Thing::Weapon(_) => !self.has_examined(place),
            Thing::Item(item) => {
                matches!(self.tables().items[item].boon, Boon::Health | Boon::Damage | Boon::Armour)
            }
        }
    }

    /// The first step of a shortest walk to any goal, through cells that are known, open and `passable`.
    fn first_step(
        self,
        is_goal: impl Fn(Place) -> bool,
        passable: impl Fn(Place) -> bool,
    ) -> Option<Direction> {
        let (here, mut reached) = (self.hero().place, Grid::new(self.size()));
        reached.set(here, 1);
        let mut frontier: VecDeque<_> =
            Direction::ALL.iter().map(|&way| (here.step(way), way)).collect();
        while let Some((place, first)) = frontier.pop_front() {
            let is_open = self.tile(place).is_some_and(|tile| tile != Tile::Rock);
            if reached.get(place) > 0 || !is_open || !passable(place) {
                continue;
            }
            if is_goal(place) {
                return Some(first);
            }
            reached.set(place, 1);
            frontier.extend(place.neighbours().map(|next| (next, first)));
        }
        None
    }
}
