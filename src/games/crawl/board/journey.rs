//! Journeys: walking or resting for many turns, one turn a frame, until something interrupts.

use crate::engine::{Direction, Place};
use crate::games::crawl::rules::{Boon, Event, Goal, Monster, Move, Sight, Stance, Thing, Tile};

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
pub fn next_step(sight: Sight, plan: Plan) -> Result<Move, String> {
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
    let name = |monster: &Monster| &sight.species(monster).name;
    let mut place = hero.place;
    if let Move::Step(way) = mv {
        let to = hero.place.step(way);
        match sight.monster_at(to) {
            _ if hero.has(Boon::Ghost) => {}
            // One that leaves the hero be will soon wander on.
            Some(monster) if hero.peace > 1 && wanders(sight, monster) => return Ok(Move::Wait),
            Some(monster) => {
                let name = name(monster);
                return Err(format!("The {name} is in the way. Attack it, or walk round it."));
            }
            None => {}
        }
        if sight.tile(to) != Some(Tile::ClosedDoor) {
            place = to;
        }
    }
    if let Some(monster) = sight.assailant_at(place) {
        let name = name(&monster);
        // Travel goes round what is rooted whenever it can.
        return Err(if matches!(plan, Plan::Travel(_)) && sight.species(&monster).is_rooted() {
            format!("The way leads past the {name}. Step past it yourself, or kill it.")
        } else {
            format!("Not with the {name} so close. Fight it, or step away.")
        });
    }
    if sight.cost_of_marks(place) > 0 && hero.is_hunted() {
        return Err("That would leave you on a marked cell.".to_owned());
    }
    if sight.next_roar().is_some() {
        return Err("Not in the middle of this fight.".to_owned());
    }
    Ok(mv)
}

fn wanders(sight: Sight, monster: &Monster) -> bool {
    monster.stance != Stance::Asleep && !sight.species(monster).is_rooted()
}

fn heals(sight: Sight) -> bool {
    sight.tables().numbers.healing > 0 || sight.hero().has(Boon::Regeneration)
}

/// Why the step just taken ends a journey, if it does. The text is empty if the reason is obvious.
pub fn interruption(sight: Sight, plan: Plan, before: Noted, events: &[Event]) -> Option<String> {
    let here = sight.hero().place;
    let of_event = |event: &Event| match event {
        Event::Aimed { monster, attack } => Some(format!("the {monster} {}", attack.warning())),
        Event::Stirred(monster) => Some(format!("the {monster} wakes")),
        _ if event.is_a_blow() => Some("you are under attack".to_owned()),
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
    if let Some(healing) = next_to_waste(sight, plan) {
        return Some(format!("You stop: going on would waste the {}.", sight.describe(healing).0));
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
    let next = next_place(sight, plan)?;
    sleepers.into_iter().find(|it| sight.would_disturb(it, next))
}

/// The place of the healing that the next step would waste, unless the player asked to go there.
fn next_to_waste(sight: Sight, plan: Plan) -> Option<Place> {
    let is_wasted =
        |place| plan != Plan::Travel(Goal::Place(place)) && sight.would_waste_healing(place);
    if !sight.hero().place.neighbours().any(is_wasted) {
        return None;
    }
    next_place(sight, plan).filter(|&next| is_wasted(next))
}

fn next_place(sight: Sight, plan: Plan) -> Option<Place> {
    let way = match plan {
        Plan::Travel(goal) => sight.step_toward(goal)?,
        Plan::Run(way) => way,
        Plan::Rest => return None,
    };
    Some(sight.hero().place.step(way))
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
