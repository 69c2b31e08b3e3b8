//! What is chosen before the first card is dealt.

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, IntoStaticStr, VariantArray};

use super::deck::Deck;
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

/// A rule set, its variants, and perhaps a deck in a chosen order.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub(crate) rules: RuleSet,
    #[serde(default)]
    pub(crate) endless: bool,
    #[serde(default)]
    pub(crate) merchants: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) deck: Option<Deck>,
}

impl Setup {
    /// The whole dungeon, shuffled by the seed, with no variants.
    pub fn new(rules: RuleSet) -> Self {
        Self { rules, ..Self::default() }
    }

    /// Reshuffles a cleared dungeon and plays on, until death.
    #[must_use]
    pub fn with_endless(self, endless: bool) -> Self {
        Self { endless, ..self }
    }

    /// Shuffles the two jokers in. A chosen deck has only the jokers that it names.
    #[must_use]
    pub fn with_merchants(self, merchants: bool) -> Self {
        Self { merchants, ..self }
    }

    /// Deals these cards in this order. The seed still decides merchants and later laps.
    #[must_use]
    pub fn with_deck(self, deck: Deck) -> Self {
        Self { deck: Some(deck), ..self }
    }

    pub(crate) fn has_merchants(&self) -> bool {
        self.deck.as_ref().map_or(self.merchants, Deck::has_jokers)
    }

    /// Whether the solver can play it.
    pub(crate) fn is_solvable(&self) -> bool {
        !self.endless && !self.has_merchants()
    }

    /// Whether the solver can play the games of a high-score table.
    pub(crate) fn is_solvable_mode(mode: &str) -> bool {
        Self::every_mode().any(|setup| setup.is_solvable() && setup.mode() == mode)
    }

    /// A setup for each high-score table.
    pub(crate) fn every_mode() -> impl Iterator<Item = Self> {
        let plain = RuleSet::ALL.iter().map(|&rules| Self::new(rules));
        plain
            .flat_map(|setup| [setup.clone(), setup.with_endless(true)])
            .flat_map(|setup| [setup.clone(), setup.with_merchants(true)])
    }

    /// Names the high-score table of this combination, as in `strict+endless`.
    pub(crate) fn mode(&self) -> String {
        let endless = if self.endless { "+endless" } else { "" };
        let merchants = if self.has_merchants() { "+merchants" } else { "" };
        format!("{}{endless}{merchants}", self.rules)
    }
}
