//! Choosing a move, and weighing the others. A move is worth the best exit still possible after it.

use super::exits::{Exit, KnownDeck};
use super::lookahead::{Lookahead, RatedExit, is_quick_to_solve, ranked};
use super::network::Network;
use crate::engine::Chance;
use crate::rules::{Dungeon, Move};
use crate::solver::{CompactRoom, Solver};

/// An exit that the network puts this far behind another, in log odds, is taken to be worse.
const MARGIN: f32 = 0.2;
const MOST_CONTENDERS: usize = 4;
/// With this few cards unseen the look ahead is largely exact, and often overrules the network.
const FEW_UNSEEN: usize = 8;
const MARGIN_WITH_FEW_UNSEEN: f32 = 2.5;
/// A known ending of up to this many cards is played for the best score, and not only to win.
const SHORT_ENDING: usize = 14;

/// Chooses moves. It holds only caches, so an answer never depends on earlier questions.
#[derive(Default)]
pub struct Chooser {
    pub lookahead: Lookahead,
    solver: Solver,
}

impl Chooser {
    /// The best move. Ties go to the move that keeps the most life, and then to the leftmost.
    pub fn best_move(&mut self, network: &Network, dungeon: &Dungeon) -> Option<Move> {
        let (room, deck) = (CompactRoom::of(dungeon), KnownDeck::of(dungeon));
        let moves = dungeon.legal_moves().into_iter().rev();
        let life_after = |mv| dungeon.play(mv).map_or(0, |(next, _)| next.life());
        if dungeon.outcome().is_some() {
            None
        } else if deck.is_order_known() {
            let solved = self.solved_move(dungeon);
            solved.or_else(|| moves.max_by_key(|&mv| (self.wins(dungeon, mv), life_after(mv))))
        } else {
            let best = self.best_exit(network, &room, &deck);
            moves.max_by_key(|&mv| {
                (best.is_some_and(|it| it.is_reached_by(&room, mv)), life_after(mv))
            })
        }
    }

    /// The chance after each legal move.
    pub fn chances(&mut self, network: &Network, dungeon: &Dungeon) -> Vec<(Move, Chance)> {
        let (room, deck) = (CompactRoom::of(dungeon), KnownDeck::of(dungeon));
        let moves = dungeon.legal_moves().into_iter();
        if deck.is_order_known() {
            let certainty = |wins| if wins { Chance::SURE } else { Chance::NONE };
            return moves.map(|mv| (mv, certainty(self.wins(dungeon, mv)))).collect();
        }
        let best = self.best_exit(network, &room, &deck);
        let ceiling = self.chance_after(network, &room, &deck, best);
        let mut chances = Vec::new();
        for mv in moves {
            let exit = match room.after_move(mv) {
                _ if best.is_some_and(|best| best.is_reached_by(&room, mv)) => best,
                Some(rest) => self.best_exit(network, &rest, &deck),
                None => Some(Exit::by_skipping(&room)),
            };
            // Sampling error could otherwise rate a move above the one that the coach chose.
            let chance = self.chance_after(network, &room, &deck, exit).min(ceiling);
            chances.push((mv, Chance::from_fraction(chance as f32)));
        }
        chances
    }

    /// The exit with the highest chance. There is none if every way through the room is deadly.
    fn best_exit(
        &mut self,
        network: &Network,
        room: &CompactRoom,
        deck: &KnownDeck,
    ) -> Option<Exit> {
        let rated = ranked(room, deck, &network.evaluator(deck, room.rules));
        let leader = *rated.first()?;
        let (margin, most) = match deck.unseen.len() {
            ..=FEW_UNSEEN => (MARGIN_WITH_FEW_UNSEEN, 2 * MOST_CONTENDERS),
            _ => (MARGIN, MOST_CONTENDERS),
        };
        let is_contender = |&(place, &RatedExit { exit, log_odds }): &(usize, &RatedExit)| {
            is_quick_to_solve(&deck.after(room, exit), exit)
                || (place < most && log_odds >= leader.log_odds - margin)
        };
        let contenders = rated.iter().enumerate().filter(is_contender).map(|(_, it)| it.exit);
        if contenders.clone().count() == 1 {
            return Some(leader.exit);
        }
        let mut best = (leader.exit, 0.0);
        for exit in contenders {
            let chance = self.chance_after(network, room, deck, Some(exit));
            if chance > best.1 {
                best = (exit, chance);
            }
            if chance == 1.0 {
                break;
            }
        }
        Some(best.0)
    }

    fn chance_after(
        &mut self,
        network: &Network,
        room: &CompactRoom,
        deck: &KnownDeck,
        exit: Option<Exit>,
    ) -> f64 {
        exit.map_or(0.0, |exit| {
            self.lookahead.chance_after(network, room.rules, &deck.after(room, exit), exit)
        })
    }

    /// Whether a move wins, in a deck whose order is known.
    fn wins(&mut self, dungeon: &Dungeon, mv: Move) -> bool {
        dungeon.play(mv).is_ok_and(|(next, _)| {
            let endgame = &mut self.lookahead.endgame;
            next.life() > 0
                && endgame.in_room(&CompactRoom::of(&next), &KnownDeck::of(&next)) == 1.0
        })
    }

    fn solved_move(&mut self, dungeon: &Dungeon) -> Option<Move> {
        let solver = &mut self.solver;
        let is_short = dungeon.room().count() + dungeon.deck_size() <= SHORT_ENDING;
        let solution = if is_short { solver.best(dungeon) } else { solver.verdict(dungeon) };
        solution.ok()?.line().first().copied()
    }
}
