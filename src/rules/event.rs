//! What a move did, and what a move would do.

use std::fmt;

use super::card::Card;
use super::merchant::Bargain;
use crate::engine::joined;

/// Something that happened. It prints as a sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A monster was fought.
    #[non_exhaustive]
    Fought {
        /// The monster.
        monster: Card,
        /// The value of the weapon, if it struck.
        weapon: Option<u8>,
        /// The life lost.
        damage: u8,
        /// Whether the player died.
        fatal: bool,
    },
    /// A potion was drunk.
    #[non_exhaustive]
    Drank {
        /// The potion.
        potion: Card,
        /// The life really gained.
        healed: u8,
        /// Whether it did nothing because it was the room's second potion.
        second: bool,
    },
    /// A weapon was taken up.
    #[non_exhaustive]
    Equipped {
        /// The new weapon.
        weapon: Card,
        /// The value of the one discarded.
        replaced: Option<u8>,
    },
    /// A merchant was faced.
    #[non_exhaustive]
    Traded {
        /// What was rolled.
        bargain: Bargain,
        /// What came of it, as a sentence.
        result: String,
    },
    /// The room went under the deck.
    Skipped,
    /// A new room was dealt.
    #[non_exhaustive]
    Entered {
        /// Its number, from 1.
        room: u32,
        /// The cards that came from the deck.
        dealt: Vec<Card>,
        /// Whether any of them had not been seen before.
        unseen: bool,
    },
    /// An endless dungeon was reshuffled, and the lap of this number began.
    LapBegan(u32),
    /// The last card was faced alive.
    Won,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fought { monster, weapon, damage, fatal } => {
                let name = monster.name();
                let verb = if *fatal { "fought" } else { "slew" };
                let how =
                    weapon.map_or("barehanded".to_owned(), |value| format!("with your {value}♦"));
                write!(f, "You {verb} the {name} {monster:#} {how}")?;
                match (damage, fatal) {
                    (0, _) => write!(f, ", unharmed."),
                    (_, false) => write!(f, " and lost {damage} life."),
                    (_, true) => write!(f, ", lost {damage} life and died."),
                }
            }
            Self::Drank { potion, healed, second } => {
                write!(f, "You drank the {} {potion:#}", potion.name())?;
                match (healed, second) {
                    (_, true) => write!(f, " in vain: only one potion heals in a room."),
                    (0, false) => write!(f, " in vain: your life was full."),
                    (_, false) => write!(f, " and gained {healed} life."),
                }
            }
            Self::Equipped { weapon, replaced } => {
                write!(f, "You took up the {} {weapon:#}", weapon.name())?;
                if let Some(old) = replaced {
                    write!(f, " and dropped your {old}♦")?;
                }
                write!(f, ".")
            }
            Self::Traded { bargain, result } => {
                let kind = if bargain.is_boon() { "boon" } else { "bane" };
                write!(f, "{}, a {kind}: {} {result}", bargain.name(), bargain.flavour())
            }
            Self::Skipped => write!(f, "You slipped past the room. Its cards went under the deck."),
            Self::Entered { room, dealt, .. } => {
                let cards = joined(dealt.iter().map(|card| format!("{card:#}")), " ");
                write!(f, "Room {room}: {cards} dealt.")
            }
            Self::LapBegan(lap) => write!(f, "The dungeon stirs again. Lap {lap} begins."),
            Self::Won => write!(f, "You have cleared the dungeon."),
        }
    }
}

/// What a move would do, as far as the player may know.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preview {
    /// Nothing about it is hidden.
    #[non_exhaustive]
    Certain {
        /// The first event of the move.
        event: Event,
        /// Life afterwards.
        life: i32,
    },
    /// A merchant will help or hurt, but never kill.
    #[non_exhaustive]
    Gamble {
        /// The chance of a boon, in percent.
        boon_percent: u8,
    },
}

impl Preview {
    /// Whether the move would end the game in death.
    pub fn is_deadly(&self) -> bool {
        matches!(self, Self::Certain { life: ..=0, .. })
    }
}
