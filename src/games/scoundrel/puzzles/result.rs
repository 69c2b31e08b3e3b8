//! Whether a try at a puzzle has succeeded, and how that is told.

use super::collection::Puzzle;
use crate::engine::{Run, Status, joined};
use crate::rules::{Dungeon, Event, Goal, Move, Outcome, RuleSet, Setup};
use crate::solver::Solver;

pub fn goal(setup: &Setup) -> Option<&Goal> {
    setup.task.as_ref().map(|task| &task.goal)
}

/// There is none while the try goes on, or for a run that is no puzzle.
pub fn of(run: &Run<Dungeon>) -> Option<Status> {
    match goal(run.setup())? {
        Goal::Improve { answers, .. } => {
            Some(if answers.contains(run.moves().first()?) { Status::Won } else { Status::Lost })
        }
        Goal::Win { .. } if run.game().outcome() == Some(Outcome::Won) => Some(Status::Won),
        Goal::Win { .. } => {
            let verdict = Solver::new().verdict(run.game()).ok()?;
            (!verdict.is_winnable()).then_some(Status::Lost)
        }
    }
}

/// What is asked, in a few words and in full.
pub fn question(setup: &Setup) -> Option<(String, String)> {
    let (title, asked) = match goal(setup)? {
        &Goal::Win { number } => (
            format!("Rated {}", Puzzle::numbered(number).ok()?.rating),
            "Find a way to win, with every card shown. A losing move ends the try.",
        ),
        Goal::Improve { .. } => (
            "Your mistake".to_owned(),
            "You blundered here in one of your games. Find a better move.",
        ),
    };
    let rules = match setup.rules {
        RuleSet::Classic => "Classic rules: every potion heals.",
        RuleSet::Official => "Official rules: only the first potion of a room heals.",
        RuleSet::Strict => {
            "Strict: only a room's first potion heals, and each kill must be weaker."
        }
    };
    Some((title, format!("{rules} {asked}")))
}

/// The line with the best score, whether or not it wins.
pub fn best_line(dungeon: &Dungeon) -> Vec<Move> {
    Solver::new().best(dungeon).map_or_else(|_| Vec::new(), |best| best.line().to_vec())
}

pub fn in_short(moves: &[Move]) -> String {
    joined(moves.iter().map(|mv| mv.in_short()), ", ")
}

/// Tells a line that ends in death.
pub fn how_it_loses(start: &Dungeon, line: &[Move]) -> Option<String> {
    let (&last, earlier) = line.split_last()?;
    let before = earlier.iter().try_fold(start.clone(), |it, &mv| Some(it.play(mv).ok()?.0))?;
    let Event::Fought { monster, damage, weapon, .. } = *before.play(last).ok()?.1.first()? else {
        return None;
    };
    let is_too_strong = before.weapon().is_some_and(|it| !it.can_strike(monster, before.rules()));
    let how = if is_too_strong && weapon.is_none() { ", too strong for the weapon," } else { "" };
    let blow = format!("{monster:#}{how} costs {damage} life when you have {}.", before.life());
    Some(match earlier.get(1..) {
        None => blow,
        Some([]) => format!("Even the best move after it is deadly: {blow}"),
        Some(rest) => format!("The best that is left is {}, and then {blow}", in_short(rest)),
    })
}
