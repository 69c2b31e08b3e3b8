//! The simple player of Scoundrel, against which the coach is measured.

use crate::rules::{Dungeon, Kind, Move, View};

/// Makes the move that looks best now, and skips a room that would hurt badly.
pub fn greedy(view: &View) -> Option<Move> {
    let dungeon = view.single_lap_dungeon();
    let threat: i32 = dungeon
        .room()
        .filter_map(|card| dungeon.play(Move::Face(card)).ok())
        .map(|(next, _)| (dungeon.life() - next.life()).max(0))
        .sum();
    if threat > dungeon.life() / 2 + 8 && dungeon.check(Move::Skip).is_ok() {
        return Some(Move::Skip);
    }
    let facing = dungeon.legal_moves().into_iter().filter(|&mv| mv != Move::Skip);
    facing.max_by_key(|&mv| appeal(&dungeon, mv))
}

/// How good a move looks at a glance: by the life and weapon that it leaves, and the monster slain.
fn appeal(dungeon: &Dungeon, mv: Move) -> i32 {
    let Ok((next, _)) = dungeon.play(mv) else { return i32::MIN };
    let weapon = next.weapon().map_or(0, |weapon| {
        i32::from(weapon.value()) * i32::from(weapon.rating().unwrap_or(14)) / 7
    });
    let slain =
        mv.card().filter(|card| card.kind() == Kind::Monster).map_or(0, |card| card.value().into());
    if next.life() > 0 { next.life() + weapon + slain } else { i32::MIN + 1 }
}
