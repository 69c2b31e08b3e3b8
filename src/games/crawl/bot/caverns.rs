//! Playing the Caverns: pick the fights that can be afforded, and gather every bonus.

use super::scout::{Scout, bonuses};
use crate::engine::grid::Place;
use crate::games::crawl::rules::{Boon, Monster, Move, Sight};

/// After this many turns on a level, nothing is worth more than the stairs.
const PATIENCE: u32 = 2_000;

pub fn choose(scout: &mut Scout, sight: Sight) -> Option<Move> {
    let upgrade = Move::Upgrade(next_upgrade(sight));
    if sight.allows(upgrade) {
        return Some(upgrade);
    }
    if sight.turn() - scout.arrived > PATIENCE {
        return scout.rush(sight);
    }
    let (mut prey, mut threats) = (Vec::new(), Vec::new());
    for monster in sight.monsters().iter().filter(|_| !sight.hero().has(Boon::Ghost)) {
        if !is_affordable(sight, monster) {
            threats.push(monster.place);
        } else if !is_fleeing(sight, monster) {
            prey.push(monster.place);
        }
    }
    let is_safe = |place: Place| threats.iter().all(|threat| threat.distance(place) > 1);
    let is_last = sight.depth() == sight.tables().depths;
    (is_last.then(|| scout.press_on(sight, &is_safe)).flatten())
        .or_else(|| scout.visit(sight, &bonuses(sight), &is_safe))
        .or_else(|| scout.visit(sight, &prey, &is_safe))
        .or_else(|| scout.explore(sight, &is_safe))
        .or_else(|| scout.press_on(sight, &is_safe))
        .or_else(|| scout.rush(sight))
}

fn next_upgrade(sight: Sight) -> Boon {
    let hero = sight.hero();
    if hero.health * 5 < hero.full_health * 2 && !hero.has(Boon::Regeneration) {
        Boon::Regeneration
    } else {
        [Boon::Damage, Boon::Armour, Boon::Damage, Boon::Health][hero.level as usize % 4]
    }
}

/// Whether the hero would outlive the fight with a blow to spare.
fn is_affordable(sight: Sight, monster: &Monster) -> bool {
    match sight.blows(monster) {
        [Some(ours), Some(theirs)] => ours + 1 < theirs,
        [ours, _] => ours.is_some(),
    }
}

/// A coward runs as fast as the hero, so a chase may never end.
fn is_fleeing(sight: Sight, monster: &Monster) -> bool {
    sight.species(monster).flees_at(monster.health)
        && monster.place.distance(sight.hero().place) > 1
}
