//! Playing the Keep: search every floor for gear, then fight the dragon at full health.

use super::loadout::Loadout;
use super::navigator::{Navigator, bonuses};
use crate::engine::Place;
use crate::games::crawl::rules::{Move, Sight, Thing};

pub fn choose(navigator: &mut Navigator, sight: Sight) -> Option<Move> {
    let hero = sight.hero();
    let lair = navigator.lair;
    let loadout = Loadout::best(sight);
    let is_ready = lair.is_some() && (navigator.is_explored || loadout.resists_dragon);
    let foe = (sight.monsters().into_iter())
        .filter(|monster| monster.place.distance(hero.place) == 1 && hero.peace == 0)
        .filter(|monster| is_ready || Some(monster.place) != lair)
        .min_by_key(|monster| monster.health);
    if let Some(foe) = foe {
        return hero.place.way_to(foe.place).map(Move::Step);
    }
    if let Some(change) = loadout.next_change(sight, is_ready) {
        return Some(change);
    }

    let is_safe = |place: Place| lair.is_none_or(|lair| lair.distance(place) > 1);
    let is_wanted = |thing| matches!(thing, Thing::Weapon(weapon) if loadout.includes(weapon));
    let mut finds = bonuses(sight);
    for (place, _) in sight.things().into_iter().filter(|thing| is_wanted(thing.1)) {
        if place == hero.place {
            return Some(Move::Take);
        }
        finds.push(place);
    }
    if let Some(step) = navigator.visit(sight, &finds, &is_safe) {
        return Some(step);
    }
    let rested = if is_ready { hero.full_health } else { hero.full_health / 4 * 3 };
    if hero.health < rested && is_safe(hero.place) {
        return Some(Move::Wait);
    }
    if is_ready {
        // The dragon may have been seen before any path to it, so this may still explore.
        return navigator.rush(sight);
    }
    navigator.explore(sight, &is_safe).or_else(|| {
        // Monsters never block a path here, so a failed search means that the floor is explored.
        navigator.is_explored = true;
        navigator.head_for_goal(sight, &is_safe)
    })
}
