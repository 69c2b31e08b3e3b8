//! A move being made, and what the hero sees when it is over.

use std::sync::Arc;

use super::event::Event;
use super::floor::{SEEN, Stance, Tile};
use super::grid::Grid;
use super::state::Crawl;
use super::tables::Tables;
use crate::engine::Place;

/// A monster that has been out of sight for more turns than this is announced again.
const TURNS_REMEMBERED: u32 = 12;

pub struct Turn {
    pub game: Crawl,
    pub tables: Arc<Tables>,
    pub events: Vec<Event>,
    /// The places of the monsters that have already clashed with the hero this turn.
    pub clashed: Vec<Place>,
    /// The place of a monster, each time that it strikes, aims or is struck this turn.
    pub fighters: Vec<Place>,
}

impl Crawl {
    pub(super) fn into_turn(self) -> Turn {
        Turn {
            tables: self.tables.clone(),
            game: self,
            events: Vec::new(),
            clashed: Vec::new(),
            fighters: Vec::new(),
        }
    }
}

impl Turn {
    /// Puts the hero at `place`, moves aside any monster there, and clears the scent trail.
    pub fn put_hero(&mut self, place: Place) {
        let state = &mut self.game.state;
        let aside = state.floor.reachable(place).find(|&other| state.floor.is_free(other));
        if let (Some(at), Some(aside)) = (state.floor.monster_at(place), aside) {
            state.floor.monsters[at].place = aside;
        }
        state.hero.place = place;
        state.scent = Grid::new(state.floor.tiles.size());
    }

    /// Updates the field of view, and reports what has come into it.
    pub fn look_around(&mut self) {
        let Crawl { state, visible, tables } = &mut self.game;
        *visible = state.floor.field_of_view(state.hero.place);
        let floor = &mut state.floor;
        for &place in visible.iter() {
            if floor.seen.get(place) > 0 {
                continue;
            }
            floor.seen.set(place, SEEN);
            if let Some(at) = floor.thing_at(place) {
                let (_, thing) = floor.things[at];
                self.events.push(Event::Noticed(tables.name_of(thing).to_owned()));
            }
            if floor.tile(place) == Tile::Down {
                self.events.push(Event::Noticed("stairs down".into()));
            }
        }
        for monster in &mut floor.monsters {
            monster.seen_asleep.take_if(|place| visible.binary_search(place).is_ok());
            if visible.binary_search(&monster.place).is_err() {
                continue;
            }
            monster.seen_asleep = (monster.stance == Stance::Asleep).then_some(monster.place);
            let last_seen = monster.seen.replace(state.turn);
            if last_seen.is_none_or(|turn| state.turn.saturating_sub(turn) > TURNS_REMEMBERED) {
                self.events.push(Event::Spotted(tables.monsters[monster.kind].name.clone()));
            }
        }
    }
}
