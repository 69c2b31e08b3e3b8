//! The ideas that puzzles turn on.

use strum::{Display, EnumString, VariantArray};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray)]
pub enum Theme {
    #[strum(serialize = "skip")]
    Skip,
    #[strum(serialize = "bare hands")]
    BareHands,
    #[strum(serialize = "potion timing")]
    PotionTiming,
    #[strum(serialize = "order of blows")]
    OrderOfBlows,
    #[strum(serialize = "card carried")]
    CardCarried,
}

impl Theme {
    /// What it says of the first room.
    pub fn idea(self) -> &'static str {
        match self {
            Self::Skip => "The first room has to be skipped.",
            Self::BareHands => "A monster that the weapon could strike has to be fought bare.",
            Self::PotionTiming => "A potion has to wait for the right moment.",
            Self::OrderOfBlows => "The first room loses in another order.",
            Self::CardCarried => "Only one card is right to carry out of the first room.",
        }
    }
}
