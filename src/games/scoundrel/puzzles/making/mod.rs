//! Making the built-in puzzles: `cargo run --release --example puzzles`.

mod difficulty;
mod proof;
mod themes;
mod ways;

use std::collections::HashSet;

use itertools::Itertools;
use rayon::prelude::*;

use super::collection::Puzzle;
use crate::bot::student;
use crate::engine::{Rng, Seed};
use crate::rules::{Dungeon, Move, RuleSet, Setup, View};
use crate::solver::position::{CardCode, Room};

/// Each band of a hundred rating points gets as many puzzles.
const BANDS: std::ops::Range<i32> = 7..22;
const PUZZLES_A_BAND: usize = 80;
/// No theme may lead in more of a band's puzzles than this.
const MOST_OF_A_THEME: usize = 20;
/// A room of the whole deck begins with one of these left.
const CARDS_LEFT: [usize; 3] = [8, 11, 14];
const RULES: [RuleSet; 6] = {
    use RuleSet::{Classic, Official, Strict};
    [Classic, Classic, Classic, Classic, Official, Strict]
};
/// The player that leads up to a position makes this many moves in a hundred at random.
const SLIPS: i32 = 3;

/// The puzzles among the first so many deals, the easiest first.
pub fn make(deals: u64) -> Vec<Puzzle> {
    let found: Vec<_> = (0..deals).into_par_iter().filter_map(candidate).collect();
    let mut positions = HashSet::new();
    let mut kept = Vec::<Puzzle>::new();
    for (puzzle, dungeon) in found {
        let band = kept.iter().filter(|other| other.rating / 100 == puzzle.rating / 100);
        let alike = band.clone().filter(|other| other.themes[0] == puzzle.themes[0]);
        let has_room = band.count() < PUZZLES_A_BAND && alike.count() < MOST_OF_A_THEME;
        if BANDS.contains(&(puzzle.rating / 100)) && has_room && positions.insert(cards(&dungeon)) {
            kept.push(puzzle);
        }
    }
    let by_rating = kept.into_iter().sorted_by_key(|puzzle| puzzle.rating);
    by_rating.zip(1..).map(|(puzzle, number)| Puzzle { number, ..puzzle }).collect()
}

/// The puzzle that a deal leads to, if it leads to one, with its position. It has no number yet.
pub fn candidate(seed: u64) -> Option<(Puzzle, Dungeon)> {
    let mut rng = Rng::stream(Seed(seed), &[0]);
    let (rules, cards_left) = (*rng.pick(&RULES)?, *rng.pick(&CARDS_LEFT)?);
    let mut dungeon = Dungeon::new(&Setup::new(rules), seed);
    let mut moves = Vec::<Move>::new();
    while dungeon.room().count() + dungeon.deck_size() > cards_left {
        let slip = rng.percent(SLIPS).then(|| rng.pick(&dungeon.legal_moves()).copied());
        let mv = slip.unwrap_or_else(|| student(&View::from(&dungeon)))?;
        dungeon = dungeon.play(mv).ok()?.0;
        moves.push(mv);
    }
    let ways = proof::prove(&dungeon)?;
    let themes = Some(themes::of(&ways)).filter(|themes| !themes.is_empty())?;
    let rating = difficulty::rating(&dungeon);
    Some((Puzzle { number: 0, rating, themes, rules, seed: Seed(seed), moves }, dungeon))
}

/// Two positions are alike if they have the same cards left, whatever the order and the hero.
fn cards(dungeon: &Dungeon) -> Vec<CardCode> {
    Room::of(dungeon).cards.into_iter().chain(dungeon.deck().map(CardCode::from)).sorted().collect()
}
