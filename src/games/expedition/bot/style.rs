//! The habits that set one computer player apart from another.

use strum::{Display, IntoStaticStr, VariantArray};

use crate::games::expedition::rules::Expedition;

#[derive(Debug, Clone, Copy, Default)]
pub struct Style {
    pub greed: Greed,
    pub build: Build,
    /// Takes no card that drags or pushes.
    pub shuns_shifts: bool,
    /// Retreats when hurt, and leaves loot lying until it heads for home or for the boss.
    pub cautious: bool,
}

/// How much loot a player carries.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Greed {
    Little,
    #[default]
    Some,
    All,
}

impl Greed {
    /// How many more loot cards the player would take.
    pub(super) fn loot_wanted(self, game: &Expedition) -> u32 {
        let most: u32 = match self {
            Self::Little => 2,
            Self::Some => 8,
            Self::All => u32::MAX,
        };
        most.saturating_sub(game.loot_cards())
    }
}

/// The kind of card that a player prefers in town.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Build {
    #[default]
    Mixed,
    Block,
    Venom,
    Might,
}
