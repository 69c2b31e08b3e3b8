//! Duel: three lanes, in which fallen creatures become equipment.
//!
//! This file holds a run and its setup. The rules of one duel are in `field`, and those of a
//! gauntlet or a match are in `series`.

mod field;
mod impl_rules;
mod moves;
mod series;
mod tables;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, IntoStaticStr, VariantArray};

use self::field::Step;
use self::moves::{Event, Refusal};
use self::series::Series;
use crate::engine::{Rng, Seed, UnknownWord, Word};

pub use self::field::{Creature, DISCARDS_TO_LOSE, Field};
pub use self::impl_rules::forbids_undo;
pub use self::moves::{Lane, Move, Placement};
pub use self::tables::{Ability, Kind, Opponent, Tables};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Duel {
    pub tables: Arc<Tables>,
    pub setup: Setup,
    seed: Seed,
    series: Series,
    pub field: Field,
}

/// The field after the placement or after one lane's fight, with the events that led to it.
pub struct Snapshot {
    pub lane: Option<Lane>,
    pub field: Field,
    pub events: Vec<Event>,
}

impl Duel {
    pub fn new(setup: &Setup, seed: Seed, tables: Arc<Tables>) -> Self {
        let series = Series { is_waiting: setup.contest == Contest::Gauntlet, ..Series::default() };
        let undealt = Self { tables, setup: setup.clone(), seed, series, field: Field::default() };
        Self { field: undealt.deal(), ..undealt }
    }

    pub fn is_between_people(&self) -> bool {
        self.setup.contest.is_between_people()
    }

    pub fn seat_name(&self, seat: usize) -> &str {
        match self.opponent() {
            _ if self.is_between_people() => ["Player 1", "Player 2"][seat],
            Some(opponent) => ["You", &opponent.name][seat],
            None => ["You", "Computer"][seat],
        }
    }

    /// The seat's name for the middle of a sentence, where "You" needs a small letter.
    fn seat_as_object(&self, seat: usize) -> &str {
        if seat == 0 && !self.is_between_people() { "you" } else { self.seat_name(seat) }
    }

    /// The seat whose hand may be shown.
    pub fn viewer(&self) -> usize {
        if self.is_between_people() { self.field.turn } else { 0 }
    }

    /// The computer's level, if it is to move.
    pub fn computer_to_move(&self) -> Option<Level> {
        if self.field.turn != 1 || self.field.is_over() || self.series.is_waiting {
            return None;
        }
        match self.setup.contest {
            Contest::Computer(level) => Some(level),
            Contest::Gauntlet => self.opponent().map(|opponent| opponent.level),
            Contest::Friend | Contest::Match => None,
        }
    }

    fn place(&self, placement: Placement) -> Result<(Self, Vec<Event>), Refusal> {
        if self.is_between_duels() {
            return Err(Refusal::BetweenDuels);
        }
        let mut next = self.clone();
        let mut events = Vec::new();
        let mut watch = |step, _: &Field| events.extend(self.event_for(step));
        next.field.play(placement, &self.tables, &mut watch)?;
        let is_series = matches!(self.setup.contest, Contest::Gauntlet | Contest::Match);
        if is_series && let Some(verdict) = next.verdict() {
            events.push(Event::of_series(verdict));
        }
        Ok((next, events))
    }

    /// Each seat's possessive.
    pub fn owners(&self) -> [&'static str; 2] {
        if self.is_between_people() { ["Player 1's", "Player 2's"] } else { ["Your", "Their"] }
    }

    fn event_for(&self, step: Step) -> Option<Event> {
        Event::new(step, &self.tables, self.owners())
    }

    /// The field after each part of a move, for animating it. An illegal move gives no snapshots.
    pub fn snapshots(&self, placement: Placement) -> Vec<Snapshot> {
        let mut snapshots = Vec::new();
        let mut events = Vec::new();
        let mut watch = |step, field: &Field| match step {
            Step::Settled(lane) => snapshots.push(Snapshot {
                lane,
                field: field.clone(),
                events: std::mem::take(&mut events),
            }),
            _ => events.extend(self.event_for(step)),
        };
        self.field.clone().play(placement, &self.tables, &mut watch).ok();
        snapshots
    }

    /// The lanes and the sizes of the piles after a move. The hidden cards are dealt again first,
    /// so the result cannot reveal them.
    pub fn preview(&self, placement: Placement) -> Result<Field, Refusal> {
        let mut field = self.field.redeal_hidden(self.field.turn, &mut Rng::new(Seed(0)));
        field.play(placement, &self.tables, &mut |_, _| {})?;
        Ok(field)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Display, IntoStaticStr, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl std::str::FromStr for Level {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        Self::read(text)
    }
}

/// Who sits in seat 1, and for how many duels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contest {
    Computer(Level),
    /// Each opponent in the table of opponents in turn, with a draft after each win.
    Gauntlet,
    Friend,
    /// Against a friend, until one has won twice.
    Match,
}

impl Contest {
    pub fn is_between_people(self) -> bool {
        matches!(self, Self::Friend | Self::Match)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Setup {
    pub contest: Contest,
    /// Each seat's deck, as an index into the table of decks. A gauntlet ignores the second.
    pub decks: [usize; 2],
}

impl Default for Setup {
    fn default() -> Self {
        Self { contest: Contest::Computer(Level::Normal), decks: [0, 1] }
    }
}

/// A [`Setup`] as it is written in a journal. `series` is optional, because single duels omit it.
#[derive(Serialize, Deserialize)]
struct Stored {
    computer: Option<Level>,
    decks: [usize; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    series: Option<StoredSeries>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredSeries {
    Gauntlet,
    Match,
}

impl From<Stored> for Setup {
    fn from(Stored { computer, decks, series }: Stored) -> Self {
        let contest = match series {
            Some(StoredSeries::Gauntlet) => Contest::Gauntlet,
            Some(StoredSeries::Match) => Contest::Match,
            None => computer.map_or(Contest::Friend, Contest::Computer),
        };
        Self { contest, decks }
    }
}

impl From<Setup> for Stored {
    fn from(Setup { contest, decks }: Setup) -> Self {
        let (computer, series) = match contest {
            Contest::Computer(level) => (Some(level), None),
            Contest::Gauntlet => (None, Some(StoredSeries::Gauntlet)),
            Contest::Friend => (None, None),
            Contest::Match => (None, Some(StoredSeries::Match)),
        };
        Self { computer, decks, series }
    }
}
