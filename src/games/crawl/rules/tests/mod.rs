//! The positions that the tests are played from.

mod first_edition;
mod properties;
mod second_edition;

use std::sync::Arc;

use super::floor::Floor;
use super::gear::Power;
use super::grid::Grid;
use super::kinds::{Attack, Realm};
use super::moves::Refusal;
use super::tables::Tables;
use super::*;
use crate::engine::grid::Direction::{East, South, West};
use crate::engine::{Content, Place, Rules, Seed, Status, Word};

const HERE: Place = Place(10, 5);

/// The tables of format 1. They show the shared systems at their plainest, and must go on working.
fn first_edition(realm: Realm) -> Content {
    let built_in = Tables::built_in_content(realm);
    let read = |name: &'_ str| {
        let path = format!("{}/tests/formats/1/tables/{name}", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(path).ok().map(|text| Content::of(&[(name, &text)]))
    };
    built_in.files().filter_map(|(name, _)| read(name)).fold(Content::default(), Content::with)
}

fn tables(realm: Realm) -> Tables {
    Tables::read(realm, &first_edition(realm), Seed(0)).unwrap()
}

fn start(realm: Realm, seed: u64) -> Crawl {
    Crawl::new(&Setup::default(), Seed(seed), Arc::new(tables(realm)))
}

fn start_today(realm: Realm, seed: u64) -> Crawl {
    let tables = Tables::read(realm, &Tables::built_in_content(realm), Seed(seed)).unwrap();
    Crawl::new(&Setup::default(), Seed(seed), Arc::new(tables))
}

fn floor(realm: Realm, seed: u64, depth: usize) -> (Floor, Place) {
    generate::floor(&tables(realm), depth, 100, Seed(seed))
}

/// One open hall, with these monsters so many cells east of the hero.
fn hall(realm: Realm, monsters: &[(&str, i16)]) -> Crawl {
    hall_in(start(realm, 1), monsters)
}

fn hall_today(realm: Realm, monsters: &[(&str, i16)]) -> Crawl {
    let mut game = hall_in(start_today(realm, 1), monsters);
    game.visible = game.state.floor.field_of_view(HERE);
    game
}

fn hall_in(mut game: Crawl, monsters: &[(&str, i16)]) -> Crawl {
    let mut floor = Floor::of_rock(game.state.floor.tiles.size());
    for place in floor.tiles.places() {
        floor.dig(place, if floor.is_inside(place) { Tile::Open } else { Tile::Rock });
    }
    for &(name, east) in monsters {
        let kind = game.tables.monsters.iter().position(|species| species.name == name).unwrap();
        let place = Place(HERE.0 + east, HERE.1);
        floor.monsters.push(Monster::new(kind, place, Stance::Ready, &game.tables));
    }
    game.state.floor = floor;
    game.state.hero.place = HERE;
    game
}

fn wielding(mut game: Crawl, names: [&str; 2]) -> Crawl {
    let row = |name| game.tables.weapons.iter().position(|weapon| weapon.name == name);
    game.state.hero.hands = names.map(row);
    game
}

fn with_power(mut game: Crawl, power: Boon, turns: i32) -> Crawl {
    game.state.hero.powers = Boon::POWERS.map(|other| if other == power { turns } else { 0 });
    game
}

fn after(game: &Crawl, moves: &str) -> Crawl {
    moves.split(' ').fold(game.clone(), |game, mv| game.make(mv.parse().unwrap()).unwrap().0)
}

/// The health of the hero and then of each monster, in hundredths.
fn health(game: &Crawl) -> Vec<i32> {
    let monsters = game.state.floor.monsters.iter().map(|monster| monster.health);
    [game.state.hero.health].into_iter().chain(monsters).collect()
}
