//! A small number for each cell of a floor.

use std::fmt::{self, Write};
use std::str::FromStr;

use itertools::Itertools;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::engine::Place;

const MOST_CELLS: usize = 10_000;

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
        ((0..self.width).contains(&x) && y >= 0)
            .then(|| y as usize * self.width as usize + x as usize)
            .filter(|&at| at < self.cells.len())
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
        let mut text = self.width.to_string();
        self.cells
            .chunk_by(|a, b| a == b)
            .try_for_each(|run| write!(text, " {}*{}", run[0], run.len()))?;
        f.write_str(&text)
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
