//! How the player does at each theme of puzzle, and which is their weakest.

use strum::VariantArray;

use super::puzzles::Theme;
use super::rating::Standing;

/// A theme is judged by so many of its latest tries, so that a weakness can be outgrown.
const RECENT: usize = 20;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub solved: usize,
    pub tried: usize,
}

impl Tally {
    /// Of the theme's latest rated puzzles.
    pub fn rated(standing: &Standing, theme: Theme) -> Self {
        let tries = standing.tries.iter().rev().filter(|it| it.puzzle.theme == theme);
        Self::of(tries.take(RECENT).map(|it| it.is_solved))
    }

    /// Of all the practice at the theme.
    pub fn practised(standing: &Standing, theme: Theme) -> Self {
        let tries = standing.by_theme.iter().filter(|it| it.puzzle.theme == theme);
        Self::of(tries.map(|it| it.is_solved))
    }

    fn of(results: impl Iterator<Item = bool>) -> Self {
        results.fold(Self::default(), |sum, is_solved| Self {
            solved: sum.solved + usize::from(is_solved),
            tried: sum.tried + 1,
        })
    }

    /// The share solved, in thousandths. One success and one miss are added, so that a single
    /// miss does not outweigh a long record.
    fn strength(self) -> usize {
        1000 * (self.solved + 1) / (self.tried + 2)
    }
}

/// There is none until a rated puzzle has been missed. Practice is left out, since a puzzle is
/// easier once its theme is known.
pub fn weakest(standing: &Standing) -> Option<Theme> {
    let tallies = Theme::VARIANTS.iter().map(|&theme| (theme, Tally::rated(standing, theme)));
    let missed = tallies.filter(|(_, tally)| tally.solved < tally.tried);
    missed.min_by_key(|(_, tally)| tally.strength()).map(|(theme, _)| theme)
}
