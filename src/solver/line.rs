//! Turns a plan into moves, by playing it under the real rules.

use super::node::Plan;
use super::room::{Action, best_ending, way_to};
use crate::rules::{Dungeon, Kind, Move};
use crate::solver::position::{CardCode, Room};

/// The moves of a plan made for this dungeon. `None` would mean that the rules refuse it.
pub fn moves_of(dungeon: &Dungeon, plan: &Plan) -> Option<Vec<Move>> {
    let mut replay = Replay { dungeon: dungeon.clone(), line: Vec::new() };
    for step in &plan.steps {
        let room = replay.enter(step.skips)?;
        replay.face(&way_to(&room, step.exit)?)?;
    }
    let room = replay.enter(plan.skips_last)?;
    let is_last = replay.dungeon.deck_size() == 0;
    let (_, actions) = best_ending(&room, is_last, replay.dungeon.monsters_left())?;
    replay.face(&actions)?;
    (replay.dungeon.score() == Some(plan.score.into())).then_some(replay.line)
}

struct Replay {
    dungeon: Dungeon,
    line: Vec<Move>,
}

impl Replay {
    fn enter(&mut self, skips: bool) -> Option<Room> {
        if skips {
            self.play(Move::Skip)?;
        }
        Some(Room::of(&self.dungeon))
    }

    fn face(&mut self, actions: &[Action]) -> Option<()> {
        for action in actions {
            let card = self.dungeon.room().find(|&card| CardCode::from(card) == action.card)?;
            let could_strike =
                card.kind() == Kind::Monster && card.value() <= Room::of(&self.dungeon).hero.reach;
            let barehanded = could_strike && !action.strikes;
            self.play(if barehanded { Move::Barehanded(card) } else { Move::Face(card) })?;
        }
        Some(())
    }

    fn play(&mut self, mv: Move) -> Option<()> {
        (self.dungeon, _) = self.dungeon.play(mv).ok()?;
        self.line.push(mv);
        Some(())
    }
}
