//! What a player can do, and the events that tell what came of it.

use std::fmt;
use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use super::tables::{Kind, Tables};
use crate::engine::{GameEvent, Mood, UnknownMove, Word, place_of};

/// Left and right are the same for both players.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Lane {
    #[default]
    Left,
    Centre,
    Right,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Placement {
    /// A place in the hand.
    pub card: usize,
    pub lane: Lane,
}

/// Places count from 0 here, and from 1 in a move's text form.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// Written as `2:left`.
    Place(Placement),
    /// Replaces every copy of a creature in the deck with one on offer, and starts the next duel.
    Swap { offer: usize, old: usize },
    /// Goes on to the next duel of a series.
    Next,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(Placement { card, lane }) => write!(f, "{}:{lane}", card + 1),
            Self::Swap { offer, old } => write!(f, "swap:{}:{}", offer + 1, old + 1),
            Self::Next => f.write_str("next"),
        }
    }
}

const ADVICE: &str = "a card's place in your hand and a lane, as in 2:left, 1:centre or 3:right; \
                      between duels, next or swap:1:4";

impl FromStr for Move {
    type Err = UnknownMove;

    fn from_str(text: &str) -> Result<Self, UnknownMove> {
        let lower = text.trim().to_lowercase().replace("center", "centre");
        let words: Vec<_> = lower.split([':', ' ']).filter(|word| !word.is_empty()).collect();

        let read = || match words[..] {
            ["next"] => Some(Self::Next),
            ["swap", offer, old] => {
                Some(Self::Swap { offer: place_of(offer)?, old: place_of(old)? })
            }
            [card, lane] => {
                Some(Self::Place(Placement { card: place_of(card)?, lane: Lane::read(lane).ok()? }))
            }
            _ => None,
        };
        read().ok_or_else(|| UnknownMove::new(text, ADVICE))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The duel is over.")]
    Over,
    #[error("There is no such card in your hand.")]
    NoCard,
    #[error("The first card goes in the left lane.")]
    Opening,
    #[error("That lane is taken. You can equip only when no lane of yours is empty.")]
    LaneIsFree,
    #[error("This duel is still to be finished.")]
    UnderWay,
    #[error("The next duel has not begun.")]
    BetweenDuels,
    #[error("The draft has no such swap.")]
    NoSwap,
}

/// Why a card goes to the discards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// An attack met an empty lane.
    Raid,
    /// It fell, and no friend had room for it.
    Fall,
    /// It was the equipment of a creature that fell.
    Dropped,
    /// A card from the hand took its place.
    Replaced,
    /// A slain pacifier took its place.
    Binding,
    /// It was a pacifier in an enemy's slot, and that enemy fell or was equipped anew.
    Released,
}

/// One thing that happens during a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Entered {
        seat: usize,
        kind: Kind,
        lane: Lane,
    },
    Equipped {
        seat: usize,
        kind: Kind,
        host: Kind,
        lane: Lane,
    },
    Bound {
        seat: usize,
        kind: Kind,
        slayer: Kind,
        lane: Lane,
    },
    Discarded {
        seat: usize,
        kind: Kind,
        lane: Lane,
        cause: Cause,
    },
    /// Pacify kept a creature from attacking.
    Stayed {
        seat: usize,
        lane: Lane,
    },
    /// Two creatures fought. The defender lost `dealt` health, and the attacker lost `taken`.
    Clashed {
        seat: usize,
        lane: Lane,
        attacker: Kind,
        defender: Kind,
        dealt: i16,
        taken: i16,
    },
    Raided {
        seat: usize,
        lane: Lane,
        attacker: Kind,
        lost: Kind,
    },
    Fell {
        seat: usize,
        kind: Kind,
        lane: Lane,
    },
    /// The placement, or the turn of a lane, is over.
    Settled(Option<Lane>),
    Drew {
        seat: usize,
    },
}

impl Step {
    /// If it discards a card: whose, in which lane, and why.
    pub fn discard(self) -> Option<(usize, Lane, Cause)> {
        match self {
            Self::Discarded { seat, lane, cause, .. } => Some((seat, lane, cause)),
            Self::Raided { seat, lane, .. } => Some((1 - seat, lane, Cause::Raid)),
            _ => None,
        }
    }
}

/// A step of a turn, or news of the series, as a sentence for the log.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Event {
    /// `None` for an event of the series, such as the start of the next duel.
    pub step: Option<Step>,
    text: String,
}

impl Event {
    pub fn of_series(text: String) -> Self {
        Self { step: None, text }
    }

    /// `owners` are the seats' possessives, such as "Your". A step that changes nothing has no event.
    pub fn new(step: Step, tables: &Tables, owners: [&str; 2]) -> Option<Self> {
        let name = |kind| &tables.species(kind).name;
        let text = match step {
            Step::Entered { seat, kind, lane } => {
                format!("{} {} enters the {lane} lane.", owners[seat], name(kind))
            }
            Step::Equipped { seat, kind, host, .. } => format!(
                "{} {} gains {} from {}.",
                owners[seat],
                name(host),
                tables.species(kind).gift(),
                name(kind)
            ),
            Step::Bound { seat, kind, slayer, .. } => format!(
                "{} {} takes the slot of {}, and pacifies it.",
                owners[seat],
                name(kind),
                name(slayer)
            ),
            Step::Discarded { seat, kind, cause, .. } => {
                let why = match cause {
                    Cause::Raid => "in a raid",
                    Cause::Fall => "for want of a free slot",
                    Cause::Dropped => "as its host fell",
                    Cause::Replaced => "to make room",
                    Cause::Binding => "to make room for Pacify",
                    Cause::Released => "from the foe that it pacified",
                };
                format!("{} {} is discarded {why}.", owners[seat], name(kind))
            }
            Step::Clashed { seat, lane, attacker, defender, dealt, taken } => format!(
                "{} {} ({lane}) hits {} for {dealt}, and takes {taken}.",
                owners[seat],
                name(attacker),
                name(defender)
            ),
            Step::Raided { seat, lane, attacker, lost } => format!(
                "{} {} ({lane}) raids an empty lane. {} deck loses {}.",
                owners[seat],
                name(attacker),
                owners[1 - seat],
                name(lost)
            ),
            Step::Fell { seat, kind, .. } => format!("{} {} falls.", owners[seat], name(kind)),
            Step::Drew { seat } => format!("{} turn.", owners[seat]),
            Step::Stayed { .. } | Step::Settled(_) => return None,
        };
        Some(Self { step: Some(step), text })
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl GameEvent for Event {
    fn mood(&self) -> Mood {
        let Some(step) = self.step else { return Mood::Neutral };
        match step {
            Step::Discarded { seat: 0, .. }
            | Step::Fell { seat: 0, .. }
            | Step::Raided { seat: 1, .. } => Mood::Bad,
            Step::Discarded { .. } | Step::Fell { .. } | Step::Raided { .. } => Mood::Good,
            Step::Drew { .. } => Mood::Routine,
            _ => Mood::Neutral,
        }
    }

    fn reveals(&self) -> bool {
        self.step.is_none_or(|step| {
            matches!(step, Step::Drew { .. } | Step::Raided { .. } | Step::Entered { seat: 1, .. })
        })
    }
}
