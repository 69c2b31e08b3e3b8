//! A chance of winning.

use std::fmt;

/// A chance in hundredths of a percent, so that it compares exactly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(u16);

impl Chance {
    pub const NONE: Self = Self(0);
    pub const SURE: Self = Self(10_000);

    pub fn from_fraction(fraction: f32) -> Self {
        Self((fraction.clamp(0.0, 1.0) * 10_000.0).round() as u16)
    }

    pub fn fraction(self) -> f64 {
        f64::from(self.0) / 10_000.0
    }

    /// This chance minus the other, in hundredths of a percentage point.
    pub fn less(self, other: Self) -> i32 {
        i32::from(self.0) - i32::from(other.0)
    }

    /// The nearest whole percent, but 0 or 100 only for a certainty.
    pub fn percent(self) -> u16 {
        match self {
            Self::NONE => 0,
            Self::SURE => 100,
            Self(hundredths) => ((hundredths + 50) / 100).clamp(1, 99),
        }
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.percent())
    }
}
