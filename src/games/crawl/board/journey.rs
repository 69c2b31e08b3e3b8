//! Walking or resting a step a frame, and what puts a stop to it.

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
    threat: bool,
    /// A weapon not yet examined lies within a step.
    is_fetching: bool,
}

impl Noted {
    pub fn of(sight: Sight) -> Self {
        let is_new = |place| {
            matches!(sight.thing_at(place), Some(Thing::Weapon(_))) && !sight.has_examined(place)
        };
        let is_fetching = sight.hero().place.neighbours().any(is_new);
        Self { threat: sight.threat().is_some(), is_fetching }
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
        Plan::Run(way) => {
            Some(Move::Step(way)).filter(|&it| sight.allows(it)).ok_or("You stop at a wall.")
        }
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

/// Why the step just taken ends a journey, if it does. The reason may need no telling.
pub fn interruption(crawl: &Crawl, plan: Plan, before: Noted, events: &[Event]) -> Option<String> {
    let sight = crawl.sight();
    let here = sight.hero().place;
    let of_event = |event: &Event| match event {
        Event::Aimed { monster, attack } => Some(format!("the {monster} {}", attack.warning())),
        Event::Stirred(monster) => Some(format!("the {monster} wakes")),
        Event::StandsOn { name, .. }
            if plan == Plan::Travel(Goal::Unexplored) && before.is_fetching =>
        {
            Some(format!("here lies the {name}"))
        }
        _ => None,
    };
    let threat = || Some(format!("the {} is close", sight.species(&sight.threat()?).name));
    let sleeper = || {
        Some(format!("going on would wake the {}", sight.species(&next_to_wake(sight, plan)?).name))
    };
    let reason = (events.iter().rev().find_map(of_event))
        .or_else(|| threat().filter(|_| !before.threat))
        .or_else(sleeper);
    let ends_run = matches!(plan, Plan::Run(way) if is_landmark(sight, here, way));
    reason.map(|reason| format!("You stop: {reason}.")).or(ends_run.then(String::new))
}

/// The sleeper that the next step would be the first to come too near.
fn next_to_wake(sight: Sight, plan: Plan) -> Option<Monster> {
    let here = sight.hero().place;
    let mut sleepers = sight.known_monsters();
    sleepers.retain(|it| {
        it.stance == Stance::Asleep
            && !sight.would_disturb(it, here)
            && here.neighbours().any(|next| sight.would_disturb(it, next))
    });
    let way = match plan {
        _ if sleepers.is_empty() || !sight.hero().is_hunted() => None,
        Plan::Travel(goal) => sight.step_toward(goal),
        Plan::Run(way) => Some(way),
        Plan::Rest => None,
    }?;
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
