//! Seeded chance. A seed must mean the same deal for ever, so only raw numbers come from `rand`:
//! its ranges and shuffles have changed between versions.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// The number that decides a deal. Stored as a string, since JSON readers round large integers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct Seed(pub u64);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("a seed is a whole number from 0 to {}", u64::MAX)]
pub struct ParseSeedError;

impl FromStr for Seed {
    type Err = ParseSeedError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().map(Self).map_err(|_| ParseSeedError)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// One of a seed's many independent streams. A game that names a stream for each roll stores
    /// no generator, and no order of moves can change what the roll will be.
    pub fn stream(seed: Seed, name: &[u64]) -> Self {
        let mut rng = Self::new(seed);
        for part in name {
            rng = Self::new(Seed(rng.number() ^ part));
        }
        rng
    }

    pub fn number(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, or 0 if there is none. The bias is under `bound` in 2^64.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.number()) * bound as u128) >> 64) as usize
    }

    /// A seed short enough to read aloud.
    pub fn seed(&mut self) -> Seed {
        Seed(self.below(1_000_000_000) as u64)
    }

    pub fn between(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below(range.end().abs_diff(*range.start()) as usize + 1) as i32
    }

    /// Whether an event with this chance, in percent, happens.
    pub fn percent(&mut self, chance: i32) -> bool {
        self.between(0..=99) < chance
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Picks an item with a chance in proportion to its weight.
    pub fn weighted<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> u32) -> Option<&'a T> {
        let total: usize = items.iter().map(|item| weight(item) as usize).sum();
        let roll = self.below(total);
        let mut reached = 0;
        for item in items {
            reached += weight(item) as usize;
            if roll < reached {
                return Some(item);
            }
        }
        None
    }
}
