//! The exits of a room in the network's order.

use arrayvec::ArrayVec;

use super::exact::{Exact, reveals_order};
use super::exits::{Exit, exits};
use super::known_deck::KnownDeck;
use super::network::{Evaluator, sigmoid};
use crate::solver::position::Room;

/// How many of the leading exits are solved, where they reveal the order.
const EXITS_SOLVED: usize = 4;

#[derive(Debug, Clone, Copy)]
pub struct Rated {
    pub exit: Exit,
    pub log_odds: f32,
}

/// Every exit of the room, the best first. `evaluator` must be that of `deck`.
pub fn ranked(room: &Room, deck: &KnownDeck, evaluator: &Evaluator) -> ArrayVec<Rated, 17> {
    let rate = |exit: Exit| {
        let log_odds = if exit.is_skip() {
            evaluator.moved_to(&deck.after(room, exit)).forward(exit).log_odds
        } else {
            evaluator.forward(exit).log_odds
        };
        Rated { exit, log_odds }
    };
    let mut rated: ArrayVec<_, _> = exits(room).into_iter().map(rate).collect();
    rated.sort_by(|a, b| b.log_odds.total_cmp(&a.log_odds));
    rated
}

/// The chance of the best of a room's ranked exits. The network is weakest where the order is
/// about to be known, so those exits are solved instead.
pub fn best_chance(exact: &mut Exact, room: &Room, deck: &KnownDeck, exits: &[Rated]) -> f32 {
    let mut best: f32 = 0.0;
    for &Rated { exit, log_odds } in exits.iter().take(EXITS_SOLVED) {
        let deck = deck.after(room, exit);
        best = best.max(match reveals_order(&deck, exit) {
            true => exact.after_exit(room.rules, &deck, exit) as f32,
            false => sigmoid(log_odds),
        });
        if best == 1.0 {
            break;
        }
    }
    best
}
