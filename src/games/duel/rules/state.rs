//! A run under way: the duel on the field, and the series that it is part of.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::moves::{Event, Lane, Placement, Refusal, Step};
use super::setup::{Contest, Level, Setup};
use super::tables::{Kind, Tables};
use super::turn::Turn;
use crate::engine::Seed;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Duel {
    pub tables: Arc<Tables>,
    pub setup: Setup,
    pub(super) seed: Seed,
    pub(super) series: Series,
    pub field: Field,
}

/// What lasts from one duel to the next.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// Both seats' discards in each duel before the one on the field.
    pub earlier: Vec<[usize; 2]>,
    pub swaps: Vec<Swap>,
    /// True until the player starts a gauntlet's first duel, so that its opponent can be shown.
    pub is_waiting: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swap {
    pub old: Kind,
    pub new: Kind,
}

impl Swap {
    pub fn applied_to(self, deck: &[Kind]) -> Vec<Kind> {
        deck.iter().map(|&kind| if kind == self.old { self.new } else { kind }).collect()
    }
}

/// The field after the placement or after one lane's fight, with the turn so far.
pub struct Snapshot {
    pub lane: Option<Lane>,
    pub field: Field,
    pub turn: Turn,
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
    pub(super) fn seat_as_object(&self, seat: usize) -> &str {
        match (self.setup.contest, seat) {
            (Contest::Computer(_) | Contest::Gauntlet, 0) => "you",
            (Contest::Computer(_), _) => "the computer",
            _ => self.seat_name(seat),
        }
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

    pub(super) fn place(&self, placement: Placement) -> Result<(Self, Vec<Event>), Refusal> {
        if self.is_between_duels() {
            return Err(Refusal::BetweenDuels);
        }
        let mut next = self.clone();
        let mut events = Vec::new();
        let mut watch = |step, _: &Field| events.extend(self.event_for(step));
        next.field.play(placement, &self.tables, &mut watch)?;
        if self.setup.contest.is_series()
            && let Some(verdict) = next.verdict()
        {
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
        let mut turn = Turn::default();
        let mut watch = |step, field: &Field| match step {
            Step::Settled(lane) => {
                snapshots.push(Snapshot { lane, field: field.clone(), turn: turn.clone() });
            }
            _ => turn.note(step),
        };
        self.field.clone().play(placement, &self.tables, &mut watch).ok();
        snapshots
    }
}
