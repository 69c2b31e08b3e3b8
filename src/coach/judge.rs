//! What a way out of a room is worth in one kind of game: its chance, and its score once the win is
//! certain. In an endless game, the chance is that of clearing this lap and the next.

use rustc_hash::FxHashMap;

use super::exits::{CardCodes, Exit, KnownDeck, exits};
use super::laps::NextLap;
use super::lookahead::{Lookahead, is_quick_to_solve, mean, reveals_order, uncertain};
use super::merchants::{Leaving, RoomSearch, Trades, count_merchants};
use super::network::{Evaluator, NETWORK, sigmoid};
use crate::rules::{Dungeon, Move, RuleSet, View};
use crate::solver::{CardCode, CardCounts, CompactRoom, Solver, final_score};

/// A score is the mean over about this many orders of the unseen cards, which is all for three.
const SCORED_ORDERS: usize = 6;
/// A known ending of up to this many cards is searched over every roll of its merchants.
const SHORT_ENDING: usize = 7;
/// With more cards unseen than this, the end of a lap is too far off to plan for.
pub const MOST_UNSEEN_NEAR_A_LAP: usize = 8;
const CACHE_CAPACITY: usize = 4096;

/// All that the advice depends on, beside the position.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Variant {
    rules: RuleSet,
    trades: Trades,
    /// The cards of a whole lap, sorted, if the game is endless.
    lap: Option<CardCodes>,
}

impl Variant {
    fn of(view: &View) -> Self {
        let lap = view.is_endless().then(|| {
            let elsewhere = view.unseen().iter().chain(view.skipped()).chain(view.faced());
            let mut cards: CardCodes =
                view.room().chain(elsewhere.copied()).map(CardCode::from).collect();
            cards.sort_unstable();
            cards
        });
        Self { rules: view.rules(), trades: Trades::of(view), lap }
    }
}

/// What can be asked about an exit that is slow to answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Question {
    ChanceWithMerchants,
    NextLap,
    Score,
}

/// Beside the variant it holds only caches, so an answer never depends on earlier questions.
#[derive(Default)]
pub struct Judge {
    variant: Variant,
    pub lookahead: Lookahead,
    pub solver: Solver,
    next_lap: Option<NextLap>,
    /// The moves of one room share most of their exits.
    answers: FxHashMap<(Question, KnownDeck, Exit), f64>,
}

impl Judge {
    /// Makes ready to judge the game that this view is from.
    pub fn prepare_for(&mut self, view: &View) {
        let variant = Variant::of(view);
        if variant != self.variant {
            let next_lap = |cards| NextLap::new(&NETWORK, variant.rules, cards);
            self.next_lap = variant.lap.clone().map(next_lap);
            self.variant = variant;
            self.answers.clear();
        }
    }

    pub fn is_endless(&self) -> bool {
        self.next_lap.is_some()
    }

    /// The chance of clearing the next lap, from the end of this one.
    pub fn next_lap_after(&mut self, end: &Dungeon) -> Option<f64> {
        Some(self.next_lap.as_mut()?.chance(CompactRoom::of(end).hero))
    }

    /// The chance after one exit of a room, found with care.
    pub fn chance_after(&mut self, room: &CompactRoom, deck: &KnownDeck, exit: Exit) -> f64 {
        let after = deck.after(room, exit);
        let chance = if !meets_merchant(&after, exit) {
            self.lookahead.chance_after(&NETWORK, room.rules, &after, exit)
        } else if reveals_order(&after, exit) {
            self.ending_chance(&after, exit)
        } else {
            uncertain(self.lookahead.chance_after(&NETWORK, room.rules, &after, exit))
        };
        self.with_next_lap(chance, &after, exit)
    }

    /// The chance after each of these moves, over every way through the room. Those can be
    /// hundreds, so before the ending each gets only the network's glance.
    pub fn chances(
        &mut self,
        room: &CompactRoom,
        deck: &KnownDeck,
        moves: impl Iterator<Item = Move>,
    ) -> Vec<(Move, f64)> {
        let trades = self.variant.trades.clone();
        let evaluator = NETWORK.evaluator(deck, room.rules);
        let mut search = RoomSearch::new(&trades, deck.is_empty(), 1.0, |leaving| match leaving {
            Leaving::Cleared(hero, _) => self.next_lap.as_mut().map_or(1.0, |it| it.chance(hero)),
            Leaving::Exit(exit) => {
                let after = deck.after(room, exit);
                let chance = if reveals_order(&after, exit) {
                    self.ending_chance(&after, exit)
                } else {
                    glance(&evaluator, &after, exit)
                };
                if deck.is_order_known() {
                    self.with_next_lap(chance, &after, exit)
                } else {
                    chance * self.next_lap.as_mut().map_or(1.0, NextLap::usual_chance)
                }
            }
        });
        moves.map(|mv| (mv, search.after_move(room, mv))).collect()
    }

    /// Whether this exit is proved to win the game.
    pub fn is_certain(&mut self, room: &CompactRoom, deck: &KnownDeck, exit: Exit) -> bool {
        is_quick_to_solve(&deck.after(room, exit), exit)
            && self.chance_after(room, deck, exit) == 1.0
    }

