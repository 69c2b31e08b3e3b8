//! A beat of the duel, in words.

use std::fmt;

use super::field::Beat;
use super::tables::Tables;
use crate::engine::rules::{GameEvent, Mood};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Event {
    beat: Beat,
    words: String,
}

impl Event {
    /// `owners` are the seats' possessives, such as "Your". A pause between beats is no event.
    pub fn new(beat: Beat, tables: &Tables, owners: [&str; 2]) -> Option<Self> {
        let name = |kind| &tables.species(kind).name;
        let words = match beat {
            Beat::Entered { seat, kind, lane } => {
                format!("{} {} enters the {lane} lane.", owners[seat], name(kind))
            }
            Beat::Equipped { seat, kind, host } => format!(
                "{} {} gains {} from {}.",
                owners[seat],
                name(host),
                tables.species(kind).ability,
                name(kind)
            ),
            Beat::Discarded { seat, kind } => {
                format!("{} {} is discarded.", owners[seat], name(kind))
            }
            Beat::Clashed { seat, lane, attacker, defender, dealt, taken } => format!(
                "{} {} ({lane}) hits {} for {dealt}, and takes {taken}.",
                owners[seat],
                name(attacker),
                name(defender)
            ),
            Beat::Raided { seat, lane, attacker, lost } => format!(
                "{} {} ({lane}) meets no one. {} deck loses {}.",
                owners[seat],
                name(attacker),
                owners[1 - seat],
                name(lost)
            ),
            Beat::Fell { seat, kind } => format!("{} {} falls.", owners[seat], name(kind)),
            Beat::Drew { seat } => format!("{} turn.", owners[seat]),
            Beat::Settled(_) => return None,
        };
        Some(Self { beat, words })
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}

impl GameEvent for Event {
    fn mood(&self) -> Mood {
        match self.beat {
            Beat::Discarded { seat: 0, .. }
            | Beat::Fell { seat: 0, .. }
            | Beat::Raided { seat: 1, .. } => Mood::Bad,
            Beat::Discarded { .. } | Beat::Fell { .. } | Beat::Raided { .. } => Mood::Good,
            Beat::Drew { .. } => Mood::Routine,
            _ => Mood::Neutral,
        }
    }

    fn reveals(&self) -> bool {
        matches!(self.beat, Beat::Drew { .. } | Beat::Raided { .. } | Beat::Entered { seat: 1, .. })
    }
}
