//! Playing a floor to its end quickly, by the judge's first choice in each room.

use super::exits::{Line, Way, exits};
use super::judge::Judge;
use crate::games::delve::rules::{Floor, Log};
use crate::rules::Outcome;

/// A wider search of each room wins a little more often, and takes much longer.
const WIDTH: usize = 4;
/// What is taken to be lacking when the life that was lent did not help after all.
const HOPELESS: i32 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Playout {
    /// The least life on the way or, if that ran out, 1 less all that was lacking. A margin tells
    /// more than a win or a loss, so fewer playouts are needed.
    pub margin: i32,
    pub gold: i32,
    pub life: i32,
}

pub fn play_out(mut floor: Floor, judge: &Judge) -> Playout {
    let (mut lowest, mut lacking) = (floor.dungeon().life(), 0);
    while floor.outcome().is_none() {
        let outlook = judge.in_room(&floor);
        let exits = exits(&floor, WIDTH, |way| outlook.points(way));
        let Some(Way { line, lowest: lowest_here, .. }) = exits.into_iter().next() else { break };
        lowest = lowest.min(lowest_here);
        if lowest_here <= 0 {
            let mut delver = floor.delver();
            delver.extras.shield += 1 - lowest_here;
            floor.set_delver(delver);
            lacking += 1 - lowest_here;
        }
        follow(&mut floor, &line);
    }
    if floor.outcome() == Some(Outcome::Lost) {
        lacking += HOPELESS;
    }
    let margin = if lacking > 0 { 1 - lacking } else { lowest };
    Playout { margin, gold: floor.extras().gold, life: floor.dungeon().life().max(0) }
}

/// Stops where the hero dies.
pub fn follow(floor: &mut Floor, line: &Line) {
    for &mv in line {
        if floor.play(mv, &mut Log::ignored()).is_err() {
            return;
        }
    }
}
