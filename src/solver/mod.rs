//! An exact solver for Scoundrel, which sees the order of the deck. `docs/solver.md` explains it.

mod beam;
pub(crate) mod card_counts;
pub(crate) mod deals;
mod depth_first;
mod exits;
mod line;
mod node;
pub(crate) mod position;
mod queue;
mod room;
pub(crate) mod room_exits;
mod search;
mod seen;
pub(crate) mod verdicts;

use self::node::{Node, Plan, WIN};
use self::search::Search;
use crate::rules::{Dungeon, Kind, Move};
use crate::solver::position::{CardCode, Room};

/// Proves whether a position can be won, and how well.
///
/// It holds only scratch memory: reusing one saves work, and never changes an answer.
#[derive(Debug, Default)]
pub struct Solver {
    search: Search,
}

/// A proved answer about a position.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    line: Vec<Move>,
    score: Option<i64>,
}

/// Why a position is beyond the solver.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolvable {
    /// The game is endless.
    #[error("an endless game cannot be solved: it has no last card")]
    Endless,
    /// A joker is in the room or the deck.
    #[error("a game cannot be solved while a merchant is in the room or the deck")]
    Merchants,
}

impl Solver {
    /// Makes a solver. It allocates nothing until it is used.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether the position can be won, with a winning line if so. The line need not be the best.
    pub fn verdict(&mut self, dungeon: &Dungeon) -> Result<Solution, Unsolvable> {
        solve(dungeon, |root| self.search.win(root))
    }

    /// The highest score that can be reached and a line to it, even if every line loses.
    pub fn best(&mut self, dungeon: &Dungeon) -> Result<Solution, Unsolvable> {
        solve(dungeon, |root| self.search.best(root))
    }
}

impl Solution {
    /// Whether the position can be won, or has been.
    pub fn is_winnable(&self) -> bool {
        self.score.is_some_and(|score| score >= WIN.into())
    }

    /// The moves from the position to the end of the game. There are none for a finished game,
    /// or for a [`verdict`](Solver::verdict) that the position cannot be won.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// The score that the line replays to through [`Dungeon::play`]: at least 1 for a win, and at
    /// most 0 for a loss. `None` only for a [`verdict`](Solver::verdict) that an unfinished game
    /// cannot be won.
    pub fn score(&self) -> Option<i64> {
        self.score
    }
}

fn solve(
    dungeon: &Dungeon,
    search: impl FnOnce(&Node) -> Option<Plan>,
) -> Result<Solution, Unsolvable> {
    if dungeon.is_endless() {
        return Err(Unsolvable::Endless);
    }
    if dungeon.room().chain(dungeon.deck()).any(|card| card.kind() == Kind::Merchant) {
        return Err(Unsolvable::Merchants);
    }
    if let score @ Some(_) = dungeon.score() {
        return Ok(Solution { line: Vec::new(), score });
    }
    let deck: Vec<_> = dungeon.deck().map(CardCode::from).collect();
    let Some(plan) = search(&Node::new(&Room::of(dungeon), &deck)) else {
        return Ok(Solution { line: Vec::new(), score: None });
    };
    let line = line::moves_of(dungeon, &plan);
    debug_assert!(line.is_some(), "the search and the rules disagree on {plan:?}");
    Ok(Solution { line: line.unwrap_or_default(), score: Some(plan.score.into()) })
}
