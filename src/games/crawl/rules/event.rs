//! What a turn brought about.

use std::fmt;

use super::kinds::{Attack, Boon};
use super::state::Points;
use crate::engine::{GameEvent, Mood};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Spotted { monster: String, count: usize, is_another: bool },
    Noticed(String),
    Clashed { monster: String, dealt: Points, taken: Points },
    Struck { monster: String, dealt: Points },
    Hurt { monster: String, taken: Points },
    Slew { monster: String, experience: i32 },
    Drained(Points),
    Aimed { monster: String, attack: Attack },
    Caught { monster: String, attack: Attack, taken: Points },
    Missed(String),
    Crossfire { monster: String, attack: Attack, victim: String, dealt: Points },
    Shoved(String),
    Roared { monster: String, taken: Points },
    Raged(String),
    Sealed,
    Stirred(String),
    Gained { source: String, text: String },
    Pocketed(String),
    NoPocket(String),
    Threw(String),
    Closed,
    Rumour(String),
    LeftBehind(String),
    Faded(Boon),
    StandsOn { name: String, text: String },
    Took(String),
    Wielded(String),
    Dropped(String),
    Washed,
    Reached(usize),
    Died(String),
    Woke,
    Delayed(i32),
    Dawn,
    Overslept,
    Escaped,
    DragonSlain,
}

impl Event {
    /// Whether the player needs to react, so that a held key should stop repeating.
    pub fn is_alarming(&self) -> bool {
        self.is_a_blow()
            || matches!(
                self,
                Self::Spotted { .. } | Self::Aimed { .. } | Self::Stirred(_) | Self::Raged(_)
            )
    }

    /// Whether a monster has struck the hero.
    pub fn is_a_blow(&self) -> bool {
        matches!(
            self,
            Self::Clashed { .. } | Self::Hurt { .. } | Self::Caught { .. } | Self::Roared { .. }
        )
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spotted { monster, count, is_another } => {
                let article = if *is_another { "another" } else { "the" };
                match count {
                    ..=1 => write!(f, "You see {article} {monster}."),
                    _ => write!(f, "You see {article} {monster}, and {} more like it.", count - 1),
                }
            }
            Self::Noticed(name) => write!(f, "You see the {name}."),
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
            Self::Aimed { monster, attack } => write!(f, "The {monster} {}!", attack.warning()),
            Self::Caught { monster, attack, taken } => {
                write!(f, "The {monster}'s {attack} catches you for {taken}.")
            }
            Self::Missed(monster) => write!(f, "The {monster} misses, and reels."),
            Self::Crossfire { monster, attack, victim, dealt } => {
                write!(f, "The {monster}'s {attack} hits the {victim} for {dealt}.")
            }
            Self::Shoved(monster) => write!(f, "You shove the {monster}."),
            Self::Roared { monster, taken } => {
                write!(f, "The {monster} roars, and you lose {taken}.")
            }
            Self::Raged(monster) => write!(f, "The {monster} flies into a rage!"),
            Self::Sealed => write!(f, "The gate falls shut behind you."),
            Self::Delayed(turns) => write!(f, "Dawn is {turns} turns nearer."),
            Self::Dawn => write!(f, "Dawn breaks, and the dragon flies for the town."),
            Self::Overslept => {
                write!(f, "Dawn breaks before you can wake, and the dragon flies for the town.")
            }
            Self::Stirred(monster) => write!(f, "The {monster} wakes."),
            Self::Gained { source, text } => write!(f, "The {source}: {text}."),
            Self::Pocketed(name) => write!(f, "You pocket the {name}."),
            Self::NoPocket(name) => write!(f, "You have no pocket free for the {name}."),
            Self::Threw(name) => write!(f, "You throw the {name}."),
            Self::Closed => write!(f, "You close the door."),
            Self::Rumour(text) => f.write_str(text),
            Self::LeftBehind(name) => write!(f, "Your {name} lies where you fell."),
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
            _ if self.is_a_blow() => Mood::Bad,
            Self::Aimed { .. }
            | Self::Stirred(_)
            | Self::Died(_)
            | Self::LeftBehind(_)
            | Self::Woke
            | Self::Raged(_)
            | Self::Sealed
            | Self::Delayed(_)
            | Self::Dawn
            | Self::Overslept
            | Self::Faded(_) => Mood::Bad,
            Self::Slew { .. }
            | Self::Drained(_)
            | Self::Gained { .. }
            | Self::Missed(_)
            | Self::Crossfire { .. }
            | Self::Pocketed(_)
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
