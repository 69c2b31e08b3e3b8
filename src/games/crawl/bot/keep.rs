//! Playing the Keep: find each floor's weapons, then fight the dragon at full health.

use super::Style;
use super::loadout;
use super::navigator::{Navigator, bonuses};
use super::tactics::{self, hunters, use_of};
use crate::engine::Place;
use crate::games::crawl::rules::{Behaviour, Boon, Move, Sight, Thing, Tile};

pub fn choose(navigator: &mut Navigator, sight: Sight, style: Style) -> Option<Move> {
    let hero = sight.hero();
    let urgent = stealth(sight, navigator).filter(|_| !style.ignores_scent);
    if let Some(mv) = urgent.or_else(|| tactics::choose(sight, style)) {
        return Some(mv);
    }
    let wanted = loadout::best(sight);
    if let Some(change) = loadout::next_change(sight, &wanted) {
        return Some(change);
    }
    let mut sleepers = sight.known_monsters();
    sleepers.retain(|it| !style.ignores_scent || sight.tables().dragon() == Some(it.kind));
    // A blow would end the peace that follows a death.
    let anywhere = |place| hero.peace == 0 || sight.monster_at(place).is_none();
    let is_quiet = |place: Place| {
        anywhere(place)
            && (hero.peace > 0 || sleepers.iter().all(|it| !sight.would_disturb(it, place)))
    };
    let is_wanted = |thing| matches!(thing, Thing::Weapon(weapon) if wanted.contains(&weapon));
    let weapons: Vec<_> =
        sight.things().into_iter().filter(|it| is_wanted(it.1)).map(|it| it.0).collect();
    let has_seen_all = navigator.is_explored || navigator.has_seen_every_weapon(sight);
    let is_ready = has_seen_all && weapons.is_empty() && navigator.lair.is_some();
    let rested =
        if is_ready || navigator.is_resting { hero.full_health } else { hero.full_health / 4 * 3 };
    navigator.is_resting = hero.health < rested && sight.tables().numbers.healing > 0;
    if navigator.is_resting {
        let quiet_spot = || sight.walk(is_quiet, |_, to| sight.is_open(to));
        let away = (!is_quiet(hero.place)).then(quiet_spot).flatten();
        let away = away.and_then(|path| hero.place.way_to(path[0])).map(Move::Step);
        return away.or(shut_in(sight).filter(|_| !style.ignores_scent)).or(Some(Move::Wait));
    }
    let goal = |navigator: &mut Navigator, is_safe: &dyn Fn(Place) -> bool| {
        navigator
            .visit(sight, &weapons, is_safe)
            .or_else(|| {
                (has_seen_all && weapons.is_empty())
                    .then(|| navigator.head_for_goal(sight, is_safe))?
            })
            .or_else(|| weapons.is_empty().then(|| navigator.explore(sight, is_safe))?)
    };
    if is_ready {
        // The dragon may have been seen before any path to it, so this may still explore.
        return navigator.rush(sight);
    }
    navigator
        .visit(sight, &bonuses(sight), &is_quiet)
        .or_else(|| goal(navigator, &is_quiet))
        .or_else(|| goal(navigator, &anywhere))
        .or((hero.peace > 0).then_some(Move::Wait))
        .or_else(|| {
            navigator.is_explored = true;
            navigator.rush(sight)
        })
}

/// Throws bait to a pack, or closes the door that the hero has just come through.
fn stealth(sight: Sight, navigator: &Navigator) -> Option<Move> {
    let hunters = hunters(sight);
    let trackers = hunters.iter().filter(|it| sight.species(it).behaviour == Behaviour::Tracker);
    let is_pack = trackers.filter(|it| it.health == sight.species(it).health).count() >= 2;
    let bait = use_of(sight, Boon::Bait).filter(|_| is_pack && sight.bait().is_none());
    let is_through = sight.tile(navigator.came_from) == Some(Tile::Door);
    let is_calm = hunters.iter().all(|it| it.place.distance(sight.hero().place) > 1);
    bait.or((is_through && is_calm && sight.allows(Move::Close)).then_some(Move::Close))
}

/// Steps out of a doorway, and closes any open door in view.
fn shut_in(sight: Sight) -> Option<Move> {
    let here = sight.hero().place;
    if sight.allows(Move::Close) {
        return Some(Move::Close);
    }
    let is_open_door = |place| sight.tile(place) == Some(Tile::Door) && sight.is_visible(place);
    let is_beside_one = |place: Place| place.neighbours().any(is_open_door);
    let is_floor =
        |_, to| matches!(sight.tile(to), Some(Tile::Open | Tile::Up | Tile::Down | Tile::Water));
    let path = sight.walk(is_beside_one, is_floor).filter(|_| sight.tables().numbers.has_doors)?;
    here.way_to(path[0]).map(Move::Step)
}
