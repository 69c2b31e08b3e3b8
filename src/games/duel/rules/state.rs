//! A duel under way: the field, with the tables and the setup that it is played with.

use std::sync::Arc;

use super::event::Event;
use super::field::{Field, Step};
use super::moves::{Lane, Move, Refusal};
use super::setup::{Level, Setup};
use super::tables::Tables;
use crate::engine::{Rng, Seed};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Duel {
    pub tables: Arc<Tables>,
    pub setup: Setup,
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
        let decks = setup.decks.map(|deck| tables.deck(deck).1.as_slice());
        let field = Field::deal(decks, &mut Rng::new(seed));
        Self { tables, setup: setup.clone(), field }
    }

    pub fn seat_name(&self, seat: usize) -> &'static str {
        let names = match self.setup.computer {
            Some(_) => ["You", "Computer"],
            None => ["Player 1", "Player 2"],
        };
        names[seat]
    }

    /// The seat whose hand may be shown.
    pub fn viewer(&self) -> usize {
        if self.setup.computer.is_some() { 0 } else { self.field.turn }
    }

    /// The computer's level, if it is to move.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.setup.computer.filter(|_| self.field.turn == 1 && !self.field.is_over())
    }

    pub(super) fn event_for(&self, step: Step) -> Option<Event> {
        let owners = match self.setup.computer {
            Some(_) => ["Your", "Their"],
            None => ["Player 1's", "Player 2's"],
        };
        Event::new(step, &self.tables, owners)
    }

    /// The field after each part of a move, for animating it. An illegal move gives no snapshots.
    pub fn snapshots(&self, mv: Move) -> Vec<Snapshot> {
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
        self.field.clone().play(mv, &self.tables, &mut watch).ok();
        snapshots
    }

    /// The lanes and the sizes of the piles after a move. The hidden cards are dealt again first,
    /// so the result cannot reveal them.
    pub fn preview(&self, mv: Move) -> Result<Field, Refusal> {
        let mut field = self.field.redeal_hidden(self.field.turn, &mut Rng::new(Seed(0)));
        field.play(mv, &self.tables, &mut |_, _| {}).map(|()| field)
    }
}
