//! What the player remembers of a floor, and how it finds its way there.

use super::route::Route;
use crate::engine::Place;
use crate::games::crawl::rules::{Boon, Monster, Move, Sight, Thing, Tile};

#[derive(Default)]
pub struct Navigator {
    /// The floor that the other fields describe.
    depth: usize,
    /// The turn on which the hero reached this floor.
    pub arrived: u32,
    route: Route,
    pub is_explored: bool,
    pub is_resting: bool,
    /// The stairs were tried lately, and their guardian still lived.
    was_barred: bool,
    /// Where the dragon or the stairs' guardian is, if that is known.
    pub lair: Option<Place>,
    place: Place,
    pub came_from: Place,
}

impl Navigator {
    pub fn look(&mut self, sight: Sight) {
        if sight.depth() != self.depth || sight.turn() < self.arrived {
            *self = Self { depth: sight.depth(), arrived: sight.turn(), ..Self::default() };
        }
        let is_master = |monster: &Monster| {
            Some(monster.kind) == sight.tables().dragon() || sight.species(monster).guards.is_some()
        };
        let last_known = self.lair.filter(|&place| !sight.is_visible(place));
        self.lair =
            sight.known_monsters().into_iter().find(is_master).map(|it| it.place).or(last_known);
        self.came_from = std::mem::replace(&mut self.place, sight.hero().place);
    }

    /// The tables say how many weapons each floor has.
    pub fn has_seen_every_weapon(&self, sight: Sight) -> bool {
        let things = sight.things();
        sight.tables().weapons_at(sight.depth()).all(|weapon| {
            sight.hero().carried().any(|it| it == weapon)
                || things.iter().any(|it| it.1 == Thing::Weapon(weapon))
        })
    }

    pub fn rush(&mut self, sight: Sight) -> Option<Move> {
        self.head_for_goal(sight, &|_| true).or_else(|| self.explore(sight, &|_| true)).or_else(
            || {
                // What bars the way has wandered off, and must be looked for.
                let is_far = |place: Place| {
                    !sight.is_visible(place)
                        && (place.0 + place.1) as u32 % 23 == sight.turn() / 64 % 23
                };
                self.route.toward(sight, &|place| sight.is_open(place) && is_far(place), &|_| true)
            },
        )
    }

    /// Heads for the dragon or the stairs down, if either has been seen.
    pub fn head_for_goal(&mut self, sight: Sight, is_safe: &dyn Fn(Place) -> bool) -> Option<Move> {
        if sight.tile(sight.hero().place) == Some(Tile::Down) && sight.allows(Move::Stairs) {
            return Some(Move::Stairs);
        }
        let is_barred = sight.tile(sight.hero().place) == Some(Tile::Down) || self.was_barred;
        self.was_barred = is_barred && !sight.turn().is_multiple_of(200);
        let goal = self.lair.or_else(|| sight.find(Tile::Down).filter(|_| !is_barred))?;
        self.route.toward(sight, &|place| place == goal, is_safe)
    }

    pub fn explore(&mut self, sight: Sight, is_safe: &dyn Fn(Place) -> bool) -> Option<Move> {
        self.route.toward(sight, &|place| sight.is_unexplored(place), is_safe)
    }

    /// Heads for the nearest of `places`.
    pub fn visit(
        &mut self,
        sight: Sight,
        places: &[Place],
        is_safe: &dyn Fn(Place) -> bool,
    ) -> Option<Move> {
        if places.is_empty() {
            return None;
        }
        self.route.toward(sight, &|place| places.contains(&place), is_safe)
    }
}

/// The items worth fetching now. Healing waits until little of it would be wasted.
pub fn bonuses(sight: Sight) -> Vec<Place> {
    let wounds = sight.hero().full_health - sight.hero().health;
    let pockets = sight.tables().numbers.pockets;
    let has_pocket = pockets == 0 || sight.hero().pockets.len() < pockets;
    let is_wanted = |thing| match thing {
        Thing::Item(item) => {
            let item = &sight.tables().items[item];
            match item.boon {
                Boon::Healing => wounds >= item.amount * 70,
                boon => !boon.is_pocketed() || has_pocket,
            }
        }
        Thing::Weapon(_) => false,
    };
    sight.things().into_iter().filter(|thing| is_wanted(thing.1)).map(|thing| thing.0).collect()
}
