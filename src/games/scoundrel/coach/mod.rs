//! The coach: it sees only what the player sees, and plays to win.

#![warn(missing_docs)]

mod exits;
mod features;
mod known_deck;
mod lookahead;
mod network;
mod reason;
pub(crate) mod training;

use std::sync::LazyLock;

use super::solver::position::{CardCode, Room};
use crate::engine::Chance;
use crate::games::scoundrel::rules::{Dungeon, Kind, Move, ROOM_SIZE, RuleSet, View};
use exits::{Exit, exits};
use known_deck::{CardCodes, KnownDeck};
use lookahead::Lookahead;
use network::{Network, sigmoid};

/// The weights are read at the first hint, so that they do not slow the start of the program.
static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

/// An exit that the network puts this far behind the best, in log odds, gets no lookahead.
const LOOKAHEAD_MARGIN: f32 = 0.35;
const MAX_LOOKAHEAD_EXITS: usize = 4;
/// A known ending of up to this many cards is played for the best score, and not only to win.
const SHORT_ENDING: usize = 14;

/// Gives advice. The same view always gets the same advice, whatever was asked before.
#[derive(Default)]
pub struct Coach {
    lookahead: Lookahead,
}

/// The best move, and the chance of winning after each.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    best: Move,
    chances: Vec<(Move, Chance)>,
}

impl Advice {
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
        self.chances.iter().find(|(other, _)| *other == mv).map(|&(_, chance)| chance)
    }

    pub(crate) fn chances(&self) -> &[(Move, Chance)] {
        &self.chances
    }
}

impl Coach {
    /// Makes a coach. Its network is loaded at the first advice.
    pub fn new() -> Self {
        Self::default()
    }

    /// Weighs every legal move. There is no advice once the game is over.
    pub fn advise(&mut self, view: &View) -> Option<Advice> {
        let dungeon = view.single_lap_dungeon();
        let moves = dungeon.legal_moves();
        let deck = known_deck_of(&dungeon);
        let chances = if deck.is_order_known() {
            self.solve(&dungeon, &moves)
        } else {
            self.estimate(&dungeon, &moves, &deck)
        };
        let best_chance = chances.iter().copied().fold(0.0, f32::max);
        let tied: Vec<Move> = moves
            .iter()
            .zip(&chances)
            .filter(|&(_, &chance)| chance == best_chance)
            .map(|(&mv, _)| mv)
            .collect();
        let solved = deck
            .is_order_known()
            .then(|| self.solved_move(&dungeon))
            .flatten()
            .filter(|mv| tied.contains(mv));
        // Without a move from the solver, a tie goes to the leftmost move that keeps the most life.
        let life_after = |mv: &Move| dungeon.play(*mv).map_or(0, |(next, _)| next.life());
        let best = solved.or(tied.into_iter().rev().max_by_key(life_after))?;

        let has_merchant =
            dungeon.room().chain(dungeon.deck()).any(|card| card.kind() == Kind::Merchant);
        let calibrate = |chance| Chance::from_fraction(calibrated(chance, &dungeon, &deck));
        let chances = moves.into_iter().zip(chances.into_iter().map(calibrate));
        Some(Advice {
            best,
            chances: chances.filter(|_| !view.is_endless() && !has_merchant).collect(),
        })
    }

    /// A plain reason for the best move, such as "Bare hands keep your 9♦ sharp for the K♠."
    pub fn explain(&mut self, view: &View) -> Option<String> {
        let start = view.single_lap_dungeon();
        let advice = self.advise(view)?;
        if advice.chance(advice.best) == Some(Chance::NONE) {
            return Some("No line from here is likely to survive.".to_owned());
        }
        let mut dungeon = start.clone();
        let mut line = Vec::new();
        while dungeon.room_number() == start.room_number()
            && let Some(advice) = self.advise(&View::from(&dungeon))
        {
            line.push(advice.best);
            dungeon = dungeon.play(advice.best).ok()?.0;
        }
        (!line.is_empty()).then(|| reason::reason(&start, &line))
    }

    /// The exact chance after each move, 0 or 1, for a deck whose order is known.
    fn solve(&mut self, dungeon: &Dungeon, moves: &[Move]) -> Vec<f32> {
        let solver = &mut self.lookahead.solver;
        let mut wins = |next: Dungeon| match next.outcome() {
            Some(_) => next.life() > 0,
            None => solver
                .wins(&Room::of(&next), &next.deck().map(CardCode::from).collect::<CardCodes>()),
        };
        moves
            .iter()
            .map(|&mv| f32::from(dungeon.play(mv).is_ok_and(|(next, _)| wins(next))))
            .collect()
    }

