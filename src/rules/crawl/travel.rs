//! Finding the way, over ground that the hero has seen.

use std::collections::VecDeque;

use super::floor::Tile;
use super::grid::Grid;
use super::sight::Sight;
use crate::rules::grid::{Direction, Place};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// The nearest cell beside one that has never been seen.
    Unexplored,
    Place(Place),
}

impl Sight<'_> {
    pub fn step_toward(self, goal: Goal) -> Option<Direction> {
        let is_goal = |place: Place| match goal {
            Goal::Unexplored => place.neighbours().any(|next| self.tile(next).is_none()),
            Goal::Place(target) => place == target,
        };
        let monsters = self.monsters();
        self.first_step(is_goal, |place| monsters.iter().all(|monster| monster.place != place))
    }

    /// The first step of a shortest walk to any goal, through cells that are known, open and `passable`.
    pub fn first_step(
        self,
        is_goal: impl Fn(Place) -> bool,
        passable: impl Fn(Place) -> bool,
    ) -> Option<Direction> {
        let (here, mut reached) = (self.hero().place, Grid::new(self.size()));
        reached.set(here, 1);
        let mut frontier: VecDeque<_> =
            Direction::ALL.iter().map(|&way| (here.step(way), way)).collect();
        while let Some((place, first)) = frontier.pop_front() {
            if reached.get(place) > 0
                || self.tile(place).is_none_or(|tile| tile == Tile::Rock)
                || !passable(place)
            {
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
