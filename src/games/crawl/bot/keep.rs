//! Playing the Keep: find each floor's weapons, then fight the dragon at full health.

use itertools::Itertools;

use super::lookahead;
use super::navigator::{Navigator, bonuses};
use super::stealth::{evade, is_unsmelt, shut_in};
use super::tactics::Style;
use crate::engine::{Place, Word};
use crate::games::crawl::rules::{Element, Hand, Hero, Monster, Move, Sight, Slot, Thing, Tile};

/// The player goes for the dragon with whatever it holds once dawn is this near.
const LAST_CALL: i64 = 90;
const TURNS_A_FLOOR: i64 = 240;

pub fn choose(navigator: &mut Navigator, sight: Sight, style: Style) -> Option<Move> {
    let hero = sight.hero();
    if !style.ignores_scent
        && !navigator.is_stuck
        && let Some(mv) = evade(sight, navigator)
    {
        return Some(mv);
    }
    if let Some(mv) = lookahead::choose(sight, style) {
        return Some(mv);
    }
    let is_late = sight.turns_until_dawn().is_some_and(|turns| turns < LAST_CALL);
    if sight.next_roar().is_some() || is_late {
        navigator.is_cornered = true;
        return navigator.rush(sight);
    }
    let wanted = best_pair(sight);
    if let Some(change) = next_weapon_change(sight, &wanted) {
        return Some(change);
    }
    let monsters = sight.known_monsters();
    let is_heeded = |it: &Monster| {
        let species = sight.species(it);
        let is_deaf = species.goes_by_scent() && (style.ignores_scent || is_unsmelt(sight));
        species.is_boss() || !is_deaf
    };
    let kennels = if style.ignores_scent { Vec::new() } else { navigator.kennels.clone() };
    // Stepping into a monster attacks it, which would end the peace that follows a death.
    let keeps_peace = |place| hero.peace == 0 || sight.monster_at(place).is_none();
    let is_quiet = |place: Place| {
        let is_let_be = |it: &Monster| {
            let is_oblivious = hero.peace > 0 && !sight.is_in_lair(place);
            let is_roused = !is_oblivious && is_heeded(it) && sight.would_disturb(it, place);
            !is_roused && (style.ignores_scent || it.place != place)
        };
        let frees_a_pack = sight.tile(place) == Some(Tile::ClosedDoor)
            && kennels.iter().any(|kennel| kennel.distance(place) <= 3);
        keeps_peace(place) && !frees_a_pack && monsters.iter().all(is_let_be)
    };
    let is_wanted = |thing| matches!(thing, Thing::Weapon(weapon) if wanted.contains(&weapon));
    let weapons: Vec<_> =
        sight.things().into_iter().filter(|it| is_wanted(it.1)).map(|it| it.0).collect();
    let has_seen_all =
        navigator.is_explored || is_behind(sight) || navigator.has_seen_every_weapon(sight);
    let is_ready = has_seen_all && weapons.is_empty() && navigator.lair.is_some();
    let percent = match (is_ready, navigator.is_resting) {
        (true, _) => 100,
        (false, true) => 85,
        (false, false) => 65,
    };
    let rested = hero.full_health / 100 * percent;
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
    // The lair is entered last of all.
    let is_allowed = |place| is_ready || !sight.is_in_lair(place);
    let is_best = |place| is_allowed(place) && (sight.is_in_lair(place) || is_quiet(place));
    let step =
        navigator.visit(sight, &bonuses(sight), &is_quiet).or_else(|| advance(navigator, &is_best));
    navigator.is_cornered = step.is_none();
    if step.is_some() {
        return step;
    }
    if let Some(step) = advance(navigator, &|place| is_allowed(place) && keeps_peace(place)) {
        return Some(step);
    }
    if hero.peace > 0 {
        return Some(Move::Wait);
    }
    navigator.is_explored = true;
    navigator.rush(sight)
}

/// Whether there is no time to search a floor whose weapons will not be wanted for the dragon.
fn is_behind(sight: Sight) -> bool {
    let floors_below = sight.tables().numbers.depths - sight.depth();
    let turns_needed = (floors_below as i64 + 1) * TURNS_A_FLOOR;
    floors_below >= 2 && sight.turns_until_dawn().is_some_and(|turns| turns < turns_needed)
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
    let is_rumoured = |weapon: &usize| {
        tables.numbers.has_rumours && tables.winning_pairs.iter().any(|pair| pair.contains(weapon))
    };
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
