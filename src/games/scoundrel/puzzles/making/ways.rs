//! Every way to leave a room alive, move by move.

use std::hash::Hash;

use crate::rules::{Card, Dungeon, Event, Move};
use crate::solver::Solver;

pub struct Way {
    /// A monster is fought `Barehanded` only where the weapon could have struck it.
    pub moves: Vec<Move>,
    pub after: Dungeon,
    pub wins: bool,
}

impl Way {
    pub fn all(dungeon: &Dungeon, solver: &mut Solver) -> Vec<Self> {
        let mut ways = Vec::new();
        let mut unfinished = vec![(Vec::new(), dungeon.clone())];
        while let Some((moves, here)) = unfinished.pop() {
            for mv in distinct_moves(&here) {
                let Ok((after, events)) = here.play(mv) else { continue };
                let moves = [&moves[..], &[mv]].concat();
                if events.iter().any(|event| matches!(event, Event::Entered { .. } | Event::Won)) {
                    let wins = solver.verdict(&after).is_ok_and(|verdict| verdict.is_winnable());
                    ways.push(Self { moves, after, wins });
                } else if after.life() > 0 {
                    unfinished.push((moves, after));
                }
            }
        }
        ways
    }

    pub fn is_skip(&self) -> bool {
        self.moves == [Move::Skip]
    }

    pub fn carried(&self) -> Option<Card> {
        self.after.room().next().filter(|_| !self.is_skip())
    }

    pub fn bare_fights(&self) -> usize {
        self.moves.iter().filter(|mv| matches!(mv, Move::Barehanded(_))).count()
    }

    /// Ways that agree in this lead to the same position.
    pub fn result(&self) -> impl Clone + Eq + Hash + use<> {
        let weapon = self.after.weapon().map(|it| (it.value(), it.rating()));
        (self.after.life(), weapon, self.carried())
    }
}

/// The legal moves, without a bare fight that engaging would be too.
fn distinct_moves(dungeon: &Dungeon) -> impl Iterator<Item = Move> {
    dungeon.legal_moves().into_iter().filter(|&mv| match mv {
        Move::Barehanded(card) => {
            dungeon.weapon().is_some_and(|weapon| weapon.can_strike(card, dungeon.rules()))
        }
        Move::Face(_) | Move::Skip => true,
    })
}
