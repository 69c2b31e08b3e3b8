//! What the coach makes of each move in one position.

use super::aim::{Aim, Score};
use super::choice::Choice;
use super::judge::Judge;
use super::lookahead::uncertain;
use super::way::is_engaging_anyway;
use crate::engine::Chance;
use crate::rules::{Dungeon, Move, View};

/// The best move, and the chance of winning after each.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    best: Move,
    pub(super) aim: Aim,
    estimates: Vec<(Move, Chance)>,
    /// Only the moves that are certain to win have one.
    scores: Vec<(Move, Score)>,
    /// The barehanded fights that are no different from engaging.
    pub(super) repeats: Vec<Move>,
}

impl Advice {
    /// A difference in chance, in hundredths of a point, below which the coach's figures are noise.
    pub(crate) const NEGLIGIBLE: i32 = 100;

    pub(super) fn weigh(judge: &mut Judge, view: &View) -> Option<Self> {
        let dungeon = view.single_lap_dungeon();
        judge.prepare_for(view);
        let mut choice = Choice::new(judge, &dungeon)?;
        let best = choice.best_move()?;
        let chances = choice.chances();
        let scores = choice.scores(&chances);
        let estimates = chances.into_iter().map(|(mv, chance)| (mv, rounded(chance))).collect();
        let scores = scores.into_iter().map(|(mv, score)| (mv, Score::new(score, &dungeon)));
        let mut repeats = dungeon.legal_moves();
        repeats.retain(|&mv| mv != best && is_engaging_anyway(&dungeon, mv));
        Some(Self { best, aim: Aim::of(view), estimates, scores: scores.collect(), repeats })
    }

    /// The move that the coach would make. Once a win is certain, it is the one that scores best.
    pub fn best(&self) -> Move {
        self.best
    }

    /// The chance, from 0 to 1, that the coach would win after this move. There is none for an
    /// illegal move, or in an endless game.
    pub fn win_chance(&self, mv: Move) -> Option<f64> {
        self.aim.win_chance(self.chance(mv)?)
    }

    /// In an endless game, the chance that the coach would clear this lap and the next after this
    /// move. There is none for an illegal move, or in any other game.
    pub fn lap_chance(&self, mv: Move) -> Option<f64> {
        self.aim.lap_chance(self.chance(mv)?)
    }

    pub(crate) fn chance(&self, mv: Move) -> Option<Chance> {
        self.estimates.iter().find(|(other, _)| *other == mv).map(|&(_, chance)| chance)
    }

    pub(crate) fn chances(&self) -> &[(Move, Chance)] {
        &self.estimates
    }

    pub(crate) fn scores(&self) -> &[(Move, Score)] {
        &self.scores
    }

    pub(crate) fn score(&self, mv: Move) -> Option<Score> {
        self.scores.iter().find(|(other, _)| *other == mv).map(|&(_, score)| score)
    }

    pub(super) fn is_worse(&self, mv: Move) -> bool {
        self.chance(mv) < self.chance(self.best) || self.scores_less(mv)
    }

    /// Whether this move is certain to win, but with a lower score than the best one.
    fn scores_less(&self, mv: Move) -> bool {
        let scores = self.score(mv).zip(self.score(self.best));
        scores.is_some_and(|(score, best)| score.falls_short_of(best))
    }

    /// Of the moves that win for less, the one that looks best at a glance.
    pub(super) fn lower_scoring(&self, dungeon: &Dungeon) -> Option<Move> {
        let moves = self.scores.iter().rev().map(|&(mv, _)| mv);
        moves.filter(|&mv| self.scores_less(mv)).max_by_key(|&mv| Self::appeal(dungeon, mv))
    }

    /// The worse move that a player is likeliest to consider. The reason argues against it.
    ///
    /// If the best move is a skip, that is the best way to play the room. If it is a barehanded
    /// fight, it is the strike. Otherwise it is the clearly worse move that looks best at a glance.
    /// Deadly moves are left out, since the table already warns of them.
    pub(super) fn most_tempting(&self, dungeon: &Dungeon) -> Option<Move> {
        let best = self.chance(self.best)?;
        let worse = self.estimates.iter().rev().filter(|&&(mv, chance)| {
            chance < best && dungeon.preview(mv).is_ok_and(|preview| !preview.is_deadly())
        });
        let tempting = if self.best == Move::Skip {
            worse.max_by_key(|&&(mv, chance)| (chance, Self::appeal(dungeon, mv)))
        } else {
            worse.max_by_key(|&&(mv, chance)| {
                let is_same_card = mv.card() == self.best.card();
                (is_same_card, best.less(chance) >= Self::NEGLIGIBLE, Self::appeal(dungeon, mv))
            })
        };
        tempting.map(|&(mv, _)| mv)
    }

    /// How good a move looks at a glance: engaging comes first, and then the life that it leaves.
    fn appeal(dungeon: &Dungeon, mv: Move) -> (bool, i32) {
        (matches!(mv, Move::Face(_)), dungeon.play(mv).map_or(0, |(next, _)| next.life()))
    }
}

/// Rounding never makes a certainty of a chance that is none.
fn rounded(chance: f64) -> Chance {
    let is_certain = chance == 0.0 || chance == 1.0;
    Chance::from_fraction(if is_certain { chance } else { uncertain(chance) } as f32)
}
