//! The computer player of the Caverns and the Keep. It is handed only the hero's sight.

mod caverns;
mod keep;
mod outfit;
mod route;

use route::Route;

use crate::rules::crawl::{Move, Sight, Tile};
use crate::rules::grid::Place;

#[derive(Default)]
pub struct Crawler {
    /// The floor that the rest is about, and the turn of coming to it.
    depth: usize,
    arrived: u32,
    route: Route,
    is_explored: bool,
    /// Where the dragon was seen. It never moves.
    lair: Option<Place>,
}

impl Crawler {
    /// A `reckless` player goes straight down, and takes no gear.
    pub fn choose(&mut self, sight: Sight, reckless: bool) -> Option<Move> {
        if sight.depth() != self.depth || sight.turn() < self.arrived {
            *self = Self { depth: sight.depth(), arrived: sight.turn(), ..Self::default() };
        }
        let dragon = sight.tables().dragon();
        let in_view = sight.monsters().into_iter().find(|monster| Some(monster.kind) == dragon);
        self.lair = in_view.map(|dragon| dragon.place).or(self.lair);
        let wish = match (reckless, sight.is_keep()) {
            (true, _) => self.rush(sight),
            (false, true) => self.in_the_keep(sight),
            (false, false) => self.in_the_caverns(sight),
        };
        wish.into_iter().chain([Move::Wait]).find(|&mv| sight.allows(mv))
    }

    fn rush(&mut self, sight: Sight) -> Option<Move> {
        self.press_on(sight, &|_| true).or_else(|| self.explore(sight, &|_| true))
    }

    /// Makes for the dragon or the stairs down, if either has been seen.
    fn press_on(&mut self, sight: Sight, is_safe: &dyn Fn(Place) -> bool) -> Option<Move> {
        if sight.tile(sight.hero().place) == Some(Tile::Down) {
            return Some(Move::Stairs);
        }
        let goal = self.lair.or_else(|| sight.find(Tile::Down))?;
        self.route.toward(sight, &|place| place == goal, is_safe)
    }

    fn explore(&mut self, sight: Sight, is_safe: &dyn Fn(Place) -> bool) -> Option<Move> {
        if self.is_explored {
            return None;
        }
        let is_edge = |place: Place| place.neighbours().any(|next| sight.tile(next).is_none());
        let step = self.route.toward(sight, &is_edge, is_safe);
        self.is_explored = step.is_none() && sight.monsters().is_empty();
        step
    }

    /// Makes for the nearest of some places.
    fn visit(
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
