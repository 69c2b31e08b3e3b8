//! Choosing a move, and weighing the others. A move is worth the best exit still possible after it.

use super::exits::{Exit, KnownDeck};
use super::judge::Judge;
use super::lookahead::{RatedExit, is_quick_to_solve, ranked};
use super::merchants::count_merchants;
use super::network::NETWORK;
use crate::rules::{Dungeon, Move};
use crate::solver::CompactRoom;

/// An exit that the network puts this far behind another, in log odds, is taken to be worse.
const MARGIN: f32 = 0.2;
const MOST_CONTENDERS: usize = 4;
/// With this few cards unseen the look ahead is largely exact, and often overrules the network.
const FEW_UNSEEN: usize = 8;
const MARGIN_WITH_FEW_UNSEEN: f32 = 2.5;
/// A known ending of up to this many cards is played for the best score, even if it is lost.
const SHORT_ENDING: usize = 14;

/// One position to decide, in a game that is not over.
pub struct Choice<'a> {
    judge: &'a mut Judge,
    dungeon: &'a Dungeon,
    room: CompactRoom,
    deck: KnownDeck,
}

impl<'a> Choice<'a> {
    pub fn new(judge: &'a mut Judge, dungeon: &'a Dungeon) -> Option<Self> {
        let (room, deck) = (CompactRoom::of(dungeon), KnownDeck::of(dungeon));
        dungeon.outcome().is_none().then_some(Self { judge, dungeon, room, deck })
    }

    /// The move with the best chance, and among certain wins the one with the best score.
    pub fn best_move(&mut self) -> Option<Move> {
        if let Some(solved) = self.solved_move() {
            return Some(solved);
        }
        if self.is_searched_in_full() {
            let chances = self.chances();
            let scores = self.scores(&chances);
            return self.highest(if scores.is_empty() { chances } else { scores });
        }
        let room = self.room.clone();
        let mut best = self.best_exit(&room);
        if best.is_some_and(|exit| self.judge.is_certain(&room, &self.deck, exit)) {
            best = self.judge.best_scoring_exit(&room, &self.deck);
        }
        let leads_there = |mv| best.is_some_and(|exit| exit.is_reached_by(&room, mv));
        self.highest(self.moves().map(|mv| (mv, f64::from(leads_there(mv)))).collect())
    }

    /// The chance after each legal move.
    pub fn chances(&mut self) -> Vec<(Move, f64)> {
        if self.is_searched_in_full() {
            return self.judge.chances(&self.room, &self.deck, self.moves());
        }
        let room = self.room.clone();
        let best = self.best_exit(&room);
        let ceiling = self.chance_after(best);
        let mut chances = Vec::new();
        for mv in self.moves() {
            let exit = match room.after_move(mv) {
                _ if best.is_some_and(|best| best.is_reached_by(&room, mv)) => best,
                Some(rest) => self.best_exit(&rest),
                None => Some(Exit::by_skipping(&room)),
            };
            // Sampling error could otherwise rate a move above the one that the coach chose.
            chances.push((mv, self.chance_after(exit).min(ceiling)));
        }
        chances
    }

    /// The score to expect after each move that is certain to win.
    pub fn scores(&mut self, chances: &[(Move, f64)]) -> Vec<(Move, f64)> {
        let certain = chances.iter().filter(|&&(_, chance)| chance == 1.0).map(|&(mv, _)| mv);
        self.judge.scores(&self.room, &self.deck, certain)
    }

    fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.dungeon.legal_moves().into_iter()
    }

    /// Ties go to the move that keeps the most life, and then to the leftmost.
    fn highest(&self, rated: Vec<(Move, f64)>) -> Option<Move> {
        let life = |mv| self.room.after_move(mv).map_or(self.room.hero.life, |it| it.hero.life);
        let order = |a: &(Move, f64), b: &(Move, f64)| {
            a.1.total_cmp(&b.1).then_with(|| life(a.0).cmp(&life(b.0)))
        };
        rated.into_iter().rev().max_by(order).map(|(mv, _)| mv)
    }

    /// Whether every way through the room is weighed, and not only those that the network favours.
    fn is_searched_in_full(&self) -> bool {
        self.deck.is_order_known() || count_merchants(&self.room.cards) > 0
    }

    /// The exit with the highest chance. There is none if every way through the room is deadly.
    fn best_exit(&mut self, room: &CompactRoom) -> Option<Exit> {
        let deck = self.deck.clone();
        let rated = ranked(room, &deck, &NETWORK.evaluator(&deck, room.rules));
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
            let chance = self.chance_after(Some(exit));
            if chance > best.1 {
                best = (exit, chance);
            }
            if chance == 1.0 {
                break;
            }
        }
        Some(best.0)
    }

    fn chance_after(&mut self, exit: Option<Exit>) -> f64 {
        exit.map_or(0.0, |exit| self.judge.chance_after(&self.room, &self.deck, exit))
    }

    /// The first move of the solver's best line, where the solver can see all that a player does.
    fn solved_move(&mut self) -> Option<Move> {
        if !self.deck.is_order_known() || self.judge.is_endless() {
            return None;
        }
        let is_short = self.room.cards.len() + self.deck.len() <= SHORT_ENDING;
        if !is_short && self.judge.lookahead.endgame.in_room(&self.room, &self.deck) < 1.0 {
            return None;
        }
        self.judge.solver.best(self.dungeon).ok()?.line().first().copied()
    }
}
