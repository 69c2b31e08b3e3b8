//! Going over a game of Scoundrel: what each decision gave up, and how much was luck.

use super::decision::Decision;
use super::skill::{Assessment, Mistake};
use crate::coach::Coach;
use crate::engine::{Chance, Record, Rules, Run};
use crate::play::NO_REVIEW;
use crate::rules::{Dungeon, Mode, Move, Outcome, Setup, View};
use crate::solver::Solver;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub decisions: Vec<Decision>,
    /// The chance after the last move: all or nothing, unless the run was abandoned.
    pub finish: Chance,
    /// Absent if the deal could never be won.
    pub last_chance: Option<LastChance>,
}

/// The last position from which someone who saw the deck could win.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LastChance {
    pub moves_made: usize,
    pub line: Vec<Move>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{NO_REVIEW}")]
pub struct Unreviewable;

impl Review {
    pub fn is_possible(setup: &Setup) -> bool {
        Mode::of(setup).is_solvable_game() && setup.is_solvable()
    }

    pub fn is_possible_for(run: &Record) -> bool {
        run.game == Dungeon::ID && Mode::read(&run.mode).is_some_and(|mode| mode.is_solvable_game())
    }

    pub fn of(run: &Run<Dungeon>) -> Result<Self, Unreviewable> {
        if !Self::is_possible(run.setup()) {
            return Err(Unreviewable);
        }
        let mut dungeon = Dungeon::new(run.setup(), run.header().seed.0);
        let mut coach = Coach::new();
        let mut decisions = Vec::new();
        let mut positions = Vec::new();
        for &played in run.moves() {
            decisions.push(Decision::of(&mut coach, &dungeon, played).ok_or(Unreviewable)?);
            let next = dungeon.play(played).map_err(|_| Unreviewable)?.0;
            positions.push(std::mem::replace(&mut dungeon, next));
        }
        let finish = match dungeon.outcome() {
            Some(Outcome::Won) => Chance::SURE,
            Some(Outcome::Lost) => Chance::NONE,
            None => coach
                .advise(&View::from(&dungeon))
                .and_then(|advice| advice.chance(advice.best()))
                .ok_or(Unreviewable)?,
        };
        positions.push(dungeon);
        Ok(Self { decisions, finish, last_chance: last_chance(&positions) })
    }

    pub fn start(&self) -> Chance {
        self.decisions.first().map_or(self.finish, |decision| decision.before)
    }

    /// What the decisions did to the chance, in hundredths of a point. Never above zero.
    pub fn play(&self) -> i32 {
        -self.decisions.iter().map(Decision::given_up).sum::<i32>()
    }

    /// What the cards did to it. Start, play and luck add up to the finish.
    pub fn luck(&self) -> i32 {
        self.finish.less(self.start()) - self.play()
    }

    /// Of the real decisions, the percentage that were graded good or better.
    pub fn accuracy(&self) -> Option<u8> {
        self.assessment().accuracy()
    }

    pub fn assessment(&self) -> Assessment {
        let real = self.decisions.iter().filter(|decision| decision.is_real());
        let mistakes = self.decisions.iter().enumerate().filter_map(|(moves_made, decision)| {
            Some(Mistake { moves_made, kind: decision.mistake?, cost: decision.given_up() })
        });
        Assessment {
            real_decisions: real.clone().count() as u32,
            given_up: real.map(Decision::given_up).sum(),
            mistakes: mistakes.collect(),
        }
    }

    /// How many moves came before the costliest mistake.
    pub fn worst(&self) -> Option<usize> {
        let mistakes = self.assessment().mistakes.into_iter().rev();
        mistakes.max_by_key(|mistake| mistake.cost).map(|mistake| mistake.moves_made)
    }

    /// There is none for a game that was won, or that never could be.
    pub fn winning_line(&self) -> Option<&LastChance> {
        self.last_chance.as_ref().filter(|last| !last.line.is_empty())
    }
}

fn last_chance(positions: &[Dungeon]) -> Option<LastChance> {
    let mut solver = Solver::new();
    // A lost position never leads to one that can be won, so the border can be found by halving.
    let winnable = positions.partition_point(|dungeon| {
        solver.verdict(dungeon).is_ok_and(|verdict| verdict.is_winnable())
    });
    let moves_made = winnable.checked_sub(1)?;
    Some(LastChance {
        moves_made,
        line: solver.verdict(&positions[moves_made]).ok()?.line().to_vec(),
    })
}
