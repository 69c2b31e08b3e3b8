//! The readings of the rules.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::engine::{UnknownWord, Word};

/// One of the three common readings of the rules.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, IntoStaticStr, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum RuleSet {
    /// Every potion heals, and a weapon strikes up to and including its rating.
    #[default]
    Classic,
    /// Only the first potion of a room heals, and a last potion at full life adds to the score.
    Official,
    /// As `Official`, but a weapon strikes only below its rating.
    Strict,
}

impl std::str::FromStr for RuleSet {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        Self::read(text)
    }
}

impl RuleSet {
    /// Every rule set, in the order in which they are offered.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// The word that stands for this rule set in files and on the command line.
    pub fn word(self) -> &'static str {
        self.into()
    }

    pub(crate) fn one_potion_a_room(self) -> bool {
        self != Self::Classic
    }

    pub(crate) fn last_potion_scores(self) -> bool {
        self != Self::Classic
    }

    /// The strongest monster that a weapon of this rating can strike.
    pub(crate) fn reach(self, rating: u8) -> u8 {
        rating.saturating_sub(u8::from(self == Self::Strict))
    }
}