    /// Of the exits that are certain to win, the one with the best score.
    pub fn best_scoring_exit(&mut self, room: &CompactRoom, deck: &KnownDeck) -> Option<Exit> {
        let mut best = (None, 0.0);
        for exit in exits(room) {
            let after = deck.after(room, exit);
            if highest_score(room.rules, &after, exit) > best.1 && self.is_certain(room, deck, exit)
            {
                let score = self.score_after(&after, exit);
                if score > best.1 {
                    best = (Some(exit), score);
                }
            }
        }
        best.0
    }

    /// The score to expect after each of these moves, by the ways that are certain to win.
    pub fn scores(
        &mut self,
        room: &CompactRoom,
        deck: &KnownDeck,
        moves: impl Iterator<Item = Move>,
    ) -> Vec<(Move, f64)> {
        let trades = self.variant.trades.clone();
        let score = |leaving| match leaving {
            Leaving::Cleared(hero, last) => final_score(hero.life, last, room.rules).into(),
            Leaving::Exit(exit) if self.is_certain(room, deck, exit) => {
                self.score_after(&deck.after(room, exit), exit)
            }
            Leaving::Exit(_) => 0.0,
        };
        let mut search = RoomSearch::new(&trades, deck.is_empty(), f64::INFINITY, score);
        moves.map(|mv| (mv, search.after_move(room, mv))).collect()
    }

    /// The solver's best score, on average over the orders of the deck. It counts on nothing from
    /// a merchant.
    fn score_after(&mut self, deck: &KnownDeck, exit: Exit) -> f64 {
        self.cached(Question::Score, deck, exit, |judge| {
            let mut scores = Vec::new();
            for order in deck.orders(SCORED_ORDERS) {
                let (room, rest) = exit.entering(judge.variant.rules, &order);
                scores.push(judge.solver.best_score(&room, rest).unwrap_or(0).max(1).into());
            }
            mean(&scores)
        })
    }

    /// The chance of clearing the dungeon after an exit that reveals the order.
    fn ending_chance(&mut self, deck: &KnownDeck, exit: Exit) -> f64 {
        let rules = self.variant.rules;
        if !meets_merchant(deck, exit) {
            return self.lookahead.endgame.after_exit(rules, deck, exit);
        }
        self.cached(Question::ChanceWithMerchants, deck, exit, |judge| {
            let trades = judge.variant.trades.clone();
            let cards_left = deck.len() + usize::from(exit.carried.is_some());
            if deck.is_order_known() && cards_left <= SHORT_ENDING {
                return judge.exact_chance(&trades, deck, exit);
            }
            // A longer ending has too many rolls to search, so one is taken to be made at once.
            let endgame = &mut judge.lookahead.endgame;
            let traded = |hero| endgame.after_exit(rules, deck, Exit { hero, ..exit });
            uncertain(trades.mean(exit.hero, rules, traded))
        })
    }

    /// The chance after an exit into a deck whose order is known, over every roll of its merchants.
    fn exact_chance(&mut self, trades: &Trades, deck: &KnownDeck, exit: Exit) -> f64 {
        let order = deck.in_order();
        let (room, rest) = exit.entering(self.variant.rules, &order);
        let rest = KnownDeck { unseen: CardCodes::new(), skipped: rest.iter().copied().collect() };
        let chance = |leaving| match leaving {
            Leaving::Cleared(..) => 1.0,
            Leaving::Exit(exit) => self.ending_chance(&rest.after(&room, exit), exit),
        };
        RoomSearch::new(trades, rest.is_empty(), 1.0, chance).in_room(&room)
    }

    /// From the chance of clearing this lap, that of clearing the next one too, if there is one.
    fn with_next_lap(&mut self, chance: f64, deck: &KnownDeck, exit: Exit) -> f64 {
        let Some(next_lap) = &mut self.next_lap else { return chance };
        if chance == 0.0 || deck.unseen.len() > MOST_UNSEEN_NEAR_A_LAP {
            return chance * next_lap.usual_chance();
        }
        let onward = self.cached(Question::NextLap, deck, exit, |judge| {
            judge.next_lap.as_mut().map_or(1.0, |it| it.chance_after(deck, exit))
        });
        chance * onward
    }

    fn cached(
        &mut self,
        question: Question,
        deck: &KnownDeck,
        exit: Exit,
        answer: impl FnOnce(&mut Self) -> f64,
    ) -> f64 {
        let key = (question, deck.clone(), exit);
        if let Some(&known) = self.answers.get(&key) {
            return known;
        }
        let answer = answer(self);
        if self.answers.len() >= CACHE_CAPACITY {
            self.answers.clear();
        }
        self.answers.insert(key, answer);
        answer
    }
}

fn meets_merchant(deck: &KnownDeck, exit: Exit) -> bool {
    count_merchants(deck.unseen.iter().chain(&deck.skipped).chain(&exit.carried)) > 0
}

/// The network's own figure for an exit. `deck` is the one that the exit leaves.
fn glance(evaluator: &Evaluator, deck: &KnownDeck, exit: Exit) -> f64 {
    let rated = if exit.is_skip() { &evaluator.moved_to(deck) } else { evaluator };
    uncertain(sigmoid(rated.forward(exit).log_odds).into())
}

/// No order of the deck lets this exit score more.
fn highest_score(rules: RuleSet, deck: &KnownDeck, exit: Exit) -> f64 {
    let cards = deck.in_order().into_iter().chain(exit.carried);
    let counts = cards.fold(CardCounts::default(), CardCounts::with);
    counts.upper_bound(counts.ideal_life(exit.hero, rules), rules).into()
}
