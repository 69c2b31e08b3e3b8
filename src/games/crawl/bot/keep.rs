//! Playing the Keep: search every floor for gear, and meet the dragon rested and warded.

use super::scout::{Scout, bonuses};

use super::outfit::Outfit;
use crate::engine::grid::Place;
use crate::games::crawl::rules::{Move, Sight, Thing};

pub fn choose(scout: &mut Scout, sight: Sight) -> Option<Move> {
    let (hero, lair) = (sight.hero(), scout.lair);
    let outfit = Outfit::best(sight);
    let is_ready = lair.is_some() && (scout.is_explored || outfit.is_proof);
    let foe = (sight.monsters().into_iter())
        .filter(|monster| monster.place.distance(hero.place) == 1 && hero.peace == 0)
        .filter(|monster| is_ready || Some(monster.place) != lair)
        .min_by_key(|monster| monster.health);
    if let Some(foe) = foe {
        return hero.place.way_to(foe.place).map(Move::Step);
    }
    if let Some(change) = outfit.next_change(sight, is_ready) {
        return Some(change);
    }

    let is_safe = |place: Place| lair.is_none_or(|lair| lair.distance(place) > 1);
    let is_wanted = |thing| matches!(thing, Thing::Weapon(weapon) if outfit.includes(weapon));
    let mut finds = bonuses(sight);
    for (place, _) in sight.things().into_iter().filter(|thing| is_wanted(thing.1)) {
        if place == hero.place {
            return Some(Move::Take);
        }
        finds.push(place);
    }
    if let Some(step) = scout.visit(sight, &finds, &is_safe) {
        return Some(step);
    }
    let rested = if is_ready { hero.full_health } else { hero.full_health / 4 * 3 };
    if hero.health < rested && is_safe(hero.place) {
        return Some(Move::Wait);
    }
    if is_ready {
        // She may have been seen from afar, before any way to her was.
        return scout.rush(sight);
    }
    scout.explore(sight, &is_safe).or_else(|| {
        // Monsters bar no way here, so a search that fails is finished.
        scout.is_explored = true;
        scout.press_on(sight, &is_safe)
    })
}