    fn solved_move(&mut self, dungeon: &Dungeon) -> Option<Move> {
        let solver = &mut self.lookahead.solver;
        let is_short = dungeon.room().count() + dungeon.deck_size() <= SHORT_ENDING;
        let solution = if is_short { solver.best(dungeon) } else { solver.verdict(dungeon) };
        solution.ok()?.line().first().copied()
    }

    /// Estimates the chance after each move: that of the best exit that is still possible after it.
    fn estimate(&mut self, dungeon: &Dungeon, moves: &[Move], deck: &KnownDeck) -> Vec<f32> {
        let room = Room::of(dungeon);
        let exits_by_move: Vec<Vec<Exit>> =
            moves.iter().map(|&mv| exits_after(&room, mv)).collect();
        let skipped = deck.after_skipping(&room.cards);
        let deck_after = |exit: &Exit| if exit.carried.is_some() { deck } else { &skipped };
        let evaluators = [&skipped, deck].map(|deck| NETWORK.evaluator(deck, room.rules));

        let mut ranked: Vec<(Exit, f32)> = Vec::new();
        for &exit in exits_by_move.iter().flatten() {
            if !ranked.iter().any(|&(other, _)| other == exit) {
                ranked.push((
                    exit,
                    evaluators[usize::from(exit.carried.is_some())].forward(exit).log_odds,
                ));
            }
        }
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let is_dominated = |exit: &Exit| {
            exits_by_move.iter().flatten().any(|other| {
                other != exit && other.carried == exit.carried && other.hero.is_at_least(exit.hero)
            })
        };
        let best_log_odds = ranked.first().map_or(0.0, |&(_, log_odds)| log_odds);
        let candidates = ranked
            .iter()
            .filter(|(exit, _)| !is_dominated(exit))
            .take(MAX_LOOKAHEAD_EXITS)
            .enumerate();
        let searched: Vec<(Exit, f32)> = candidates
            .filter(|&(place, &(_, log_odds))| {
                place == 0 || log_odds > best_log_odds - LOOKAHEAD_MARGIN
            })
            .map(|(_, &(exit, _))| {
                (exit, self.lookahead.chance_after(&NETWORK, room.rules, deck_after(&exit), exit))
            })
            .collect();
        // An exit that got no lookahead must not rank above the best one that did.
        let cap = searched.iter().map(|&(_, chance)| chance).fold(0.0, f32::max) * 0.999;
        let value = |exit: &Exit| {
            let find = |list: &[(Exit, f32)]| {
                list.iter().find(|(other, _)| other == exit).map(|&(_, value)| value)
            };
            find(&searched).or_else(|| Some(sigmoid(find(&ranked)?).min(cap))).unwrap_or(0.0)
        };
        exits_by_move.iter().map(|exits| exits.iter().map(value).fold(0.0, f32::max)).collect()
    }
}

/// Corrects a chance for display. The network was trained without lookahead, so it underrates the
/// coach. With at most a room of unseen cards the chance comes from the solver, and is left alone.
fn calibrated(raw: f32, dungeon: &Dungeon, deck: &KnownDeck) -> f32 {
    let (slope, shift) = match dungeon.rules() {
        _ if deck.unseen.len() <= ROOM_SIZE => return raw,
        RuleSet::Classic => (0.96, 0.14),
        RuleSet::Official => (1.0, 0.049),
        RuleSet::Strict => (1.0, 0.077),
    };
    sigmoid(slope * libm::logf(raw / (1.0 - raw)) + shift)
}

fn known_deck_of(dungeon: &Dungeon) -> KnownDeck {
    let skipped: CardCodes = dungeon.skipped().iter().copied().map(CardCode::from).collect();
    let mut unseen: CardCodes =
        dungeon.deck().take(dungeon.deck_size() - skipped.len()).map(CardCode::from).collect();
    unseen.sort_unstable();
    KnownDeck { unseen, skipped }
}

/// The exits of the room that are still possible after a move.
fn exits_after(room: &Room, mv: Move) -> Vec<Exit> {
    let Some(card) = mv.card().map(CardCode::from) else {
        return vec![Exit { hero: room.hero, carried: None }];
    };
    let strikes = card.kind() == Kind::Monster && matches!(mv, Move::Face(_));
    let struck = room.hero.struck(card.value(), room.rules).filter(|_| strikes);
    let hero =
        struck.unwrap_or(room.hero.faced(card, !(room.drank && room.rules.one_potion_a_room())));
    let mut next = Room { hero, drank: room.drank || card.kind() == Kind::Potion, ..room.clone() };
    if let Some(place) = next.cards.iter().position(|&other| other == card) {
        next.cards.remove(place);
    }
    let mut found = Vec::new();
    if hero.life > 0 {
        exits(&next, |exit| found.push(exit));
    }
    found
}
