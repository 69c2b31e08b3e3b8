//! What the board shows at this moment.

use super::Cursor;
use crate::engine::joined;
use crate::games::duel::rules::{Duel, Field, Lane, Move, Placement};
use crate::ui::{Animation, Scene};

/// Either the current position or, during an animation, a step of the move that led to it.
pub struct Moment<'a> {
    pub duel: &'a Duel,
    pub field: Field,
    /// The seat at the bottom.
    pub near: usize,
    /// The lane that is aimed at, or that is fighting.
    pub focus: Option<Lane>,
    /// During an animation: what happens in this step.
    pub caption: Option<String>,
    /// The move that the cursor stands on.
    pub aim: Option<Placement>,
    /// The field after that move.
    pub preview: Option<Field>,
}

impl<'a> Moment<'a> {
    pub fn of(cursor: Option<Cursor>, scene: &Scene<'a, Duel>) -> Self {
        Self::animated(scene).unwrap_or_else(|| Self::current(cursor, scene.run.game()))
    }

    fn current(cursor: Option<Cursor>, duel: &'a Duel) -> Self {
        let aim = match cursor {
            Some(cursor) if !cursor.hides_hand(duel) && duel.computer_to_move().is_none() => {
                Some(cursor.aim(duel))
            }
            _ => None,
        };
        Self {
            duel,
            field: duel.field.clone(),
            near: duel.viewer(),
            focus: aim.map(|aim| aim.lane),
            caption: None,
            aim,
            preview: aim.and_then(|aim| duel.preview(aim).ok()),
        }
    }

    fn animated(scene: &Scene<'a, Duel>) -> Option<Self> {
        let Animation { before, percent } = scene.animation.as_ref()?;
        let &Move::Place(placement) = scene.run.moves().last()? else { return None };
        let mut snapshots = before.snapshots(placement);
        let step = usize::from(*percent) * snapshots.len() / 100;
        snapshots.truncate(step + 1);
        let snapshot = snapshots.pop()?;
        Some(Self {
            duel: scene.run.game(),
            field: snapshot.field,
            near: before.viewer(),
            focus: snapshot.lane,
            caption: Some(joined(snapshot.events, " ")),
            aim: None,
            preview: None,
        })
    }
}
