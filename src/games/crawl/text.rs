//! Crawl in words: things by direction and distance.

use super::board::panel::{roar_warning, timers};
use super::help::opening;
use super::rules::{Crawl, Element, Move, Points, Sight, Tile};
use crate::engine::{Direction, Word, count, joined};

/// All that the player may see.
pub fn look(crawl: &Crawl) -> Vec<String> {
    let sight = crawl.sight();
    let hero = sight.hero();
    let commands = "Besides moves, you can type explore, rest, down, up, or go and a thing's name.";
    let mut lines = Vec::new();
    if sight.turn() == 0 {
        lines.push(format!("{} {commands}", opening(sight)));
    }
    lines.push(format!(
        "Depth {}. Health {} of {}.",
        sight.depth(),
        Points(hero.health),
        Points(hero.full_health)
    ));
    if let Some(turns @ 1..) = sight.turns_until_dawn() {
        lines.push(format!("Dawn comes in {}.", count(turns as usize, "turn")));
    }
    lines.extend(roar_warning(sight).map(|warning| warning + "."));
    lines.extend(if sight.is_keep() { gear_and_scent(sight) } else { level(sight) });
    let pockets = hero.pockets.iter().zip(1..);
    let pockets = pockets
        .map(|(&item, at): (_, u32)| format!("{} (use:{at})", sight.tables().items[item].name));
    lines.extend(listed("Pockets", pockets));
    lines.extend(listed("In force", timers(sight)));
    let open = Direction::ALL.iter().filter(|&&way| sight.allows(Move::Step(way)));
    lines.extend(listed("Open", open));
    let marks = sight.marks().into_iter().filter(|mark| mark.0.distance(hero.place) <= 1);
    lines.extend(listed("About to be struck", marks.map(|mark| sight.bearing(mark.0))));
    let mut places = sight.landmarks();
    places.extend(sight.remembered_monsters().into_iter().map(|monster| monster.place));
    if let Some(stairs) = sight.find(Tile::Down)
        && !sight.is_visible(stairs)
    {
        places.push(stairs);
    }
    for place in places {
        let (name, text) = sight.describe(place);
        lines.push(format!("{name}, {}: {text}", sight.bearing(place)));
    }
    lines
}

fn listed(label: &str, things: impl Iterator<Item: std::fmt::Display>) -> Option<String> {
    let all = joined(things, "; ");
    if all.is_empty() { None } else { Some(format!("{label}: {all}.")) }
}

fn level(sight: Sight) -> Vec<String> {
    let (hero, tables) = (sight.hero(), sight.tables());
    let figures = format!(
        "Level {}, damage {}, armour {}, experience {} of {}.",
        hero.level,
        hero.damage,
        hero.armour,
        hero.experience,
        hero.level_cost(tables)
    );
    let perks = hero.perks.iter().map(|&perk| &tables.perks[perk].name);
    [figures].into_iter().chain(listed("Perks", perks)).collect()
}

fn gear_and_scent(sight: Sight) -> Vec<String> {
    let (hero, tables) = (sight.hero(), sight.tables());
    let [left, right] =
        hero.hands.map(|hand| hand.map_or("nothing", |it| &tables.weapons[it].name));
    let [physical, magical] =
        [Element::Physical, Element::Magical].map(|it| hero.resistance(it, tables));
    let scent = match sight.scent(hero.place) {
        _ if sight.turn() == 0 => "You leave a scent wherever you go.",
        ..100 => "You leave no scent.",
        100..150 => "You leave a scent wherever you go.",
        150.. => "Your scent has pooled, and carries far.",
    };
    let doors = hero
        .place
        .neighbours()
        .filter(|&it| matches!(sight.tile(it), Some(Tile::Door | Tile::ClosedDoor)));
    let doors = doors.map(|door| format!("{}, {}", sight.describe(door).0, sight.bearing(door)));
    let lines = [
        format!("You wield {left} (left) and {right} (right), for {} damage.", hero.blow(tables)),
        format!(
            "You resist {physical}% physical and {magical}% magical. The dragon's fight would cost {} health.",
            sight.cost_of_dragon().map_or(0, Points::whole)
        ),
        scent.to_owned(),
    ];
    lines.into_iter().chain(listed("Beside you", doors)).collect()
}
