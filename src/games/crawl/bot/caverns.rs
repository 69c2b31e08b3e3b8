//! Playing the Caverns: pick the fights that can be afforded, and gather every bonus.

use super::lookahead;
use super::navigator::{Navigator, bonuses};
use super::tactics::{Style, hunters, use_from_pocket};
use crate::engine::Place;
use crate::games::crawl::rules::{Boon, Monster, Move, PerkEffect, Sight, Tile};

/// After this many turns on a floor, the player heads straight for the stairs.
const MOST_TURNS_A_FLOOR: u32 = 600;

pub fn choose(navigator: &mut Navigator, sight: Sight, style: Style) -> Option<Move> {
    let upgrade = next_upgrade(sight, style);
    if sight.allows(upgrade) {
        return Some(upgrade);
    }
    if !style.is_careless
        && let Some(mv) = power(sight)
    {
        return Some(mv);
    }
    if let Some(mv) = lookahead::choose(sight, style) {
        return Some(mv);
    }
    if sight.turn() - navigator.arrived > MOST_TURNS_A_FLOOR {
        return navigator.rush(sight);
    }
    let is_ghost = sight.hero().has(Boon::Ghost);
    let monsters = if is_ghost { Vec::new() } else { sight.known_monsters() };
    let (targets, threats): (Vec<_>, Vec<_>) =
        monsters.iter().partition(|monster| is_affordable(sight, monster, &monsters));
    let targets: Vec<_> =
        targets.into_iter().filter(|it| !is_fleeing(sight, it)).map(|it| it.place).collect();
    let is_safe = |place: Place| threats.iter().all(|it| !sight.would_disturb(it, place));
    let mut finds = bonuses(sight);
    if !style.is_careless
        && let Some(step) = raid_vault(sight, navigator, &finds, &is_safe)
    {
        return Some(step);
    }
    finds.retain(|&place| sight.is_open(place));
    navigator
        .visit(sight, &finds, &is_safe)
        .or_else(|| navigator.visit(sight, &targets, &is_safe))
        .or_else(|| navigator.explore(sight, &is_safe))
        .or_else(|| navigator.rush(sight))
}

fn next_upgrade(sight: Sight, style: Style) -> Move {
    let hero = sight.hero();
    let is_worth_a_level = |effect| {
        use PerkEffect::{Ambush, Breather, Dodge, Leech, Riposte};
        matches!(effect, Ambush | Breather | Dodge | Leech | Riposte)
    };
    if hero.health * 5 < hero.full_health * 2 && !hero.has(Boon::Regeneration) {
        Move::Upgrade(if style.is_careless { Boon::Health } else { Boon::Regeneration })
    } else if sight.perk_on_offer().is_some_and(|perk| is_worth_a_level(perk.effect)) {
        Move::Perk
    } else {
        Move::Upgrade(
            [Boon::Damage, Boon::Armour, Boon::Damage, Boon::Health][hero.level as usize % 4],
        )
    }
}

/// Uses a pocketed power, if now is the time for it.
fn power(sight: Sight) -> Option<Move> {
    let hero = sight.hero();
    let hunters = hunters(sight);
    let close = hunters.iter().filter(|it| it.place.distance(hero.place) <= 3).count();
    let is_full = hero.pockets.len() >= sight.tables().numbers.pockets;
    let faces_guardian = hunters.iter().any(|it| sight.species(it).guards.is_some());
    let next_blows: i32 = hunters
        .iter()
        .map(|it| sight.cost_of_blow(sight.species(it), sight.species(it).damage))
        .sum();
    let wanted = [
        (Boon::Regeneration, hero.full_health - hero.health >= 5000),
        (Boon::Aura, close >= if is_full { 2 } else { 3 } || faces_guardian),
        (Boon::Ghost, close > 0 && hero.health <= next_blows),
    ];
    for (boon, is_time) in wanted {
        if is_time
            && !hero.has(boon)
            && let Some(mv) = use_from_pocket(sight, boon)
        {
            return Some(mv);
        }
    }
    None
}

/// Walks up to a vault with a ghost in the pocket, and then through its bars.
fn raid_vault(
    sight: Sight,
    navigator: &mut Navigator,
    finds: &[Place],
    is_safe: &dyn Fn(Place) -> bool,
) -> Option<Move> {
    let here = sight.hero().place;
    let treasure = *finds.iter().find(|&&place| sight.tile(place) == Some(Tile::Vault))?;
    if sight.hero().has(Boon::Ghost) && here.distance(treasure) <= 3 {
        let way = here.neighbours().min_by_key(|next| next.distance(treasure))?;
        return here.way_to(way).map(Move::Step);
    }
    let ghost = use_from_pocket(sight, Boon::Ghost)?;
    if here.distance(treasure) <= 3 {
        return Some(ghost);
    }
    let near =
        itertools::iproduct!(-3..=3, -3..=3).map(|(x, y)| Place(treasure.0 + x, treasure.1 + y));
    let near: Vec<_> = near.filter(|&it| it.distance(treasure) <= 3 && sight.is_open(it)).collect();
    navigator.visit(sight, &near, is_safe)
}

/// Whether the hero would outlive the fight with it and its neighbours, with health to spare.
fn is_affordable(sight: Sight, monster: &Monster, all: &[Monster]) -> bool {
    let group = all.iter().filter(|other| other.place.span(monster.place) <= 3);
    let guardian = group.clone().any(|it| sight.species(it).guards.is_some());
    let cost: Option<i64> = group.map(|it| Some(i64::from(sight.fight_with(it)?.1.0))).sum();
    !guardian && cost.is_some_and(|cost| cost * 3 < i64::from(sight.hero().health) * 2)
}

/// A coward runs as fast as the hero, so a chase may never end.
fn is_fleeing(sight: Sight, monster: &Monster) -> bool {
    sight.species(monster).flees_at(monster.health)
        && monster.place.distance(sight.hero().place) > 1
}
