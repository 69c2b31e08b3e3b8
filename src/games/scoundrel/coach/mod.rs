//! The coach: it sees only what the player sees, and plays to win.

#![warn(missing_docs)]

pub(crate) mod chance;
mod exits;
mod features;
mod lookahead;
mod network;
mod pile;
mod reason;
pub(crate) mod training;

use std::sync::LazyLock;

use self::chance::Chance;
use super::solver::position::{Room, Token};
use crate::games::scoundrel::rules::{Dungeon, Kind, Move, ROOM_SIZE, RuleSet, View};
use exits::{Exit, exits};
use lookahead::Lookahead;
use network::{Network, chance};
use pile::{Pile, Tokens};

/// Unpacked at the first hint, so that start-up never touches it.
static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

/// An exit that the network puts this far behind the best, in log odds, is not looked into.
const OUT_OF_THE_RUNNING: f32 = 0.35;
const EXITS_LOOKED_INTO: usize = 4;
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
    /// Costs nothing until it is first asked.
    pub fn new() -> Self {
        Self::default()
    }

    /// Weighs every legal move. There is no advice once the game is over.
    pub fn advise(&mut self, view: &View) -> Option<Advice> {
        let dungeon = view.imagine();
        let (moves, pile) = (dungeon.legal_moves(), pile_of(&dungeon));
        let chances = if pile.is_known() {
            self.solve(&dungeon, &moves)
        } else {
            self.weigh(&dungeon, &moves, &pile)
        };
        let surest = chances.iter().copied().fold(0.0, f32::max);
        let tied: Vec<Move> = moves
            .iter()
            .zip(&chances)
            .filter(|&(_, &chance)| chance == surest)
            .map(|(&mv, _)| mv)
            .collect();
        let solved = pile
            .is_known()
            .then(|| self.solved_move(&dungeon))
            .flatten()
            .filter(|mv| tied.contains(mv));
        // Of equals, the leftmost of those that keep the most life.
        let life_after = |mv: &Move| dungeon.play(*mv).map_or(0, |(next, _)| next.life());
        let best = solved.or(tied.into_iter().rev().max_by_key(life_after))?;

        let has_merchant =
            dungeon.room().chain(dungeon.deck()).any(|card| card.kind() == Kind::Merchant);
        let honest = |chance| Chance::from_fraction(corrected(chance, &dungeon, &pile));
        let chances = moves.into_iter().zip(chances.into_iter().map(honest));
        Some(Advice {
            best,
            chances: chances.filter(|_| !view.is_endless() && !has_merchant).collect(),
        })
    }

    /// A plain reason for the best move, such as "Bare hands keep your 9♦ sharp for the K♠."
    pub fn explain(&mut self, view: &View) -> Option<String> {
        let start = view.imagine();
        let advice = self.advise(view)?;
        if advice.chance(advice.best) == Some(Chance::NONE) {
            return Some("No line from here is likely to survive.".to_owned());
        }
        let (mut dungeon, mut line) = (start.clone(), Vec::new());
        while dungeon.room_number() == start.room_number()
            && let Some(advice) = self.advise(&View::from(&dungeon))
        {
            line.push(advice.best);
            dungeon = dungeon.play(advice.best).ok()?.0;
        }
        (!line.is_empty()).then(|| reason::reason(&start, &line))
    }

    fn solve(&mut self, dungeon: &Dungeon, moves: &[Move]) -> Vec<f32> {
        let solver = &mut self.lookahead.solver;
        let mut wins = |next: Dungeon| match next.outcome() {
            Some(_) => next.life() > 0,
            None => {
                solver.wins(&Room::of(&next), &next.deck().map(Token::from).collect::<Tokens>())
            }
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

    /// A move is as good as the best way out of the room that it leaves open.
    fn weigh(&mut self, dungeon: &Dungeon, moves: &[Move], pile: &Pile) -> Vec<f32> {
        let room = Room::of(dungeon);
        let open: Vec<Vec<Exit>> = moves.iter().map(|&mv| exits_after(&room, mv)).collect();
        let skipped = pile.after_skipping(&room.cards);
        let pile_after = |exit: &Exit| if exit.carried.is_some() { pile } else { &skipped };
        let prospects = [&skipped, pile].map(|pile| NETWORK.prospect(pile, room.rules));

        let mut ranked: Vec<(Exit, f32)> = Vec::new();
        for &exit in open.iter().flatten() {
            if !ranked.iter().any(|&(other, _)| other == exit) {
                ranked.push((
                    exit,
                    prospects[usize::from(exit.carried.is_some())].pass(exit).log_odds,
                ));
            }
        }
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let is_outdone = |exit: &Exit| {
            open.iter().flatten().any(|other| {
                other != exit && other.carried == exit.carried && other.kit.is_at_least(exit.kit)
            })
        };
        let leader = ranked.first().map_or(0.0, |&(_, log_odds)| log_odds);
        let contenders =
            ranked.iter().filter(|(exit, _)| !is_outdone(exit)).take(EXITS_LOOKED_INTO).enumerate();
        let looked_into: Vec<(Exit, f32)> = contenders
            .filter(|&(place, &(_, log_odds))| place == 0 || log_odds > leader - OUT_OF_THE_RUNNING)
            .map(|(_, &(exit, _))| {
                (exit, self.lookahead.chance_after(&NETWORK, room.rules, pile_after(&exit), exit))
            })
            .collect();
        // A first impression must not outbid a close look.
        let ceiling = looked_into.iter().map(|&(_, chance)| chance).fold(0.0, f32::max) * 0.999;
        let value = |exit: &Exit| {
            let find = |list: &[(Exit, f32)]| {
                list.iter().find(|(other, _)| other == exit).map(|&(_, value)| value)
            };
            find(&looked_into).or_else(|| Some(chance(find(&ranked)?).min(ceiling))).unwrap_or(0.0)
        };
        open.iter().map(|exits| exits.iter().map(value).fold(0.0, f32::max)).collect()
    }
}

/// The network learnt without looking ahead, and so underrates the coach. Exact figures are left alone.
fn corrected(raw: f32, dungeon: &Dungeon, pile: &Pile) -> f32 {
    let (slope, shift) = match dungeon.rules() {
        _ if pile.unseen.len() <= ROOM_SIZE => return raw,
        RuleSet::Classic => (0.96, 0.14),
        RuleSet::Official => (1.0, 0.049),
        RuleSet::Strict => (1.0, 0.077),
    };
    chance(slope * libm::logf(raw / (1.0 - raw)) + shift)
}

fn pile_of(dungeon: &Dungeon) -> Pile {
    let skipped: Tokens = dungeon.skipped().iter().copied().map(Token::from).collect();
    let mut unseen: Tokens =
        dungeon.deck().take(dungeon.deck_size() - skipped.len()).map(Token::from).collect();
    unseen.sort_unstable();
    Pile { unseen, skipped }
}

fn exits_after(room: &Room, mv: Move) -> Vec<Exit> {
    let Some(token) = mv.card().map(Token::from) else {
        return vec![Exit { kit: room.kit, carried: None }];
    };
    let strikes = token.kind() == Kind::Monster && matches!(mv, Move::Face(_));
    let struck = room.kit.struck(token.value(), room.rules).filter(|_| strikes);
    let kit =
        struck.unwrap_or(room.kit.faced(token, !(room.drank && room.rules.one_potion_a_room())));
    let mut next = Room { kit, drank: room.drank || token.kind() == Kind::Potion, ..room.clone() };
    if let Some(place) = next.cards.iter().position(|&other| other == token) {
        next.cards.remove(place);
    }
    let mut found = Vec::new();
    if kit.life > 0 {
        exits(&next, |exit| found.push(exit));
    }
    found
}
