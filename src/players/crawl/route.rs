//! A walk that is planned once, and followed for as long as it makes sense.

use pathfinding::prelude::bfs;

use crate::rules::crawl::{Move, Sight, Tile};
use crate::rules::grid::Place;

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
        let holds = self.0.first().is_some_and(|&goal| is_goal(goal))
            && self.0.last().is_some_and(|&next| next.distance(here) == 1 && is_safe(next));
        if !holds {
            self.0 = plan(sight, is_goal, is_safe)?;
        }
        here.way_to(*self.0.last()?).map(Move::Step)
    }
}

fn plan(
    sight: Sight,
    is_goal: &dyn Fn(Place) -> bool,
    is_safe: &dyn Fn(Place) -> bool,
) -> Option<Vec<Place>> {
    let (here, (width, height)) = (sight.hero().place, sight.size());
    let is_open = |place| sight.tile(place).is_some_and(|tile| tile != Tile::Rock);
    let is_inside = |Place(x, y)| (1..width - 1).contains(&x) && (1..height - 1).contains(&y);
    // Only a ghost is ever in rock, and it may go on through rock until it is out.
    let onward = |&from: &Place| {
        from.neighbours()
            .filter(move |&to| is_safe(to) && (is_open(to) || (!is_open(from) && is_inside(to))))
    };
    let path = bfs(&here, onward, |&place| place != here && is_open(place) && is_goal(place))?;
    Some(path.into_iter().skip(1).rev().collect())
}
