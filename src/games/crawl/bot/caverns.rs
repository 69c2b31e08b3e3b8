//! Playing the Caverns: pick the fights that can be afforded, and gather every bonus.

use super::navigator::{Navigator, bonuses};
use crate::engine::Place;
use crate::games::crawl::rules::{Boon, Monster, Move, Sight};

/// After this many turns on a floor, the player heads straight for the stairs.
const MOST_TURNS_A_FLOOR: u32 = 2_000;

pub fn choose(navigator: &mut Navigator, sight: Sight) -> Option<Move> {
    let upgrade = Move::Upgrade(next_upgrade(sight));
    if sight.allows(upgrade) {
        return Some(upgrade);
    }
    if sight.turn() - navigator.arrived > MOST_TURNS_A_FLOOR {
        return navigator.rush(sight);
    }
    let mut targets = Vec::new();
    let mut threats = Vec::new();
    for monster in sight.monsters().iter().filter(|_| !sight.hero().has(Boon::Ghost)) {
        if !is_affordable(sight, monster) {
            threats.push(monster.place);
        } else if !is_fleeing(sight, monster) {
            targets.push(monster.place);
        }
    }
    let is_safe = |place: Place| threats.iter().all(|threat| threat.distance(place) > 1);
    let is_last = sight.depth() == sight.tables().depths;
    (is_last.then(|| navigator.head_for_goal(sight, &is_safe)).flatten())
        .or_else(|| navigator.visit(sight, &bonuses(sight), &is_safe))
        .or_else(|| navigator.visit(sight, &targets, &is_safe))
        .or_else(|| navigator.explore(sight, &is_safe))
        .or_else(|| navigator.head_for_goal(sight, &is_safe))
        .or_else(|| navigator.rush(sight))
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
