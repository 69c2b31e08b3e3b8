//! Exact chances near the end: the mean over every order of the unseen cards, with the best move
//! for what is known at each turn.

use itertools::Itertools;

use super::exits::{Exit, exits};
use super::known_deck::KnownDeck;
use crate::rules::{ROOM_SIZE, RuleSet};
use crate::solver::position::Room;
use crate::solver::verdicts::Verdicts;

/// A deck this short is searched even if the next room leaves its order unknown.
const SHORT_DECK: usize = 14;
const MOST_UNSEEN_IN_A_SHORT_DECK: usize = 6;

#[derive(Default)]
pub struct Exact {
    verdicts: Verdicts,
}

/// Whether the order of the deck will be known once the room after this exit is dealt.
pub fn reveals_order(deck: &KnownDeck, exit: Exit) -> bool {
    deck.unseen.len() - deck.unseen_dealt(exit) <= 1
}

/// Whether the exact chance after this exit can be found in the time of a hint.
pub fn is_quick(deck: &KnownDeck, exit: Exit) -> bool {
    let before_exit = deck.len() - if exit.is_skip() { ROOM_SIZE } else { 0 };
    reveals_order(deck, exit)
        || (deck.unseen.len() <= MOST_UNSEEN_IN_A_SHORT_DECK && before_exit <= SHORT_DECK)
}

impl Exact {
    /// The chance after an exit. `deck` is the one that the exit leaves.
    pub fn after_exit(&mut self, rules: RuleSet, deck: &KnownDeck, exit: Exit) -> f64 {
        let deals = deck.unseen.iter().copied().combinations(deck.unseen_dealt(exit));
        mean(deals.map(|unseen| {
            let enter = |unseen: &[_]| {
                let (dealt, rest) = deck.deal(unseen, exit.cards_dealt());
                (exit.next_room(rules, &dealt, rest.is_empty()), rest)
            };
            let (room, rest) = enter(&unseen);
            let by_playing = self.in_room(&Room { may_skip: false, ..room.clone() }, &rest);
            if by_playing == 1.0 || !room.may_skip {
                return by_playing;
            }
            // The order in which a room was dealt matters only if it is skipped.
            mean(unseen.iter().copied().permutations(unseen.len()).map(|unseen| {
                let (room, rest) = enter(&unseen);
                let skip = Exit::by_skipping(&room);
                self.after_exit(rules, &rest.after(&room, skip), skip).max(by_playing)
            }))
        }))
    }

    /// The chance in a room, with the best play.
    pub fn in_room(&mut self, room: &Room, deck: &KnownDeck) -> f64 {
        if deck.is_order_known() {
            return f64::from(self.verdicts.wins(room, &deck.in_order()));
        }
        let mut best: f64 = 0.0;
        for exit in exits(room) {
            best = best.max(self.after_exit(room.rules, &deck.after(room, exit), exit));
            if best == 1.0 {
                break;
            }
        }
        best
    }
}

pub fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
