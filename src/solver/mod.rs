//! An exact solver for Scoundrel, which sees the order of the deck. `docs/solver.md` explains it.

mod card_counts;
mod compact;
mod node;
mod room;
mod search;

pub use self::card_counts::CardCounts;
pub use self::compact::{CardCode, CompactHero, CompactRoom};
use self::node::{GamePlan, Node, WIN};
use self::room::{Facing, best_ending, way_to};
pub use self::room::{each_exit, final_score};
use self::search::Search;
pub use self::search::Verdicts;
use crate::engine::{Rng, Seed};
use crate::rules::{Dungeon, Kind, Move, Setup};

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

    /// The highest score from this room and this deck, top first. A merchant does nothing.
    pub(crate) fn best_score(&mut self, room: &CompactRoom, deck: &[CardCode]) -> Option<i32> {
        self.search.best(&Node::new(room, deck)).map(|plan| plan.score)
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
    search: impl FnOnce(&Node) -> Option<GamePlan>,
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
    let Some(plan) = search(&Node::new(&CompactRoom::of(dungeon), &deck)) else {
        return Ok(Solution { line: Vec::new(), score: None });
    };
    let line = moves_of(dungeon, &plan);
    debug_assert!(line.is_some(), "the search and the rules disagree on {plan:?}");
    Ok(Solution { line: line.unwrap_or_default(), score: Some(plan.score.into()) })
}

/// The moves of a plan made for this dungeon. `None` would mean that the rules refuse it.
fn moves_of(dungeon: &Dungeon, plan: &GamePlan) -> Option<Vec<Move>> {
    let mut builder = LineBuilder { dungeon: dungeon.clone(), line: Vec::new() };
    for step in &plan.steps {
        let room = builder.enter(step.skips)?;
        builder.face(&way_to(&room, step.exit)?)?;
    }
    let room = builder.enter(plan.skips_last)?;
    let is_last = builder.dungeon.deck_size() == 0;
    let (_, facings) = best_ending(&room, is_last, builder.dungeon.monsters_left())?;
    builder.face(&facings)?;
    let scores_as_planned = builder.dungeon.score() == Some(plan.score.into());
    scores_as_planned.then_some(builder.line)
}

/// Plays a plan under the real rules, and notes each move.
struct LineBuilder {
    dungeon: Dungeon,
    line: Vec<Move>,
}

impl LineBuilder {
    fn enter(&mut self, skips: bool) -> Option<CompactRoom> {
        if skips {
            self.play(Move::Skip)?;
        }
        Some(CompactRoom::of(&self.dungeon))
    }

    fn face(&mut self, facings: &[Facing]) -> Option<()> {
        for facing in facings {
            let card = self.dungeon.room().find(|&card| CardCode::from(card) == facing.card)?;
            let could_strike = card.kind() == Kind::Monster
                && card.value() <= CompactRoom::of(&self.dungeon).hero.reach;
            let barehanded = could_strike && !facing.strikes;
            self.play(if barehanded { Move::Barehanded(card) } else { Move::Face(card) })?;
        }
        Some(())
    }

    fn play(&mut self, mv: Move) -> Option<()> {
        (self.dungeon, _) = self.dungeon.play(mv).ok()?;
        self.line.push(mv);
        Some(())
    }
}

/// The search for a winnable deal gives up after this many, since house rules may allow none.
const MOST_DEALS: usize = 1000;
const REDEAL_STREAM: u64 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoDeal {
    #[error("a deal that is endless or has merchants cannot be proved winnable")]
    Unsolvable,
    #[error("this deck cannot be won")]
    LostDeck,
    #[error("none of {MOST_DEALS} deals under these house rules can be won")]
    Hopeless,
}

/// The first of these seeds whose deal is proved winnable.
pub fn first_winnable(setup: &Setup, seeds: impl Iterator<Item = Seed>) -> Result<Seed, NoDeal> {
    let mut solver = Solver::new();
    for seed in seeds.take(MOST_DEALS) {
        match solver.verdict(&Dungeon::new(setup, seed.0)) {
            Ok(verdict) if verdict.is_winnable() => return Ok(seed),
            Ok(_) if setup.deck.is_some() => return Err(NoDeal::LostDeck),
            Ok(_) => {}
            Err(Unsolvable::Endless | Unsolvable::Merchants) => return Err(NoDeal::Unsolvable),
        }
    }
    Err(NoDeal::Hopeless)
}

/// The seed to deal when the player asks for this one. If the setup wants a winnable deal and this
/// one is lost, further seeds are drawn from it. The answer is the same in every version.
pub fn seed_to_deal(setup: &Setup, asked: Seed) -> Result<Seed, NoDeal> {
    if !setup.winnable {
        return Ok(asked);
    }
    let mut rng = Rng::stream(asked, &[REDEAL_STREAM]);
    let redeals = std::iter::repeat_with(|| rng.seed());
    first_winnable(setup, std::iter::once(asked).chain(redeals))
}
