//! The proof that a deal can be won: one winning line, found by a beam search that sees every card.
//!
//! It decides which deal a door hides, so it is part of the rules. Any change to it would change
//! the runs that players have stored.

use std::cmp::Reverse;

use super::event::Log;
use super::floor::Floor;
use crate::rules::{Card, Kind, Move, Outcome, Weapon};

/// The narrow search settles most deals, in a tenth of the time.
const BEAM_WIDTHS: [usize; 2] = [4, 40];

pub fn is_proved_winnable(floor: &Floor) -> bool {
    BEAM_WIDTHS.into_iter().any(|width| finds_a_win(floor, width))
}

fn finds_a_win(start: &Floor, width: usize) -> bool {
    let mut beam = vec![start.clone()];
    while !beam.is_empty() {
        // A skip faces no card, so it joins the positions that have faced as many.
        let skips: Vec<_> = beam.iter().filter_map(|floor| after(floor, Move::Skip)).collect();
        let mut reached = Vec::new();
        for floor in beam.iter().chain(&skips) {
            for mv in floor.legal_moves().into_iter().filter(|&mv| mv != Move::Skip) {
                let Some(next) = after(floor, mv) else { continue };
                match next.outcome() {
                    Some(Outcome::Won) => return true,
                    Some(Outcome::Lost) => {}
                    None => {
                        reached.push(((Reverse(promise(&next)), next.dungeon().places()), next))
                    }
                }
            }
        }
        // The same cards in another order often come to the same thing.
        reached.sort_by_key(|&(key, _)| key);
        reached.dedup_by_key(|&mut (key, _)| key);
        beam = reached.into_iter().take(width).map(|(_, floor)| floor).collect();
    }
    false
}

fn after(floor: &Floor, mv: Move) -> Option<Floor> {
    let mut next = floor.clone();
    next.play(mv, &mut Log::ignored()).ok()?;
    Some(next)
}

/// In tenths of a life.
fn promise(floor: &Floor) -> i32 {
    let (dungeon, extras) = (floor.dungeon(), floor.extras());
    let weapon = dungeon.weapon().map_or(0, |weapon| {
        i32::from(weapon.value()) * i32::from(weapon.rating().unwrap_or(Weapon::STRONGEST))
    });
    let to_come: i32 = dungeon.room().chain(dungeon.deck()).map(promise_of_card).sum();
    let ally = if extras.has_ally { 70 } else { 0 };
    10 * (dungeon.life() + extras.shield) + weapon + ally + to_come
}

fn promise_of_card(card: Card) -> i32 {
    let value = i32::from(card.value());
    match card.kind() {
        Kind::Monster => -7 * value + 10,
        Kind::Potion => 8 * value,
        Kind::Weapon => 12 * (value - 3),
        Kind::Helper | Kind::Merchant => 40,
    }
}
