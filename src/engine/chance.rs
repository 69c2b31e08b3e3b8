//! A chance of winning, and the confidence interval of a measured win rate.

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

    /// As in `94% → 61%`. It has a decimal if whole percents would hide the change.
    pub fn change_to(self, after: Self) -> String {
        if self.percent() != after.percent() || self == after {
            return format!("{self} → {after}");
        }
        // Rounded down, so that only a certainty reads 100.
        let [before, after] = [self, after].map(|chance| f64::from(chance.0 / 10) / 10.0);
        format!("{before:.1}% → {after:.1}%")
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

/// Wilson's 95% interval for a rate.
pub fn interval(wins: usize, games: usize) -> (f64, f64) {
    const Z: f64 = 1.96;
    let wins = wins as f64;
    let games = games.max(1) as f64;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let centre = wins + Z * Z / 2.0;
    let total = games + Z * Z;
    let low = (centre - spread) / total;
    let high = (centre + spread) / total;
    (low.clamp(0.0, 1.0), high.clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::Chance;

    #[test]
    fn a_change_within_one_percent_gets_a_decimal() {
        assert_eq!(Chance(9400).change_to(Chance(6100)), "94% → 61%");
        assert_eq!(Chance(9999).change_to(Chance(9912)), "99.9% → 99.1%");
    }

    #[test]
    fn the_interval_is_wilsons() {
        let (low, high) = super::interval(90, 100);
        assert_eq!(((low * 1000.0).round(), (high * 1000.0).round()), (826.0, 945.0));
    }
}
