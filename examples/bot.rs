//! A small bot, measured beside the coach: `cargo run --release --example bot`.

use scoundrel::{Bot, Coach, Dungeon, IllegalMove, Kind, Move, RuleSet, Setup, View, evaluate};

/// Plays the room in every possible order, and makes the move that leads to the best end of it.
struct RoomPlanner;

impl Bot for RoomPlanner {
    fn choose(&mut self, view: &View) -> Move {
        // The plan stops at the next room, so any order of the unseen cards will do.
        let dungeon = view.sample(0);
        let best = view.legal_moves().into_iter().max_by_key(|&mv| value(&dungeon, mv));
        best.expect("a game that is not over has a move")
    }
}

/// Scores life, weapon and the monsters fought at the best end of the room after this move.
fn value(dungeon: &Dungeon, mv: Move) -> i32 {
    let (next, _) = dungeon.play(mv).expect("the move is legal");
    let monster = mv.card().filter(|card| card.kind() == Kind::Monster);
    let fought = monster.map_or(0, |card| i32::from(card.value()) * 2 / 3);
    let weapon = next.weapon().map_or(0, |held| held.value() * held.rating().unwrap_or(14) / 7);
    let best_of_rest = || next.legal_moves().into_iter().map(|mv| value(&next, mv)).max();
    match next.life() {
        ..=0 => -1000,
        life if next.room_number() > dungeon.room_number() => fought + life + i32::from(weapon),
        life => fought + best_of_rest().unwrap_or(1000 + life),
    }
}

fn main() -> Result<(), IllegalMove> {
    let setup = Setup::new(RuleSet::Classic);
    println!("The bot {}", evaluate(&mut RoomPlanner, &setup, 0..100)?);
    println!("The coach {}", evaluate(&mut Coach::new(), &setup, 0..100)?);
    Ok(())
}
