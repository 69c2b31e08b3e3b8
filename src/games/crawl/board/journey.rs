//! Walking a step a frame, and what puts a stop to it.

use crate::games::crawl::rules::{Crawl, Event, Goal, Move};

/// The next step of a journey, or why there is none.
pub fn next_step(crawl: &Crawl, goal: Goal) -> Result<Move, String> {
    let sight = crawl.sight();
    let here = sight.hero().place;
    let beside = sight.threat().filter(|monster| monster.place.distance(here) == 1);
    let way = match (goal, beside) {
        (Goal::Place(place), _) if place == here => Err("You have arrived.".into()),
        (Goal::Place(_), _) => sight.step_toward(goal).ok_or("You know of no way there.".into()),
        (Goal::Unexplored, Some(monster)) => {
            Err(format!("Not with the {} beside you.", sight.species(&monster).name))
        }
        (Goal::Unexplored, None) => {
            sight.step_toward(goal).ok_or("There is nothing left to explore here.".into())
        }
    }?;
    match sight.monster_at(here.step(way)) {
        Some(monster) => Err(format!("The {} is in the way.", sight.species(monster).name)),
        None => Ok(Move::Step(way)),
    }
}

/// Why the step just taken ends a journey, if it does.
pub fn interruption(crawl: &Crawl, events: &[Event]) -> Option<String> {
    let sight = crawl.sight();
    let threat = || Some(format!("the {} is close", sight.species(&sight.threat()?).name));
    events.iter().rev().find_map(Event::interrupts).or_else(threat)
}
