//! What the board shows at this moment.

use super::model::Cursor;
use crate::engine::joined;
use crate::games::duel::rules::{Duel, Field, Lane, Move, Placement};
use crate::play::{Animation, Scene};

/// What is on the board just now: the position, or a snapshot of the move that led to it.
pub struct Shown<'a> {
    pub duel: &'a Duel,
    pub field: Field,
    /// The seat at the bottom.
    pub near: usize,
    /// The lane that is fighting, and what is being told.
    pub showing: Option<(Option<Lane>, String)>,
    pub aim: Option<Placement>,
    /// The field after the move aimed at.
    pub preview: Option<Field>,
}

impl<'a> Shown<'a> {
    pub fn of(cursor: Option<Cursor>, scene: &Scene<'a, Duel>) -> Self {
        let duel = scene.run.game();
        let mut shown = Self {
            duel,
            field: duel.field.clone(),
            near: duel.viewer(),
            showing: None,
            aim: None,
            preview: None,
        };
        if let (Some(Animation { before, percent }), Some(&Move::Place(placement))) =
            (&scene.animation, scene.run.moves().last())
        {
            let mut snapshots = before.snapshots(placement);
            snapshots.truncate(usize::from(*percent) * snapshots.len() / 100 + 1);
            if let Some(snapshot) = snapshots.pop() {
                return Self {
                    field: snapshot.field,
                    near: before.viewer(),
                    showing: Some((snapshot.lane, joined(snapshot.events, " "))),
                    ..shown
                };
            }
        }
        let cursor = cursor.filter(|cursor| !cursor.hides_hand(duel));
        shown.aim =
            cursor.filter(|_| duel.computer_to_move().is_none()).map(|cursor| cursor.aim(duel));
        shown.preview = shown.aim.and_then(|placement| duel.preview(placement).ok());
        shown
    }

    /// The lane that is aimed at, or is fighting.
    pub fn focus(&self) -> Option<Lane> {
        self.aim.map(|aim| aim.lane).or(self.showing.as_ref().and_then(|showing| showing.0))
    }
}
