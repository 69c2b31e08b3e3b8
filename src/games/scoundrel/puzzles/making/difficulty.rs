//! Rating a puzzle by graded computer players.
//!
//! Each player thinks through lines that look natural, one after another, until one wins or it has
//! gone through as many cards as it can. A stronger one can go through twice as many. The chance
//! that a line wins is worked out exactly, so no game has to be played.

use itertools::Itertools;

use super::ways::Way;
use crate::bot::student_points;
use crate::coach::exits::Exit;
use crate::rules::Dungeon;
use crate::solver::Solver;
use crate::solver::position::Room;

const PLAYERS: i32 = 14;
const WEAKEST_RATING: i32 = 500;
const RATING_STEP: i32 = 170;
/// The cards that the weakest player can think through.
const WEAKEST_PATIENCE: f64 = 4.0;
/// A way that counts this many tenths of a point less on the strategy page is e times less natural.
const TEMPERATURE: f64 = 30.0;
/// How natural a skip or a needless bare fight is, beside a plain way of the same points.
const ODD_MOVE: f64 = 0.4;
/// How often a player tries any way out of a room, natural or not.
const CURIOSITY: f64 = 0.25;

/// The rating at which the players would be expected to solve it as often as they do.
pub fn rating(dungeon: &Dungeon) -> i32 {
    let misses = 1.0 - chance_of_a_line(dungeon, &mut Solver::new());
    let cards = (dungeon.room().count() + dungeon.deck_size()) as f64;
    let solves =
        |player| 1.0 - libm::pow(misses, WEAKEST_PATIENCE * f64::from(1 << player) / cards);
    let solved: f64 = (0..PLAYERS).map(solves).sum();
    let expected = |rating: i32| -> f64 {
        let lead = |player| f64::from(WEAKEST_RATING + RATING_STEP * player - rating);
        (0..PLAYERS).map(|player| 1.0 / (1.0 + libm::pow(10.0, -lead(player) / 400.0))).sum()
    };
    let ratings = (0..4000).collect_vec();
    ratings.partition_point(|&rating| expected(rating) > solved) as i32
}

/// The chance that a natural line wins a position that can be won. The last room is counted out.
fn chance_of_a_line(dungeon: &Dungeon, solver: &mut Solver) -> f64 {
    if dungeon.deck_size() == 0 {
        return 1.0;
    }
    let mut ways = Way::all(dungeon, solver);
    ways.sort_by_key(Way::bare_fights);
    let room = Room::of(dungeon);
    let appeal = |way: &Way| {
        let exit = Exit { hero: Room::of(&way.after).hero, carried: way.carried().map(Into::into) };
        let odd_moves = way.bare_fights() + usize::from(way.is_skip());
        libm::exp(f64::from(student_points(&room, exit)) / TEMPERATURE)
            * libm::pow(ODD_MOVE, odd_moves as f64)
    };
    let ways = ways.iter().unique_by(|way| way.result()).collect_vec();
    let total: f64 = ways.iter().map(|way| appeal(way)).sum();
    let chance = |way| (1.0 - CURIOSITY) * appeal(way) / total + CURIOSITY / ways.len() as f64;
    let winning = ways.iter().filter(|way| way.wins);
    winning.map(|way| chance(way) * chance_of_a_line(&way.after, solver)).sum()
}
