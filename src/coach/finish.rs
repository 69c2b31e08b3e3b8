//! Why one move is better when both are likely to clear the dungeon: it finishes better, with a
//! higher score or with more to take into the next lap.

use super::advice::Advice;
use super::aim::{Aim, Score};
use super::choice::Choice;
use super::judge::{Judge, MOST_UNSEEN_NEAR_A_LAP};
use crate::engine::Chance;
use crate::rules::{Dungeon, Move, Outcome, View};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finish {
    /// The better move comes first, here and in the gain.
    pub moves: [Move; 2],
    pub gain: Gain,
    /// The coach's moves to the end, if nothing is left to chance.
    pub line: Option<Vec<Move>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Gain {
    /// Both moves are certain to win, and these are their best scores.
    Score([Score; 2]),
    /// Both are certain to clear the lap, and the coach would end it in these positions.
    Lap(Box<[Dungeon; 2]>),
    /// The chance of clearing this lap does not explain the gap, so the next lap does.
    LikelyLap,
}

impl Finish {
    /// There is none if the chance of clearing the dungeon is what sets the two moves apart.
    pub(super) fn of(
        judge: &mut Judge,
        dungeon: &Dungeon,
        advice: &Advice,
        worse: Move,
    ) -> Option<Self> {
        let moves = [advice.best(), worse];
        let gain = match advice.aim {
            Aim::Win => Gain::Score([advice.score(moves[0])?, advice.score(worse)?]),
            Aim::Laps => gain_in_next_lap(judge, dungeon, advice, moves)?,
        };
        let is_known = Score::is_exact_in(dungeon) && gain != Gain::LikelyLap;
        let ending = if is_known { Ending::after(judge, dungeon, moves[0]) } else { None };
        Some(Self { moves, gain, line: ending.map(|ending| ending.line) })
    }

    pub(super) fn in_words(&self) -> String {
        let [this, other] = self.moves.map(Move::in_short);
        match &self.gain {
            Gain::Score([best, less]) => format!(
                "The win is certain, so play for the score: {this} leads to {best}, and {other} to {less}."
            ),
            Gain::Lap(ends) => {
                let [better, worse] = ends.each_ref().map(life_and_weapon);
                format!(
                    "Play for the next lap: you enter it with {better} after {this}, but with {worse} after {other}."
                )
            }
            Gain::LikelyLap => format!(
                "Play for the next lap: after {other} instead, you are likely to enter it with less life or a worse weapon."
            ),
        }
    }
}

/// `dungeon` ends with this lap, so another judge's chances in it leave the next lap out.
fn gain_in_next_lap(
    judge: &mut Judge,
    dungeon: &Dungeon,
    advice: &Advice,
    moves: [Move; 2],
) -> Option<Gain> {
    if dungeon.unseen().len() > MOST_UNSEEN_NEAR_A_LAP {
        return None;
    }
    let this_lap = Advice::weigh(&mut Judge::default(), &View::from(dungeon))?;
    let gap = |advice: &Advice| Some(advice.chance(moves[0])?.less(advice.chance(moves[1])?));
    if 2 * gap(&this_lap)? >= gap(advice)? {
        return None;
    }
    let is_certain = moves.iter().all(|&mv| this_lap.chance(mv) == Some(Chance::SURE));
    if is_certain
        && Score::is_exact_in(dungeon)
        && let [Some(better), Some(worse)] =
            moves.map(|mv| Ending::after(judge, dungeon, mv).map(|it| it.end))
    {
        // The search for the best end is not exhaustive, so the coach's own play may refute it.
        let is_better = judge.next_lap_after(&better) > judge.next_lap_after(&worse);
        if is_better {
            return Some(Gain::Lap(Box::new([better, worse])));
        }
    }
    Some(Gain::LikelyLap)
}

/// How the coach's play clears the dungeon.
struct Ending {
    line: Vec<Move>,
    end: Dungeon,
}

impl Ending {
    fn after(judge: &mut Judge, start: &Dungeon, first: Move) -> Option<Self> {
        let (mut line, mut end) = (vec![first], start.play(first).ok()?.0);
        while let Some(mut choice) = Choice::new(judge, &end) {
            let mv = choice.best_move()?;
            line.push(mv);
            end = end.play(mv).ok()?.0;
        }
        (end.outcome() == Some(Outcome::Won)).then_some(Self { line, end })
    }
}

fn life_and_weapon(end: &Dungeon) -> String {
    let weapon = end.weapon().map_or("no weapon".to_owned(), ToString::to_string);
    format!("{} life and {weapon}", end.life())
}
