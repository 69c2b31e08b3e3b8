//! Makes the built-in puzzles: `cargo run --release --example puzzles`. It writes the very file
//! that is in the repository. A number means the same puzzle for ever, so more puzzles come as a
//! further batch, from further deals.

mod generator;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use itertools::Itertools;
use rayon::prelude::*;
use scoundrel::internal::Puzzle;
use scoundrel::{Dungeon, Suit};

use crate::generator::puzzle_of_deal;

const PUZZLES: usize = 5000;

/// The cards left in each puzzle so far.
type Positions = HashSet<Vec<(Suit, u8)>>;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut positions = Positions::new();
    let first = first_batch(&mut positions);
    let second = second_batch(PUZZLES - first.len(), &mut positions);
    let easiest_first = |batch: Vec<Puzzle>| batch.into_iter().sorted_by_key(|it| it.rating);
    let puzzles = easiest_first(first).chain(easiest_first(second)).collect_vec();
    println!("{} puzzles", puzzles.len());

    let mut file =
        csv::Writer::from_path(concat!(env!("CARGO_MANIFEST_DIR"), "/config/puzzles.csv"))?;
    for (puzzle, number) in puzzles.into_iter().zip(1..) {
        file.serialize(Puzzle { number, ..puzzle })?;
    }
    Ok(file.flush()?)
}

/// The puzzles of these deals whose ratings are in these bands, in the order of the deals.
fn find(deals: Range<u64>, bands: Range<i32>) -> Vec<(Puzzle, Dungeon)> {
    let found = deals.into_par_iter().filter_map(puzzle_of_deal);
    found.filter(|(puzzle, _)| bands.contains(&band(puzzle))).collect()
}

/// A band is a hundred rating points.
fn band(puzzle: &Puzzle) -> i32 {
    puzzle.rating / 100
}

/// The first to be found, up to a limit for each band and for each theme within it.
fn first_batch(positions: &mut Positions) -> Vec<Puzzle> {
    const MOST_OF_A_BAND: usize = 80;
    const MOST_OF_A_THEME: usize = 20;
    let mut kept = Vec::<Puzzle>::new();
    for (puzzle, dungeon) in find(0..250_000, 7..22) {
        let of_band = kept.iter().filter(|other| band(other) == band(&puzzle));
        let of_theme = of_band.clone().filter(|other| other.themes[0] == puzzle.themes[0]);
        let has_room = of_band.count() < MOST_OF_A_BAND && of_theme.count() < MOST_OF_A_THEME;
        if has_room && positions.insert(cards_left(&dungeon)) {
            kept.push(puzzle);
        }
    }
    kept
}

/// Each theme of each band gives one puzzle in turn, so that practice finds any theme at any rating.
fn second_batch(count: usize, positions: &mut Positions) -> Vec<Puzzle> {
    let mut turns = HashMap::<_, usize>::new();
    let mut queue = Vec::new();
    for (puzzle, dungeon) in find(250_000..1_000_000, 7..25) {
        if positions.insert(cards_left(&dungeon)) {
            let turn = turns.entry((band(&puzzle), puzzle.themes[0] as usize)).or_default();
            *turn += 1;
            queue.push((*turn, puzzle));
        }
    }
    queue.sort_by_key(|&(turn, _)| turn);
    queue.into_iter().map(|(_, puzzle)| puzzle).take(count).collect()
}

/// Two positions are alike if they have the same cards left, whatever the order and the hero.
/// A spade and a club of the same value play alike, so they count as the same card.
fn cards_left(dungeon: &Dungeon) -> Vec<(Suit, u8)> {
    let mut cards = Vec::new();
    for card in dungeon.room().chain(dungeon.deck()) {
        let suit = if card.suit() == Suit::Clubs { Suit::Spades } else { card.suit() };
        cards.push((suit, card.value()));
    }
    cards.sort();
    cards
}
