//! The steps of a turn, as sentences for the log.

use std::fmt;

use super::field::Step;
use super::tables::Tables;
use crate::engine::{GameEvent, Mood};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Event {
    /// Absent for news of the series.
    step: Option<Step>,
    text: String,
}

impl Event {
    pub fn of_series(text: String) -> Self {
        Self { step: None, text }
    }

    /// `owners` are the seats' possessives, such as "Your". `Step::Settled` has no event.
    pub fn new(step: Step, tables: &Tables, owners: [&str; 2]) -> Option<Self> {
        let name = |kind| &tables.species(kind).name;
        let text = match step {
            Step::Entered { seat, kind, lane } => {
                format!("{} {} enters the {lane} lane.", owners[seat], name(kind))
            }
            Step::Equipped { seat, kind, host } => format!(
                "{} {} gains {} from {}.",
                owners[seat],
                name(host),
                tables.species(kind).ability,
                name(kind)
            ),
            Step::Bound { seat, kind, slayer } => format!(
                "{} {} binds {}, which can no longer attack.",
                owners[seat],
                name(kind),
                name(slayer)
            ),
            Step::Discarded { seat, kind } => {
                format!("{} {} is discarded.", owners[seat], name(kind))
            }
            Step::Clashed { seat, lane, attacker, defender, dealt, taken } => format!(
                "{} {} ({lane}) hits {} for {dealt}, and takes {taken}.",
                owners[seat],
                name(attacker),
                name(defender)
            ),
            Step::Raided { seat, lane, attacker, lost } => format!(
                "{} {} ({lane}) meets no one. {} deck loses {}.",
                owners[seat],
                name(attacker),
                owners[1 - seat],
                name(lost)
            ),
            Step::Fell { seat, kind } => format!("{} {} falls.", owners[seat], name(kind)),
            Step::Drew { seat } => format!("{} turn.", owners[seat]),
            Step::Settled(_) => return None,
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
