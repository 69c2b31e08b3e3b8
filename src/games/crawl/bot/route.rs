//! A walk that is planned once, and followed for as long as it makes sense.

use crate::engine::Place;
use crate::games::crawl::rules::{Move, Sight};

/// The cells still to walk: the goal first, and the next step last.
#[derive(Default)]
pub struct Route(Vec<Place>);

impl Route {
    /// A step toward the nearest goal over known ground. A monster in the way gets attacked.
    pub fn toward(
        &mut self,
        sight: Sight,
        is_goal: &dyn Fn(Place) -> bool,
        is_safe: &dyn Fn(Place) -> bool,
    ) -> Option<Move> {
        let here = sight.hero().place;
        self.0.pop_if(|next| *next == here);
        let is_still_valid = self.0.first().is_some_and(|&goal| is_goal(goal))
            && self.0.last().is_some_and(|&next| next.distance(here) == 1 && is_safe(next));
        if !is_still_valid {
            // A hero inside rock must be a ghost, and may keep moving through rock to get out.
            let may_step = |from, to| {
                is_safe(to) && (sight.is_open(to) || (!sight.is_open(from) && sight.is_inside(to)))
            };
            self.0 = sight.walk(is_goal, may_step)?;
            self.0.reverse();
        }
        here.way_to(*self.0.last()?).map(Move::Step)
    }
}
