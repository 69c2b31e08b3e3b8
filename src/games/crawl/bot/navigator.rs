//! What the player remembers of a floor, and how it finds its way there.

use super::route::Route;
use crate::engine::Place;
use crate::games::crawl::rules::{Boon, Move, Sight, Thing, Tile};

#[derive(Default)]
pub struct Navigator {
    /// The floor that the other fields describe.
    depth: usize,
    /// The turn on which the hero reached this floor.
    pub arrived: u32,
    route: Route,
    pub is_explored: bool,
    /// Where the dragon was seen. It never moves.
    pub lair: Option<Place>,
}

impl Navigator {
    pub fn look(&mut self, sight: Sight) {
        if sight.depth() != self.depth || sight.turn() < self.arrived {
            *self = Self { depth: sight.depth(), arrived: sight.turn(), ..Self::default() };
        }
        let dragon = sight.tables().dragon();
        let in_view = sight.monsters().into_iter().find(|monster| Some(monster.kind) == dragon);
        self.lair = in_view.map(|dragon| dragon.place).or(self.lair);
    }

    pub fn rush(&mut self, sight: Sight) -> Option<Move> {
        self.head_for_goal(sight, &|_| true).or_else(|| self.explore(sight, &|_| true))
    }

    /// Heads for the dragon or the stairs down, if either has been seen.
    pub fn head_for_goal(&mut self, sight: Sight, is_safe: &dyn Fn(Place) -> bool) -> Option<Move> {
        if sight.tile(sight.hero().place) == Some(Tile::Down) {
            return Some(Move::Stairs);
        }
        let goal = self.lair.or_else(|| sight.find(Tile::Down))?;
        self.route.toward(sight, &|place| place == goal, is_safe)
    }

    pub fn explore(&mut self, sight: Sight, is_safe: &dyn Fn(Place) -> bool) -> Option<Move> {
        if self.is_explored {
            return None;
        }
        let step = self.route.toward(sight, &|place| sight.borders_the_unseen(place), is_safe);
        self.is_explored = step.is_none() && sight.monsters().is_empty();
        step
    }

    /// Heads for the nearest of `places`.
    pub fn visit(
        &mut self,
        sight: Sight,
        places: &[Place],
        is_safe: &dyn Fn(Place) -> bool,
    ) -> Option<Move> {
        if places.is_empty() {
            return None;
        }
        self.route.toward(sight, &|place| places.contains(&place), is_safe)
    }
}

/// The items worth fetching now. Healing waits until little of it would be wasted.
pub fn bonuses(sight: Sight) -> Vec<Place> {
    let wounds = sight.hero().full_health - sight.hero().health;
    let is_wanted = |thing| match thing {
        Thing::Item(item) => {
            let item = &sight.tables().items[item];
            item.boon != Boon::Healing || wounds >= item.amount * 70
        }
        Thing::Weapon(_) => false,
    };
    sight.things().into_iter().filter(|thing| is_wanted(thing.1)).map(|thing| thing.0).collect()
}
