//! What happens in each lane during a turn.

use super::moves::{Cause, Lane, Step};
use super::tables::Kind;

/// What a creature does on its side's turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attack {
    Clash {
        dealt: i16,
        taken: i16,
    },
    Raid,
    /// It has only just entered.
    Waits,
    Pacified,
}

/// Where a fallen creature goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    Friend,
    Slayer,
    Discards,
}

/// What a turn does on one side of one lane.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Happenings {
    pub attack: Option<Attack>,
    /// The last piece that the creature there is equipped with.
    pub gains: Option<Kind>,
    /// Whether that piece is an enemy pacifier.
    pub is_bound: bool,
    pub falls: bool,
    /// One for each card that this side discards because of this lane.
    pub discards: Vec<Cause>,
}

/// Indexed by seat, and then by lane.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Turn([[Happenings; 3]; 2]);

impl Turn {
    pub fn at(&self, seat: usize, lane: Lane) -> &Happenings {
        &self.0[seat][lane as usize]
    }

    pub(super) fn at_mut(&mut self, seat: usize, lane: Lane) -> &mut Happenings {
        &mut self.0[seat][lane as usize]
    }

    /// `None` unless the seat's creature in this lane falls.
    pub fn destination(&self, seat: usize, lane: Lane) -> Option<Destination> {
        let happenings = self.at(seat, lane);
        if !happenings.falls {
            None
        } else if happenings.discards.contains(&Cause::Fall) {
            Some(Destination::Discards)
        } else if self.at(1 - seat, lane).is_bound {
            Some(Destination::Slayer)
        } else {
            Some(Destination::Friend)
        }
    }

    pub fn note(&mut self, step: Step) {
        if let Some((seat, lane, cause)) = step.discard() {
            self.at_mut(seat, lane).discards.push(cause);
        }
        match step {
            Step::Entered { seat, lane, .. } => {
                self.at_mut(seat, lane).attack = Some(Attack::Waits)
            }
            Step::Stayed { seat, lane } => self.at_mut(seat, lane).attack = Some(Attack::Pacified),
            Step::Raided { seat, lane, .. } => self.at_mut(seat, lane).attack = Some(Attack::Raid),
            Step::Clashed { seat, lane, dealt, taken, .. } => {
                self.at_mut(seat, lane).attack = Some(Attack::Clash { dealt, taken });
            }
            Step::Equipped { seat, kind, lane, .. } => self.at_mut(seat, lane).gains = Some(kind),
            Step::Bound { seat, kind, lane, .. } => {
                let slayer = self.at_mut(1 - seat, lane);
                slayer.gains = Some(kind);
                slayer.is_bound = true;
            }
            Step::Fell { seat, lane, .. } => self.at_mut(seat, lane).falls = true,
            Step::Discarded { .. } | Step::Settled(_) | Step::Drew { .. } => {}
        }
    }
}
