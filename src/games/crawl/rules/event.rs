//! What a turn brought about.

use std::fmt;

use super::moves::Boon;
use super::state::Points;
use crate::engine::{GameEvent, Mood};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Spotted(String),
    Noticed(String),
    Clashed { monster: String, dealt: Points, taken: Points },
    Struck { monster: String, dealt: Points },
    Hurt { monster: String, taken: Points },
    Slew { monster: String, experience: i32 },
    Drained(Points),
    Gained { source: String, boon: Boon, amount: i32 },
    Faded(Boon),
    StandsOn { name: String, text: String },
    Took(String),
    Wielded(String),
    Dropped(String),
    Washed,
    Reached(usize),
    Died(String),
    Woke,
    Escaped,
    DragonSlain,
}

impl Event {
    /// Whether the hero should stop walking and look.
    pub fn is_alarming(&self) -> bool {
        matches!(self, Self::Spotted(_) | Self::Clashed { .. } | Self::Hurt { .. } | Self::Woke)
    }

    /// The reason to give if this event stops automatic travel.
    pub fn interrupts(&self) -> Option<String> {
        match self {
            Self::Spotted(name) | Self::Noticed(name) => Some(format!("you see the {name}")),
            Self::Gained { source, .. } => Some(format!("you found the {source}")),
            Self::StandsOn { name, .. } => Some(format!("here lies the {name}")),
            Self::Faded(boon) => Some(format!("your {boon} has faded")),
            _ => self.is_alarming().then(|| "you are attacked".to_owned()),
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spotted(name) | Self::Noticed(name) => write!(f, "You see the {name}."),
            Self::Clashed { monster, dealt, taken } => {
                write!(f, "You clash with the {monster}: it loses {dealt}, and you {taken}.")
            }
            Self::Struck { monster, dealt } => write!(f, "You hit the {monster} for {dealt}."),
            Self::Hurt { monster, taken } => write!(f, "The {monster} hits you for {taken}."),
            Self::Slew { monster, experience: 0 } => write!(f, "The {monster} dies."),
            Self::Slew { monster, experience } => {
                write!(f, "The {monster} dies: +{experience} experience.")
            }
            Self::Drained(health) => write!(f, "You drain {health}."),
            Self::Gained { source, boon, amount } => {
                write!(f, "The {source}: {}.", boon.text(*amount))
            }
            Self::Faded(boon) => write!(f, "Your {boon} fades."),
            Self::StandsOn { name, text } => write!(f, "Here lies the {name}: {text}."),
            Self::Took(name) => write!(f, "You take the {name}."),
            Self::Wielded(name) => write!(f, "You wield the {name}."),
            Self::Dropped(name) => write!(f, "You drop the {name}."),
            Self::Washed => write!(f, "The water takes your scent away."),
            Self::Reached(depth) => write!(f, "You reach depth {depth}."),
            Self::Died(monster) => write!(f, "The {monster} has killed you."),
            Self::Woke => write!(
                f,
                "You wake in a cold corner. The monsters have healed, and leave you be for now."
            ),
            Self::Escaped => write!(
                f,
                "The stairs end at a river, and the river ends in daylight. Your sister is waiting."
            ),
            Self::DragonSlain => write!(f, "The dragon's fire goes out. The Keep is yours."),
        }
    }
}

impl GameEvent for Event {
    fn mood(&self) -> Mood {
        match self {
            Self::Clashed { .. } | Self::Hurt { .. } | Self::Died(_) | Self::Faded(_) => Mood::Bad,
            Self::Slew { .. }
            | Self::Drained(_)
            | Self::Gained { .. }
            | Self::Washed
            | Self::Escaped
            | Self::DragonSlain => Mood::Good,
            _ => Mood::Neutral,
        }
    }

    fn reveals(&self) -> bool {
        true
    }
}
