//! What the board shows at this moment.

use super::Cursor;
use crate::games::duel::rules::{Duel, Exchange, Field, Lane, Move, Placement, Turn};
use crate::ui::{Animation, Scene};

/// Either the current position or, during an animation, a step of the move that led to it.
pub struct Moment<'a> {
    pub duel: &'a Duel,
    pub field: Field,
    /// The seat at the bottom.
    pub near: usize,
    /// The lane that is aimed at, or that is fighting.
    pub focus: Option<Lane>,
    /// The move that the cursor stands on.
    pub aim: Option<Placement>,
    /// What that move would bring about.
    pub forecast: Option<Exchange>,
    /// During an animation and once the duel is over: what the last turn has done.
    pub past: Option<Turn>,
}

impl<'a> Moment<'a> {
    pub fn of(cursor: Option<Cursor>, scene: &Scene<'a, Duel>) -> Self {
        match Self::animated(scene) {
            Some(moment) => moment,
            None if scene.run.game().field.is_over() => Self::last(scene),
            None => Self::current(cursor, scene.run.game()),
        }
    }

    fn still(duel: &'a Duel) -> Self {
        let (field, near) = (duel.field.clone(), duel.viewer());
        Self { duel, field, near, focus: None, aim: None, forecast: None, past: None }
    }

    fn current(cursor: Option<Cursor>, duel: &'a Duel) -> Self {
        let aim = match cursor {
            Some(cursor) if !cursor.hides_hand(duel) && duel.computer_to_move().is_none() => {
                Some(cursor.aim(duel))
            }
            _ => None,
        };
        let forecast = aim.and_then(|aim| duel.forecast(aim).ok());
        Self { focus: aim.map(|aim| aim.lane), aim, forecast, ..Self::still(duel) }
    }

    fn last(scene: &Scene<'a, Duel>) -> Self {
        let duel = scene.run.game();
        let mut turn = Turn::default();
        for step in scene.run.last_events().iter().filter_map(|event| event.step) {
            turn.note(step);
        }
        // Between two people the board stays turned to the one who moved last.
        let near = if duel.is_between_people() { 1 - duel.field.turn } else { 0 };
        Self { near, past: Some(turn), ..Self::still(duel) }
    }

    fn animated(scene: &Scene<'a, Duel>) -> Option<Self> {
        let Animation { before, percent } = scene.animation.as_ref()?;
        let &Move::Place(placement) = scene.run.moves().last()? else { return None };
        let mut snapshots = before.snapshots(placement);
        let step = usize::from(*percent) * snapshots.len() / 100;
        snapshots.truncate(step + 1);
        let snapshot = snapshots.pop()?;
        Some(Self {
            field: snapshot.field,
            near: before.viewer(),
            focus: snapshot.lane,
            past: Some(snapshot.turn),
            ..Self::still(scene.run.game())
        })
    }
}
