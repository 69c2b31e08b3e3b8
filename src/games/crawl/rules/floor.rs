//! One level of the dungeon, and what is on it.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::VariantArray;

use super::kinds::{Attack, Species};
use super::tables::Tables;
use crate::engine::{Direction, Place};

/// The top left cell inside the outer wall. The Keep's hero wakes here after a death.
pub const CORNER: Place = Place(1, 1);
/// The scent under the hero's feet. It loses 1 a turn, and more with each cell that it spreads.
pub const FRESH_SCENT: u8 = 40;
const SPREAD_LOSS: u8 = 7;
/// In `Floor::seen`, this marks a cell that the hero has seen. An unseen cell holds 0.
pub const SEEN: u8 = 1;
/// In `Floor::seen`, this marks a cell whose weapon the hero has stood over or dropped.
pub const EXAMINED: u8 = 2;
/// Long enough for a hero who dodged to step back in and strike once.
pub const TURNS_REELING: u8 = 2;
pub const TURNS_RECOVERING: u8 = 2;
const CHASE_RANGE: u16 = 4;
const MOST_CELLS: usize = 10_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Tile {
    Rock,
    Open,
    Door,
    Water,
    Up,
    Down,
    ClosedDoor,
    /// The front of a vault. The hero can see through it, but only a ghost can pass.
    Bars,
    /// The floor of a vault, which only a ghost can enter.
    Vault,
    /// The way into a lair, which no monster crosses. It turns to bars while the boss is awake.
    Gate,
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
    #[serde(default)]
    pub(super) lair: Option<Lair>,
}

/// A boss's room, which lies east of its gate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lair {
    pub gate: Place,
    /// Where the boss sleeps.
    pub bed: Place,
}

impl Lair {
    /// The rows on each side of the gate's.
    pub const REACH: i16 = 4;

    pub fn contains(self, Place(x, y): Place) -> bool {
        x > self.gate.0 && y.abs_diff(self.gate.1) <= Self::REACH.unsigned_abs()
    }
}

impl Tile {
    /// Whether a hero who is not a ghost can walk there, opening a door if need be.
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
    /// The turns since it last roared.
    #[serde(default)]
    pub(super) quiet_turns: u8,
    /// Whether a miss of its has already given the hero a breather.
    #[serde(default)]
    pub(super) has_missed: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stance {
    #[default]
    Ready,
    Asleep,
    /// It has marked cells, which it strikes on its next turn.
    Aiming(Attack, Place),
    /// It has missed. For this many turns it does nothing, and takes double damage.
    Reeling(u8),
    /// It fights, but marks nothing for this many turns.
    Recovering(u8),
}

impl Monster {
    pub(super) fn new(kind: usize, place: Place, stance: Stance, tables: &Tables) -> Self {
        let health = tables.monsters[kind].health;
        Self {
            kind,
            place,
            health,
            seen: None,
            stance,
            alert: 0,
            seen_asleep: None,
            quiet_turns: 0,
            has_missed: false,
        }
    }

    /// Its stance a turn later, if it neither aims nor strikes.
    pub(super) fn next_stance(&self) -> Stance {
        match self.stance {
            Stance::Reeling(..=1) => Stance::Recovering(TURNS_RECOVERING),
            Stance::Reeling(turns) => Stance::Reeling(turns - 1),
            Stance::Recovering(..=1) => Stance::Ready,
            Stance::Recovering(turns) => Stance::Recovering(turns - 1),
            lasting @ (Stance::Ready | Stance::Asleep | Stance::Aiming(..)) => lasting,
        }
    }

    /// Counts a turn toward its next roar, and returns whether that comes now.
    pub(super) fn count_to_roar(&mut self, species: &Species) -> bool {
        self.quiet_turns = self.quiet_turns.saturating_add(1);
        let roars = self.quiet_turns >= species.roar_interval(self.health);
        if roars {
            self.quiet_turns = 0;
        }
        roars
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
            lair: None,
        }
    }

    pub(super) fn tile(&self, place: Place) -> Tile {
        Tile::VARIANTS.get(usize::from(self.tiles.get(place))).copied().unwrap_or(Tile::Rock)
    }

    pub(super) fn dig(&mut self, place: Place, tile: Tile) {
        self.tiles.set(place, tile as u8);
    }

    pub(super) fn dig_all(&mut self, places: impl IntoIterator<Item = Place>, tile: Tile) {
        for place in places {
            self.dig(place, tile);
        }
    }

