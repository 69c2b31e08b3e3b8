//! Playing the Keep: find each floor's weapons, then fight the dragon at full health.

use itertools::Itertools;

use super::navigator::{Navigator, bonuses};
use super::tactics::{self, Style, hunters, use_from_pocket};
use crate::engine::{Place, Word};
use crate::games::crawl::rules::{
    Behaviour, Boon, Element, Hand, Hero, Move, Sight, Slot, Thing, Tile,
};

pub fn choose(navigator: &mut Navigator, sight: Sight, style: Style) -> Option<Move> {
    let hero = sight.hero();
    if !style.ignores_scent
        && let Some(mv) = stealth(sight, navigator)
    {
        return Some(mv);
    }
    if let Some(mv) = tactics::choose(sight, style) {
        return Some(mv);
    }
    let wanted = best_pair(sight);
    if let Some(change) = next_weapon_change(sight, &wanted) {
        return Some(change);
    }
    let mut sleepers = sight.known_monsters();
    sleepers.retain(|it| !style.ignores_scent || sight.tables().dragon() == Some(it.kind));
    // Stepping into a monster attacks it, which would end the peace that follows a death.
    let keeps_peace = |place| hero.peace == 0 || sight.monster_at(place).is_none();
    let is_quiet = |place: Place| {
        keeps_peace(place)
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
        return Some(rest(sight, style, &is_quiet));
    }
    let advance = |navigator: &mut Navigator, is_safe: &dyn Fn(Place) -> bool| {
        if !weapons.is_empty() {
            return navigator.visit(sight, &weapons, is_safe);
        }
        if has_seen_all && let Some(mv) = navigator.head_for_goal(sight, is_safe) {
            return Some(mv);
        }
        navigator.explore(sight, is_safe)
    };
    if is_ready {
        // The dragon may have been seen before any path to it, so this may still explore.
        return navigator.rush(sight);
    }
    let step = navigator
        .visit(sight, &bonuses(sight), &is_quiet)
        .or_else(|| advance(navigator, &is_quiet))
        .or_else(|| advance(navigator, &keeps_peace));
    if step.is_some() {
        return step;
    }
    if hero.peace > 0 {
        return Some(Move::Wait);
    }
    navigator.is_explored = true;
    navigator.rush(sight)
}

/// Walks away from any sleepers, closes the doors, and then waits.
fn rest(sight: Sight, style: Style, is_quiet: &dyn Fn(Place) -> bool) -> Move {
    let here = sight.hero().place;
    if !is_quiet(here)
        && let Some(path) = sight.walk(is_quiet, |_, to| sight.is_open(to))
        && let Some(way) = here.way_to(path[0])
    {
        return Move::Step(way);
    }
    if !style.ignores_scent
        && let Some(mv) = shut_in(sight)
    {
        return mv;
    }
    Move::Wait
}

/// Throws bait to a pack, or closes the door that the hero has just come through.
fn stealth(sight: Sight, navigator: &Navigator) -> Option<Move> {
    let hunters = hunters(sight);
    let trackers = hunters.iter().filter(|it| sight.species(it).behaviour == Behaviour::Tracker);
    let is_pack = trackers.filter(|it| it.health == sight.species(it).health).count() >= 2;
    if is_pack
        && sight.bait().is_none()
        && let Some(throw) = use_from_pocket(sight, Boon::Bait)
    {
        return Some(throw);
    }
    let is_through = sight.tile(navigator.came_from) == Some(Tile::Door);
    let is_calm = hunters.iter().all(|it| it.place.distance(sight.hero().place) > 1);
    (is_through && is_calm && sight.allows(Move::Close)).then_some(Move::Close)
}

/// Steps out of a doorway, and closes any open door in view.
fn shut_in(sight: Sight) -> Option<Move> {
    let here = sight.hero().place;
    if sight.allows(Move::Close) {
        return Some(Move::Close);
    }
    if !sight.tables().numbers.has_doors {
        return None;
    }
    let is_open_door = |place| sight.tile(place) == Some(Tile::Door) && sight.is_visible(place);
    let is_beside_one = |place: Place| place.neighbours().any(is_open_door);
    let is_floor =
        |_, to| matches!(sight.tile(to), Some(Tile::Open | Tile::Up | Tile::Down | Tile::Water));
    let path = sight.walk(is_beside_one, is_floor)?;
    here.way_to(path[0]).map(Move::Step)
}

/// The best pair of the weapons that are carried, or known to lie on this floor.
fn best_pair(sight: Sight) -> Vec<usize> {
    let tables = sight.tables();
    let lying = sight.things().into_iter().filter_map(|(_, thing)| match thing {
        Thing::Weapon(weapon) => Some(weapon),
        Thing::Item(_) => None,
    });
    // In table order, so that moving weapons about does not change the choice.
    let known: Vec<_> = sight.hero().carried().chain(lying).sorted().collect();
    let pairs = known.iter().copied().combinations(known.len().min(2));
    let pairs = pairs.filter(|pair| tables.weight_of(pair) <= tables.numbers.carrying_limit);
    let is_near_dragon = sight.depth() + 1 >= tables.numbers.depths;
    let is_rumoured =
        |weapon: &usize| tables.winning_pairs.iter().any(|pair| pair.contains(weapon));
    let best = if !is_near_dragon {
        pairs.min_by_key(|pair| everyday_cost(sight, pair))
    } else if sight.depth() < tables.numbers.depths {
        // Keep half of a winning pair, since the other half lies on the last floor.
        pairs.min_by_key(|pair| (!pair.iter().any(is_rumoured), tables.cost_of_dragon(pair)))
    } else {
        pairs.min_by_key(|pair| tables.cost_of_dragon(pair))
    };
    best.unwrap_or_default()
}

/// Damage taken over damage dealt, which is in proportion to what an ordinary fight costs.
fn everyday_cost(sight: Sight, pair: &[usize]) -> i64 {
    let hero =
        Hero { hands: [pair.first().copied(), pair.get(1).copied()], ..sight.hero().clone() };
    let taken: i32 = Element::ALL.iter().map(|&it| 100 - hero.resistance(it, sight.tables())).sum();
    i64::from(taken) * 1_000_000 / i64::from(hero.blow(sight.tables()).0.max(1))
}

/// Wields what should be held, drops the rest, and picks up what is wanted underfoot.
fn next_weapon_change(sight: Sight, wanted: &[usize]) -> Option<Move> {
    let hero = sight.hero();
    let holds_wanted =
        |hand: &Hand| hero.hands[*hand as usize].is_some_and(|it| wanted.contains(&it));
    let free = Hand::ALL.iter().copied().find(|hand| !holds_wanted(hand));
    if let Some(&stowed) = hero.pack.first() {
        return Some(match free {
            Some(hand) if wanted.contains(&stowed) => Move::Wield(0, hand),
            _ => Move::Drop(Slot::Pack(0)),
        });
    }
    if !wanted.contains(&sight.weapon_underfoot()?) {
        return None;
    }
    if hero.hands.contains(&None) && sight.allows(Move::Take) {
        return Some(Move::Take);
    }
    let spare = Hand::ALL.iter().filter(|hand| !holds_wanted(hand));
    let trades = spare.clone().map(|&hand| Move::Trade(hand));
    let drops = spare.map(|&hand| Move::Drop(Slot::Hand(hand)));
    trades.chain(drops).find(|&mv| sight.allows(mv))
}
