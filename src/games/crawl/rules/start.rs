//! Starting a crawl from a setup.

use std::sync::Arc;

use super::generate;
use super::grid::Grid;
use super::state::{Crawl, Hero, Setup, State};
use super::tables::Tables;
use crate::engine::Seed;

impl Crawl {
    pub fn new(setup: &Setup, seed: Seed, tables: Arc<Tables>) -> Self {
        let (floor, place) = generate::floor(&tables, 1, setup.difficulty.monster_percent(), seed);
        let mut first_weapons = tables.weapons_at(0);
        let health = tables.numbers.health * 100;
        let hands = [first_weapons.next(), first_weapons.next()];
        let hero = Hero {
            place,
            health,
            full_health: health,
            damage: tables.numbers.damage,
            hands,
            pack: first_weapons.collect(),
            ..Hero::default()
        };
        let scent = Grid::new(floor.tiles.size());
        let state = State {
            seed,
            difficulty: setup.difficulty,
            turn: 0,
            hero,
            depth: 1,
            floor,
            above: Vec::new(),
            below: Vec::new(),
            scent,
            ending: None,
        };
        let mut turn = Self { tables, state, visible: Vec::new() }.into_turn();
        turn.look_around();
        turn.game
    }
}
