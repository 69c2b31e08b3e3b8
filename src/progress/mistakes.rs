//! The player's own mistakes, which come back as puzzles until they are put right.

use std::collections::HashMap;

use super::review::{Decision, Review};
use super::skill::Assessment;
use crate::coach::Coach;
use crate::engine::{Practice, Record, Run, Seed, Status};
use crate::rules::{Dungeon, Goal, Mode, Move, Setup, Task, View};

pub const NONE: &str = "no mistake of yours is waiting to be put right";
pub const MOST_OFFERED: usize = 20;

/// The deal of a puzzle that begins just before a mistake.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Drill {
    pub setup: Setup,
    pub seed: Seed,
}

/// A try at putting a mistake right.
struct Try<'a> {
    record: &'a Record,
    /// Its place in the history.
    at: usize,
}

/// The untried come first, from the latest game back, and then those missed longest ago.
pub fn outstanding(
    history: &[Record],
    assessment: impl Fn(&Record) -> Option<Assessment>,
    load: impl Fn(&Record) -> Option<Run<Dungeon>>,
) -> Vec<Drill> {
    let tries = tries(history);
    let is_game = |run: &&Record| {
        Review::counts_for_skill(run)
            && !matches!(run.practice, Some(Practice::Tutorial | Practice::Repeat))
    };
    let mut untried = Vec::new();
    let mut missed = Vec::new();
    let mut positions = Vec::new();
    for record in history.iter().rev().filter(is_game) {
        // Older games can wait, since they would not be offered yet.
        if untried.len() >= MOST_OFFERED {
            break;
        }
        let mut mistakes = assessment(record).unwrap_or_default().mistakes;
        mistakes.retain(|it| it.is_serious);
        if mistakes.is_empty() {
            continue;
        }
        let Some(run) = load(record) else { continue };
        for moves_made in mistakes.iter().map(|it| it.moves_made) {
            let Some(moves) = run.moves().get(..moves_made) else { continue };
            let position = (record.seed, run.setup().clone(), moves.to_vec());
            if positions.contains(&position) {
                continue;
            }
            // A record has only the deal and the number of the move. Its journal has the rest.
            let is_of_it = |it: &&Try| {
                load(it.record).is_none_or(|tried| begins_at(tried.setup(), run.setup(), moves))
            };
            let own: Vec<_> = tries
                .get(&(record.seed, moves_made + 1))
                .into_iter()
                .flatten()
                .filter(is_of_it)
                .collect();
            match own.last() {
                None => untried.push((run.clone(), moves_made)),
                Some(_) if own.iter().any(|it| it.record.status == Status::Won) => {}
                Some(last) => missed.push((last.at, (run.clone(), moves_made))),
            }
            positions.push(position);
        }
    }
    missed.sort_by_key(|&(last_try, _)| last_try);
    let all = untried.into_iter().chain(missed.into_iter().map(|(_, position)| position));
    let mut coach = Coach::new();
    all.filter_map(|(run, moves_made)| puzzle(&mut coach, run, moves_made))
        .take(MOST_OFFERED)
        .collect()
}

/// The tries at mistakes, by their deal and the number of their move.
fn tries(history: &[Record]) -> HashMap<(Seed, usize), Vec<Try<'_>>> {
    let mut tries = HashMap::<_, Vec<_>>::new();
    for (at, record) in history.iter().enumerate() {
        if let Some(Mode::Mistake(number)) = Mode::read(&record.mode)
            && record.status != Status::Abandoned
        {
            tries.entry((record.seed, number)).or_default().push(Try { record, at });
        }
    }
    tries
}

/// Whether a puzzle begins after these moves of a game of this setup.
fn begins_at(puzzle: &Setup, game: &Setup, moves: &[Move]) -> bool {
    puzzle.task.as_ref().is_some_and(|task| task.moves == moves)
        && Setup { task: None, ..puzzle.clone() } == *game
}

fn puzzle(coach: &mut Coach, mut run: Run<Dungeon>, moves_made: usize) -> Option<Drill> {
    let mistake = *run.moves().get(moves_made)?;
    run.seek(moves_made).ok()?;
    let goal = goal(coach, &run, mistake)?;
    let task = Task { moves: run.moves().to_vec(), goal };
    let setup = Setup { task: Some(task), ..run.setup().clone() };
    Some(Drill { setup, seed: run.header().seed })
}

/// A known ending has to be won, since the review has already told its first move. Elsewhere one
/// move answers, if it is no mistake and gives up less than half as much as the one that was made.
fn goal(coach: &mut Coach, run: &Run<Dungeon>, mistake: Move) -> Option<Goal> {
    let dungeon = run.game();
    if dungeon.unseen().len() <= 1 && run.setup().is_solvable() {
        return Some(Goal::Finish { mistake });
    }
    let advice = coach.advise(&View::from(dungeon))?;
    let best = advice.chance(advice.best())?;
    let cost = best.less(advice.chance(mistake)?);
    let is_sound = |&mv: &Move| {
        let given_up = advice.chance(mv).map(|chance| best.less(chance));
        given_up.is_some_and(|given_up| given_up < Decision::MISTAKE && 2 * given_up < cost)
    };
    let answers = dungeon.legal_moves().into_iter().filter(is_sound).collect();
    Some(Goal::Improve { answers, blunder: Some(mistake) })
}
