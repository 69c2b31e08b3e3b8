//! Journeys: walking or resting for many turns, one turn a frame, until something interrupts.

use crate::engine::{Direction, Place};
use crate::games::crawl::rules::{
    Boon, Crawl, Event, Goal, Monster, Move, Sight, Stance, Thing, Tile,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plan {
    Travel(Goal),
    /// Straight on, until there is something to stop at.
    Run(Direction),
    Rest,
}

/// How things stood before a step, so that only what is new stops the journey.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Noted {
    has_threat: bool,
    is_beside_new_weapon: bool,
}

impl Noted {
    pub fn of(sight: Sight) -> Self {
        let is_new = |place| {
            matches!(sight.thing_at(place), Some(Thing::Weapon(_))) && !sight.has_examined(place)
        };
        let is_beside_new_weapon = sight.hero().place.neighbours().any(is_new);
        Self { has_threat: sight.threat().is_some(), is_beside_new_weapon }
    }
}

/// The next step of a journey, or why there is none.
pub fn next_step(crawl: &Crawl, plan: Plan) -> Result<Move, String> {
    let sight = crawl.sight();
    let hero = sight.hero();
    let mv = match plan {
        Plan::Rest if hero.health == hero.full_health => Err("You are rested."),
        Plan::Rest if !heals(sight) => Err("Only moss and regeneration heal you here."),
        Plan::Rest => Ok(Move::Wait),
        Plan::Run(way) if sight.allows(Move::Step(way)) => Ok(Move::Step(way)),
        Plan::Run(_) => Err("You stop at a wall."),
        Plan::Travel(Goal::Place(place)) if place == hero.place => Err("You have arrived."),
        Plan::Travel(goal) => sight.step_toward(goal).map(Move::Step).ok_or(match goal {
            Goal::Place(_) => "You know of no way there.",
            Goal::Unexplored => "There is nothing left to explore here.",
        }),
    }?;
    let name = |monster| &sight.species(monster).name;
    if let Move::Step(way) = mv
        && let Some(monster) = sight.monster_at(hero.place.step(way))
        && !hero.has(Boon::Ghost)
    {
        return Err(format!("The {} is in the way.", name(monster)));
    }
    // Trying the step out covers every kind of blow, even one from round a corner.
    if !crawl.make(mv).is_ok_and(|(_, events)| events.iter().any(Event::is_a_blow)) {
        return Ok(mv);
    }
    Err(match sight.monsters().iter().find(|it| it.stance != Stance::Asleep) {
        Some(monster) => format!("Not with the {} so close.", name(monster)),
        None => "You hear something close by.".to_owned(),
    })
}

fn heals(sight: Sight) -> bool {
    sight.tables().numbers.healing > 0 || sight.hero().has(Boon::Regeneration)
}

/// Why the step just taken ends a journey, if it does. The text is empty if the reason is obvious.
pub fn interruption(crawl: &Crawl, plan: Plan, before: Noted, events: &[Event]) -> Option<String> {
    let sight = crawl.sight();
    let here = sight.hero().place;
    let of_event = |event: &Event| match event {
        Event::Aimed { monster, attack } => Some(format!("the {monster} {}", attack.warning())),
        Event::Stirred(monster) => Some(format!("the {monster} wakes")),
        Event::StandsOn { name, .. }
            if plan == Plan::Travel(Goal::Unexplored) && before.is_beside_new_weapon =>
        {
            Some(format!("here lies the {name}"))
        }
        _ => None,
    };
    if let Some(reason) = events.iter().rev().find_map(of_event) {
        return Some(format!("You stop: {reason}."));
    }
    if !before.has_threat
        && let Some(monster) = sight.threat()
    {
        return Some(format!("You stop: the {} is close.", sight.species(&monster).name));
    }
    if let Some(sleeper) = next_to_wake(sight, plan) {
        let name = &sight.species(&sleeper).name;
        return Some(format!("You stop: going on would wake the {name}."));
    }
    match plan {
        Plan::Run(way) if is_landmark(sight, here, way) => Some(String::new()),
        _ => None,
    }
}

/// A sleeping monster that the next step would disturb, and that is not disturbed from here.
fn next_to_wake(sight: Sight, plan: Plan) -> Option<Monster> {
    let here = sight.hero().place;
    let mut sleepers = sight.known_monsters();
    sleepers.retain(|it| {
        it.stance == Stance::Asleep
            && !sight.would_disturb(it, here)
            && here.neighbours().any(|next| sight.would_disturb(it, next))
    });
    if sleepers.is_empty() || !sight.hero().is_hunted() {
        return None;
    }
    let way = match plan {
        Plan::Travel(goal) => sight.step_toward(goal)?,
        Plan::Run(way) => way,
        Plan::Rest => return None,
    };
    sleepers.into_iter().find(|it| sight.would_disturb(it, here.step(way)))
}

/// Whether a run has reached a thing, a door or stairs, or an opening at its side.
fn is_landmark(sight: Sight, place: Place, way: Direction) -> bool {
    let opens = |side| {
        let beside = place.step(side);
        sight.is_open(beside) && !sight.is_open(beside.step(way.opposite()))
    };
    sight.tile(place) != Some(Tile::Open)
        || sight.thing_at(place).is_some()
        || way.sides().into_iter().any(opens)
}
