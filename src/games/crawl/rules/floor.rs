//! One level of the dungeon, and what is on it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::grid::Grid;
use super::kinds::Attack;
use super::tables::Tables;
use crate::engine::Place;

/// The scent under the hero's feet. It loses 1 a turn, and more with each cell that it spreads.
pub const FRESH_SCENT: u8 = 40;
const SPREAD_LOSS: u8 = 7;

/// In `Floor::seen`, this marks a cell that the hero has seen. An unseen cell holds 0.
pub const SEEN: u8 = 1;
/// In `Floor::seen`, this marks a cell whose weapon the hero has stood over or dropped.
pub const EXAMINED: u8 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Tile {
    Rock,
    Open,
    Door,
    Water,
    Up,
    Down,
    ClosedDoor,
    /// The front of a vault, and its floor. Both can be seen across, and only a ghost enters them.
    Bars,
    Vault,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floor {
    pub(super) tiles: Grid,
    pub(super) seen: Grid,
    pub(super) monsters: Vec<Monster>,
    pub(super) things: Vec<(Place, Thing)>,
    /// Where bait lies, and for how many more turns.
    #[serde(default)]
    pub(super) bait: Option<(Place, u16)>,
}

impl Tile {
    /// Whether a hero of flesh can walk there, opening any door.
    pub fn is_open(self) -> bool {
        !matches!(self, Self::Rock | Self::Bars | Self::Vault)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Monster {
    pub kind: usize,
    pub place: Place,
    /// In hundredths.
    pub health: i32,
    /// The turn on which the hero last saw it.
    pub(super) seen: Option<u32>,
    #[serde(default)]
    pub stance: Stance,
    /// The turns for which it will go on hunting the hero.
    #[serde(default)]
    pub alert: u8,
    /// Where the hero saw it asleep, until that place is seen without it.
    #[serde(default)]
    pub(super) seen_asleep: Option<Place>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stance {
    #[default]
    Ready,
    Asleep,
    /// It has marked cells, which it strikes on its next turn.
    Aiming(Attack, Place),
    /// It has missed. For so many turns it does nothing, and takes double damage.
    Reeling(u8),
    /// It fights, but marks nothing for so many turns.
    Recovering(u8),
}

impl Monster {
    pub(super) fn new(kind: usize, place: Place, stance: Stance, tables: &Tables) -> Self {
        let health = tables.monsters[kind].health;
        Self { kind, place, health, seen: None, stance, alert: 0, seen_asleep: None }
    }

    /// Whether it takes double damage, and does not strike back.
    pub fn is_defenceless(&self) -> bool {
        matches!(self.stance, Stance::Asleep | Stance::Reeling(_))
    }
}

/// A row of the table of items or of weapons.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Thing {
    Item(usize),
    Weapon(usize),
}

impl Floor {
    pub(super) fn of_rock(size: (i16, i16)) -> Self {
        Self {
            tiles: Grid::new(size),
            seen: Grid::new(size),
            monsters: Vec::new(),
            things: Vec::new(),
            bait: None,
        }
    }

    pub(super) fn tile(&self, place: Place) -> Tile {
        Tile::VARIANTS.get(usize::from(self.tiles.get(place))).copied().unwrap_or(Tile::Rock)
    }

    pub(super) fn dig(&mut self, place: Place, tile: Tile) {
        self.tiles.set(place, tile as u8);
    }

    pub(super) fn is_open(&self, place: Place) -> bool {
        self.tile(place).is_open()
    }

    /// Whether a monster could stand there.
    pub(super) fn is_free(&self, place: Place) -> bool {
        self.is_clear(place) && self.monster_at(place).is_none()
    }

    /// Whether a blow or a missile passes.
    pub(super) fn is_clear(&self, place: Place) -> bool {
        self.is_open(place) && self.tile(place) != Tile::ClosedDoor
    }

    /// Whether at most two sides are open.
    pub(super) fn is_narrow(&self, place: Place) -> bool {
        place.neighbours().filter(|&next| self.is_open(next)).count() <= 2
    }

    /// For each open cell within `most` steps of a place, how many steps nearer than that it is.
    pub(super) fn nearness(&self, to: Place, most: u8) -> Grid {
        let mut nearness = Grid::new(self.tiles.size());
        nearness.set(to, most);
        let mut edge = vec![to];
        for value in (1..most).rev() {
            edge = edge.into_iter().flat_map(Place::neighbours).collect();
            edge.retain(|&place| {
                let is_new = self.is_open(place) && nearness.get(place) == 0;
                nearness.set(place, if is_new { value } else { nearness.get(place) });
                is_new
            });
        }
        nearness
    }

    /// Whether a place is within the outer wall, which not even a ghost can enter.
    pub(super) fn is_inside(&self, Place(x, y): Place) -> bool {
        let (width, height) = self.tiles.size();
        (1..width - 1).contains(&x) && (1..height - 1).contains(&y)
    }

    pub(super) fn find(&self, tile: Tile) -> Option<Place> {
        self.tiles.places_with(|value| value == tile as u8).next()
    }

    pub(super) fn monster_at(&self, place: Place) -> Option<usize> {
        self.monsters.iter().position(|monster| monster.place == place)
    }

    pub(super) fn thing_at(&self, place: Place) -> Option<usize> {
        self.things.iter().position(|thing| thing.0 == place)
    }

    pub(super) fn weapon_at(&self, place: Place) -> Option<usize> {
        match self.things[self.thing_at(place)?].1 {
            Thing::Weapon(weapon) => Some(weapon),
            Thing::Item(_) => None,
        }
    }

    /// The cells on which a weapon can be put down, the nearest first.
    pub(super) fn bare_cells(&self, from: Place) -> impl Iterator<Item = Place> {
        self.reachable(from)
            .filter(|&it| self.tile(it) == Tile::Open && self.thing_at(it).is_none())
    }

    /// The open cells that can be walked to, the nearest first.
    pub(super) fn reachable(&self, from: Place) -> impl Iterator<Item = Place> {
        pathfinding::prelude::bfs_reach(from, |place| {
            place.neighbours().filter(|&next| self.is_open(next))
        })
    }

    /// Returns the scent after a turn of spreading and fading. Water, walls and doors hold none.
    pub(super) fn spread_scent(&self, scent: &Grid) -> Grid {
        let mut next = Grid::new(scent.size());
        for place in scent.places_with(|strength| strength > 1) {
            let here = scent.get(place);
            let around = place.neighbours().map(|other| (other, here.saturating_sub(SPREAD_LOSS)));
            for (other, strength) in around.chain([(place, here - 1)]) {
                if self.is_clear(other) && self.tile(other) != Tile::Water {
                    next.set(other, next.get(other).max(strength));
                }
            }
        }
        next
    }

    /// What can be seen from a place, sorted. If one open cell sees another, that sees it back.
    pub(super) fn field_of_view(&self, from: Place) -> Vec<Place> {
        const RADIUS: isize = 9;
        let origin = (isize::from(from.0), isize::from(from.1));
        let mut visible = Vec::new();
        let offset = |(x, y): (isize, isize)| ((x - origin.0).abs(), (y - origin.1).abs());
        let place = |(x, y): (isize, isize)| Place(x as i16, y as i16);
        let is_solid = |place| matches!(self.tile(place), Tile::Rock | Tile::ClosedDoor);
        // Cells outside a square count as walls to end the scan. They hide nothing in the circle.
        let mut blocks = |at| offset(at).0.max(offset(at).1) > RADIUS || is_solid(place(at));
        let mut mark = |at| {
            let (across, down) = offset(at);
            if across * across + down * down <= RADIUS * RADIUS
                && self.tiles.index(place(at)).is_some()
            {
                visible.push(place(at));
            }
        };
        symmetric_shadowcasting::compute_fov(origin, &mut blocks, &mut mark);
        visible.sort_unstable();
        visible.dedup();
        visible
    }
}

impl Tables {
    pub fn name_of(&self, thing: Thing) -> &str {
        match thing {
            Thing::Item(item) => &self.items[item].name,
            Thing::Weapon(weapon) => &self.weapons[weapon].name,
        }
    }
}
