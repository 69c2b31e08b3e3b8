//! The player's own blunders, which come back as puzzles until they are put right.

use std::collections::HashMap;

use super::review::{Decision, Review};
use super::skill::Assessment;
use crate::coach::Coach;
use crate::engine::{Practice, Record, Rules, Run, RunId, Seed, Status};
use crate::rules::{Dungeon, Goal, Mode, Move, Setup, Task, View};

pub const NONE: &str = "no blunder of yours is waiting to be put right";
/// So many of the latest games are reviewed if they have not been.
const RECENT_GAMES: usize = 20;
pub const MOST_OFFERED: usize = 20;

/// The deal of a puzzle that begins just before a blunder.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Blunder {
    pub setup: Setup,
    pub seed: Seed,
}

/// A blunder is known by its deal and its move, which is what the record of a try keeps.
type BlunderId = (Seed, usize);

/// The untried come first, from the latest game back, and then those missed longest ago.
/// `assessment` is told whether the run is recent enough to be worth a new review.
pub fn outstanding(
    history: &[Record],
    mut assessment: impl FnMut(RunId, bool) -> Option<Assessment>,
    load: impl Fn(RunId) -> Option<Run<Dungeon>>,
) -> Vec<Blunder> {
    let last_tries = last_tries(history);
    let is_game = |run: &&Record| {
        Review::is_possible_for(run)
            && !matches!(run.practice, Some(Practice::Tutorial | Practice::Repeat))
    };
    let mut blunders = Vec::new();
    for (age, run) in history.iter().rev().filter(is_game).enumerate() {
        let mistakes = assessment(run.id, age < RECENT_GAMES).unwrap_or_default().mistakes;
        for mistake in mistakes.into_iter().filter(|it| it.cost >= Decision::BLUNDER) {
            match last_tries.get(&(run.seed, mistake.moves_made + 1)) {
                Some(&(_, Status::Won)) => {}
                last => blunders.push((last.map(|&(at, _)| at), run.id, mistake.moves_made)),
            }
        }
    }
    blunders.sort_by_key(|&(last_try, ..)| last_try);
    let mut coach = Coach::new();
    let puzzle = |(_, id, moves_made)| puzzle(&mut coach, load(id)?, moves_made);
    blunders.into_iter().filter_map(puzzle).take(MOST_OFFERED).collect()
}

/// The place in the history and the result of each blunder's last try.
fn last_tries(history: &[Record]) -> HashMap<BlunderId, (usize, Status)> {
    let tries = history.iter().enumerate().filter_map(|(at, run)| match Mode::read(&run.mode)? {
        Mode::Mistake(number) if run.status != Status::Abandoned => {
            Some(((run.seed, number), (at, run.status)))
        }
        _ => None,
    });
    tries.collect()
}

/// Any move that the review would not call a mistake answers it.
fn puzzle(coach: &mut Coach, mut run: Run<Dungeon>, moves_made: usize) -> Option<Blunder> {
    let blunder = run.moves().get(moves_made).copied();
    run.seek(moves_made).ok()?;
    let advice = coach.advise(&View::from(run.game()))?;
    let best = advice.chance(advice.best())?;
    let is_sound =
        |&mv: &Move| advice.chance(mv).is_some_and(|it| best.less(it) < Decision::MISTAKE);
    let answers = Rules::legal_moves(run.game()).into_iter().filter(is_sound).collect();
    let task = Task { moves: run.moves().to_vec(), goal: Goal::Improve { answers, blunder } };
    let setup = Setup { task: Some(task), ..run.setup().clone() };
    Some(Blunder { setup, seed: run.header().seed })
}
