//! Makes the built-in puzzles: `cargo run --release --example puzzles`. With this number of deals
//! it writes the very file that is in the repository.

mod generator;

use std::collections::HashSet;

use itertools::Itertools;
use rayon::prelude::*;
use scoundrel::internal::Puzzle;
use scoundrel::{Dungeon, Suit};

use crate::generator::puzzle_of_deal;

const DEALS: u64 = 250_000;
/// Each band of a hundred rating points gets as many puzzles.
const BANDS: std::ops::Range<i32> = 7..22;
const PUZZLES_A_BAND: usize = 80;
/// No theme may lead in more of a band's puzzles than this.
const MOST_OF_A_THEME: usize = 20;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzles = make_puzzles(DEALS);
    let mut file =
        csv::Writer::from_path(concat!(env!("CARGO_MANIFEST_DIR"), "/config/puzzles.csv"))?;
    for puzzle in &puzzles {
        file.serialize(puzzle)?;
    }
    println!("{} puzzles", puzzles.len());
    Ok(file.flush()?)
}

/// The puzzles among the first so many deals, the easiest first.
fn make_puzzles(deals: u64) -> Vec<Puzzle> {
    let found: Vec<_> = (0..deals).into_par_iter().filter_map(puzzle_of_deal).collect();
    let mut positions = HashSet::new();
    let mut kept = Vec::<Puzzle>::new();
    for (puzzle, dungeon) in found {
        let band = kept.iter().filter(|other| other.rating / 100 == puzzle.rating / 100);
        let alike = band.clone().filter(|other| other.themes[0] == puzzle.themes[0]);
        let has_room = band.count() < PUZZLES_A_BAND && alike.count() < MOST_OF_A_THEME;
        let is_wanted = BANDS.contains(&(puzzle.rating / 100)) && has_room;
        if is_wanted && positions.insert(cards_left(&dungeon)) {
            kept.push(puzzle);
        }
    }
    let by_rating = kept.into_iter().sorted_by_key(|puzzle| puzzle.rating);
    by_rating.zip(1..).map(|(puzzle, number)| Puzzle { number, ..puzzle }).collect()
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
