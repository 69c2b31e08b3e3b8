//! What the coach thinks of each move of one position.

use crate::engine::Chance;
use crate::rules::{Dungeon, Move};

/// The best move, and the chance of winning after each.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    pub(super) best: Move,
    pub(super) estimates: Vec<(Move, Chance)>,
    /// In an endless game or before a merchant, the estimates can only rank the moves.
    pub(super) are_chances: bool,
}

impl Advice {
    /// In hundredths of a point. The coach's own figures are no finer than this.
    pub(crate) const NEGLIGIBLE: i32 = 100;

    /// The move that the coach would make.
    pub fn best(&self) -> Move {
        self.best
    }

    /// The chance, from 0 to 1, that the coach would win after this move. There is none for an
    /// illegal move, in an endless game, or while a merchant is still to be faced.
    pub fn win_chance(&self, mv: Move) -> Option<f64> {
        self.chance(mv).map(Chance::fraction)
    }

    pub(crate) fn chance(&self, mv: Move) -> Option<Chance> {
        self.estimate(mv).filter(|_| self.are_chances)
    }

    pub(crate) fn chances(&self) -> &[(Move, Chance)] {
        if self.are_chances { &self.estimates } else { &[] }
    }

    pub(super) fn is_worse(&self, mv: Move) -> bool {
        self.estimate(mv) < self.estimate(self.best)
    }

    /// The worse move that most needs answering. Against bare hands that is the strike, and against
    /// a skip the best way to play the room. Otherwise it is the move that looks best at a glance,
    /// of those that matter. Nobody is tempted by a move that is marked deadly.
    pub(super) fn most_tempting(&self, dungeon: &Dungeon) -> Option<Move> {
        let best = self.estimate(self.best)?;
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

    /// Enter tempts more than bare hands, and then whatever leaves the most life.
    fn appeal(dungeon: &Dungeon, mv: Move) -> (bool, i32) {
        (matches!(mv, Move::Face(_)), dungeon.play(mv).map_or(0, |(next, _)| next.life()))
    }

    fn estimate(&self, mv: Move) -> Option<Chance> {
        self.estimates.iter().find(|(other, _)| *other == mv).map(|&(_, chance)| chance)
    }
}
