//! What makes a position a puzzle.

use itertools::Itertools;

use super::ways::Way;
use crate::rules::{Dungeon, Move, Outcome};
use crate::solver::Solver;

/// At most one in so many ways out of the first room may win.
const WAYS_A_WIN: usize = 5;

/// The ways out of the first room, if the position can be won, but only by few of them and never
/// by taking the most life at each move.
pub fn prove(dungeon: &Dungeon) -> Option<Vec<Way>> {
    let mut solver = Solver::new();
    if !solver.verdict(dungeon).ok()?.is_winnable() {
        return None;
    }
    let ways = Way::all(dungeon, &mut solver);
    // It holds whether ways are told apart by their moves or by where they lead.
    let is_narrow = few_win(ways.iter()) && few_win(ways.iter().unique_by(|way| way.result()));
    (is_narrow && !greed_can_win(dungeon)).then_some(ways)
}

fn few_win<'a>(ways: impl Iterator<Item = &'a Way> + Clone) -> bool {
    ways.clone().filter(|way| way.wins).count() * WAYS_A_WIN <= ways.count()
}

/// However ties are broken, and whether or not a skip counts as keeping one's life.
fn greed_can_win(dungeon: &Dungeon) -> bool {
    let next = |mv| dungeon.play(mv).ok().map(|(next, _)| (mv, next));
    let options: Vec<_> = dungeon.legal_moves().into_iter().filter_map(next).collect();
    let faced = options.iter().filter(|(mv, _)| *mv != Move::Skip);
    let most = faced.map(|(_, next)| next.life()).max();
    let mut greedy = options.iter().filter(|(_, next)| Some(next.life()) >= most);
    dungeon.outcome() == Some(Outcome::Won) || greedy.any(|(_, next)| greed_can_win(next))
}
