//! A move being made, and what the hero sees when it is over.

use std::sync::Arc;

use super::event::Event;
use super::floor::{GLIMPSED, Tile};
use super::grid::Grid;
use super::state::Crawl;
use super::tables::Tables;
use crate::engine::grid::Place;

/// A monster out of sight for longer than this is news again.
const MEMORY: u32 = 12;

pub struct Turn {
    pub game: Crawl,
    pub tables: Arc<Tables>,
    pub events: Vec<Event>,
    /// Where the monsters stand that have had their clash.
    pub clashed: Vec<Place>,
}

impl Turn {
    /// A monster that stands there is moved aside. The trail so far is gone.
    pub fn put_hero(&mut self, place: Place) {
        let state = &mut self.game.state;
        let aside =
            state.floor.reachable(place).find(|&other| state.floor.monster_at(other).is_none());
        if let (Some(at), Some(aside)) = (state.floor.monster_at(place), aside) {
            state.floor.monsters[at].place = aside;
        }
        (state.hero.place, state.scent) = (place, Grid::new(state.floor.tiles.size()));
    }

    /// Takes in what is now in view.
    pub fn look_around(&mut self) {
        let Crawl { state, visible, tables } = &mut self.game;
        *visible = state.floor.field_of_view(state.hero.place);
        let floor = &mut state.floor;
        for &place in visible.iter() {
            if floor.seen.get(place) > 0 {
                continue;
            }
            floor.seen.set(place, GLIMPSED);
            self.events.extend(
                floor
                    .thing_at(place)
                    .map(|at| Event::Noticed(tables.name_of(floor.things[at].1).to_owned())),
            );
            self.events.extend(
                (floor.tile(place) == Tile::Down).then(|| Event::Noticed("stairs down".into())),
            );
        }
        for monster in floor
            .monsters
            .iter_mut()
            .filter(|monster| visible.binary_search(&monster.place).is_ok())
        {
            if monster
                .seen
                .replace(state.turn)
                .is_none_or(|turn| state.turn.saturating_sub(turn) > MEMORY)
            {
                self.events.push(Event::Spotted(tables.monsters[monster.kind].name.clone()));
            }
        }
    }
}