    pub(super) fn is_open(&self, place: Place) -> bool {
        self.tile(place).is_open()
    }

    /// Whether a monster could stand there.
    pub(super) fn is_free(&self, place: Place) -> bool {
        self.is_clear(place) && self.tile(place) != Tile::Gate && self.monster_at(place).is_none()
    }

    pub(super) fn is_in_lair(&self, place: Place) -> bool {
        self.lair.is_some_and(|lair| lair.contains(place))
    }

    /// Whether a blow or a missile passes.
    pub(super) fn is_clear(&self, place: Place) -> bool {
        self.is_open(place) && self.tile(place) != Tile::ClosedDoor
    }

    /// Whether at most two sides are open.
    pub(super) fn is_narrow(&self, place: Place) -> bool {
        place.neighbours().filter(|&next| self.is_open(next)).count() <= 2
    }

    /// A slope for monsters to climb: `most` at `to`, and 1 less for each step away, down to 0.
    pub(super) fn nearness(&self, to: Place, most: u8) -> Grid {
        let mut nearness = Grid::new(self.tiles.size());
        nearness.set(to, most);
        let mut edge = vec![to];
        for value in (1..most).rev() {
            let mut next_edge = Vec::new();
            for place in edge.into_iter().flat_map(Place::neighbours) {
                if self.is_open(place) && nearness.get(place) == 0 {
                    nearness.set(place, value);
                    next_edge.push(place);
                }
            }
            edge = next_edge;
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

    /// What can be seen from a place, sorted. Sight is symmetric between open cells.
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

pub fn is_within_chase(a: Place, b: Place) -> bool {
    a.span(b) <= CHASE_RANGE
}

/// The cells beyond a place in a straight line.
pub fn ray(from: Place, way: Direction) -> impl Iterator<Item = Place> {
    std::iter::successors(Some(from.step(way)), move |place| Some(place.step(way)))
}

/// A small number for each cell of a floor.
#[derive(Debug, Clone, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Grid {
    width: i16,
    cells: Vec<u8>,
}

impl Grid {
    pub fn new((width, height): (i16, i16)) -> Self {
        Self { width, cells: vec![0; width as usize * height as usize] }
    }

    pub fn size(&self) -> (i16, i16) {
        (self.width, (self.cells.len() / self.width as usize) as i16)
    }

    pub fn index(&self, Place(x, y): Place) -> Option<usize> {
        if !(0..self.width).contains(&x) || y < 0 {
            return None;
        }
        let at = y as usize * self.width as usize + x as usize;
        (at < self.cells.len()).then_some(at)
    }

    /// Returns 0 for a place outside the grid.
    pub fn get(&self, place: Place) -> u8 {
        self.index(place).map_or(0, |at| self.cells[at])
    }

    pub fn set(&mut self, place: Place, value: u8) {
        if let Some(at) = self.index(place) {
            self.cells[at] = value;
        }
    }

    /// The places whose numbers pass a test, row by row.
    pub fn places_with(&self, is_wanted: impl Fn(u8) -> bool) -> impl Iterator<Item = Place> {
        let width = self.width as usize;
        let found = self.cells.iter().positions(move |&value| is_wanted(value));
        found.map(move |at| Place((at % width) as i16, (at / width) as i16))
    }

    /// Every place in the grid, row by row.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let (width, height) = self.size();
        (0..height).flat_map(move |y| (0..width).map(move |x| Place(x, y)))
    }
}

/// The width, and then each run of equal cells as `value*length`, which keeps checkpoints small.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.width)?;
        for run in self.cells.chunk_by(|a, b| a == b) {
            write!(f, " {}*{}", run[0], run.len())?;
        }
        Ok(())
    }
}

impl FromStr for Grid {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let mut words = text.split(' ');
            let width = words.next()?.parse::<i16>().ok().filter(|&width| width > 0)?;
            let mut cells = Vec::new();
            for run in words {
                let (value, length) = run.split_once('*')?;
                let length =
                    length.parse().ok().filter(|&length| length <= MOST_CELLS - cells.len())?;
                cells.extend(std::iter::repeat_n(value.parse::<u8>().ok()?, length));
            }
            cells.len().is_multiple_of(width as usize).then_some(Self { width, cells })
        };
        read().ok_or("it is not a grid")
    }
}
