//! Duel's computer players. They search on fields whose hidden cards have been dealt again.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::sync::Arc;

use crate::engine::{Rng, Seed, Word};
use crate::games::duel::rules::{Duel, Field, Lane, Level, Move, Setup, Tables};

/// What a win is worth in discards. The margin still counts, since it is the steadier signal.
const WIN: i32 = 4;

/// About how many duels each level plays out, shared among its moves.
fn effort(level: Level) -> usize {
    match level {
        Level::Easy => 4,
        Level::Normal => 32,
        Level::Hard => 800,
    }
}

/// The move whose playouts end best, or none if the duel is over. Each round drops the worse half
/// of the moves, so that most of the effort goes to telling the good ones apart.
pub fn choose(duel: &Duel, level: Level, rng: &mut Rng) -> Option<Move> {
    let seat = duel.field.turn;
    let known = duel.field.redeal_hidden(seat, rng);
    let mut rivals: Vec<_> = distinct_moves(&known).map(|mv| (mv, 0)).collect();
    // Ties would otherwise favour the first card and the left lane.
    rng.shuffle(&mut rivals);
    // A level with fewer playouts than moves overlooks some.
    rivals.truncate(effort(level));
    let rounds = rivals.len().next_power_of_two().ilog2() as usize;
    let mut left = effort(level);
    for round in (1..=rounds).rev() {
        let worlds = (left / round / rivals.len()).max(1);
        for _ in 0..worlds {
            // Every move is tried on the same deal and seed, so that the totals compare fairly.
            let world = known.redeal_hidden(seat, rng);
            let seed = Seed(rng.number());
            for (mv, total) in &mut rivals {
                *total += play_out(world.clone(), *mv, &duel.tables, &mut Rng::new(seed));
            }
        }
        left = left.saturating_sub(worlds * rivals.len());
        rivals.sort_by_key(|&(_, total)| Reverse(total));
        rivals.truncate(if left == 0 { 1 } else { rivals.len().div_ceil(2) });
        if rivals.len() == 1 {
            break;
        }
    }
    rivals.first().map(|&(mv, _)| mv)
}

/// The legal moves, with only the first copy of each card.
fn distinct_moves(field: &Field) -> impl Iterator<Item = Move> {
    let hand = &field.sides[field.turn].hand;
    field.legal_moves().filter(|mv| !hand[..mv.card].contains(&hand[mv.card]))
}

/// How well the duel ends for the seat to move, if both play at random after `first`.
fn play_out(mut field: Field, first: Move, tables: &Tables, rng: &mut Rng) -> i32 {
    let seat = field.turn;
    let mut mv = first;
    while field.play(mv, tables, &mut |_, _| {}).is_ok() {
        mv = random_move(&field, rng);
    }
    let loss = |seat: usize| {
        field.sides[seat].discards.len() as i32 + WIN * i32::from(field.has_lost(seat))
    };
    loss(1 - seat) - loss(seat)
}

/// Legal unless the duel is over. Listing the legal moves would cost more than playing one.
fn random_move(field: &Field, rng: &mut Rng) -> Move {
    let side = &field.sides[field.turn];
    let mut empty = Lane::ALL.iter().filter(|&&lane| side.lanes[lane as usize].is_none());
    let lane = match empty.clone().count() {
        _ if field.is_opening() => None,
        0 => rng.pick(Lane::ALL),
        count => empty.nth(rng.below(count)),
    };
    Move { card: rng.below(side.hand.len()), lane: lane.copied().unwrap_or(Lane::Left) }
}

/// Deals one duel of a series. Seat 0 starts the even-numbered duels. Without a `pairing`, the
/// series cycles through every pair of decks.
pub fn series_duel(
    tables: &Arc<Tables>,
    pairing: Option<[usize; 2]>,
    seed: Seed,
    number: usize,
) -> Duel {
    let decks = pairing.unwrap_or([number / 2, number / 2 / tables.decks.len()]);
    let mut duel = Duel::new(&Setup { computer: None, decks }, seed, tables.clone());
    if duel.field.turn != number % 2 {
        let [first, second] = &mut duel.field.sides;
        let (larger, smaller) =
            if duel.field.turn == 0 { (second, first) } else { (first, second) };
        larger.deck.extend(larger.hand.pop());
        smaller.hand.extend(smaller.deck.pop());
        duel.field.turn = number % 2;
    }
    duel
}
