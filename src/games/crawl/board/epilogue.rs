//! What the end screen shows of a crawl: a picture, the last map, the kills and the build.

use std::cmp::Reverse;

use itertools::Itertools;

use super::signs::sign;
use crate::engine::{Place, Rules, Status, count, joined};
use crate::games::crawl::rules::{Crawl, Element, Points, Sight, Tile};
use crate::ui::widgets::Tone;
use crate::ui::{Dot, Epilogue};

/// Of a larger floor, only this much round the hero is shown.
const LARGEST_MAP: (i16, i16) = (45, 20);
/// As many kinds of monster as fit in a line.
const MOST_KINDS: usize = 4;

pub fn epilogue(crawl: &Crawl) -> Epilogue {
    let sight = crawl.sight();
    let is_won = crawl.outcome().is_some_and(|ending| ending.status == Status::Won);
    let picture = match (sight.is_keep(), is_won) {
        (true, true) => "Keep Won",
        (true, false) => "Keep Lost",
        (false, true) => "Caverns Won",
        (false, false) => "Caverns Lost",
    };
    let build = if sight.is_keep() { weapons(sight) } else { upgrades(sight) };
    Epilogue { picture, map: map(sight), facts: kills(sight).into_iter().chain([build]).collect() }
}

fn map(sight: Sight) -> Vec<Vec<Dot>> {
    let here = sight.hero().place;
    let monsters = sight.known_monsters();
    let dot = |place| match (monsters.iter().find(|it| it.place == place), sight.tile(place)) {
        _ if place == here => Dot::Sign('@', Tone::Accent),
        (Some(monster), _) => {
            let species = sight.species(monster);
            Dot::Sign(species.glyph, species.hue.into())
        }
        (_, Some(Tile::Up | Tile::Down)) => {
            let (glyph, tone) = sign(sight, place);
            Dot::Sign(glyph, tone)
        }
        (_, Some(Tile::Rock)) => Dot::Wall,
        _ => Dot::Blank,
    };
    let span = |centre: i16, length: i16, most: i16| {
        let first = (centre - most / 2).min(length - most).max(0);
        first..length.min(first + most)
    };
    let (width, height) = sight.size();
    let row = |y| span(here.0, width, LARGEST_MAP.0).map(|x| dot(Place(x, y))).collect();
    span(here.1, height, LARGEST_MAP.1).map(row).collect()
}

/// The strongest kinds come first. Older tables count no kills.
fn kills(sight: Sight) -> Option<String> {
    let tables = sight.tables();
    if !tables.numbers.counts_kills {
        return None;
    }
    let kills = &sight.hero().kills;
    let total = kills.iter().fold(0_u32, |total, &kills| total.saturating_add(kills));
    if total == 0 {
        return Some("You slew nothing.".to_owned());
    }
    let kinds = tables.monsters.iter().zip(kills).filter(|it| *it.1 > 0);
    let kinds = kinds.sorted_by_key(|(species, _)| Reverse(species.health));
    let is_whole = kinds.len() <= MOST_KINDS;
    let named = kinds.take(MOST_KINDS).map(|(species, kills)| format!("{} {kills}", species.name));
    let rest = if is_whole { "" } else { ", and lesser ones" };
    Some(format!("{}: {}{rest}.", count(total as usize, "kill"), joined(named, ", ")))
}

fn upgrades(sight: Sight) -> String {
    let (hero, tables) = (sight.hero(), sight.tables());
    let figures = format!(
        "Health {}, damage {}, armour {}",
        Points(hero.full_health),
        hero.damage,
        hero.armour
    );
    let perks = hero.perks.iter().map(|&perk| tables.perks[perk].name.clone());
    joined([figures].into_iter().chain(perks), ", ") + "."
}

fn weapons(sight: Sight) -> String {
    let (hero, tables) = (sight.hero(), sight.tables());
    let names = joined(hero.wielded(tables).iter().map(|weapon| &weapon.name), " and ");
    let names = if names.is_empty() { "bare hands" } else { &names };
    let [physical, magical] =
        [Element::Physical, Element::Magical].map(|it| hero.resistance(it, tables));
    format!("With {names}: hit {}, phys {physical}%, magic {magical}%.", hero.blow(tables))
}
