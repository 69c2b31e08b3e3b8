//! Places and directions on a square grid. North is up, and `y` grows southward.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::text::Word;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The two directions at right angles to it.
    pub fn sides(self) -> [Self; 2] {
        [1, 3].map(|turns| Self::ALL[(self as usize + turns) % 4])
    }

    /// Reads a name such as `north`, or its first letter.
    pub fn from_name(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|way| {
            [way.word(), &way.word()[..1]].iter().any(|word| word.eq_ignore_ascii_case(text))
        })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub struct Place(pub i16, pub i16);

impl Place {
    pub fn step(self, way: Direction) -> Self {
        let (x, y) = [(0, -1), (1, 0), (0, 1), (-1, 0)][way as usize];
        Self(self.0.saturating_add(x), self.1.saturating_add(y))
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.iter().map(move |&way| self.step(way))
    }

    /// The number of steps to another place, if nothing is in the way.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.0.abs_diff(other.0)) + u32::from(self.1.abs_diff(other.1))
    }

    /// The distance if diagonal steps are allowed too, as for a king in chess.
    pub fn span(self, other: Self) -> u16 {
        self.0.abs_diff(other.0).max(self.1.abs_diff(other.1))
    }

    /// The direction of another place in the same row or column.
    pub fn line_to(self, other: Self) -> Option<Direction> {
        let toward = |from: i16, to: i16| from.saturating_add(to.cmp(&from) as i16);
        self.way_to(Self(toward(self.0, other.0), toward(self.1, other.1)))
    }

    pub fn way_to(self, neighbour: Self) -> Option<Direction> {
        Direction::ALL.iter().copied().find(|&way| self.step(way) == neighbour)
    }
}
