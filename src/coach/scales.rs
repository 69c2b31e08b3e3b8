//! The coach's own evaluation, put to positions that a reason only imagines.

use super::exits::{Exit, KnownDeck};
use super::lookahead::Lookahead;
use super::network::{Network, sigmoid};
use super::way::Way;
use crate::rules::{Dungeon, ROOM_SIZE, RuleSet};
use crate::solver::{CardCode, CompactRoom};

/// Exact chances often tie at all or nothing, so the network's figure gets this small a share.
const TIE_BREAK: f64 = 0.01;
/// A mean over more positions than this is taken at a glance, to keep a hint quick.
const MOST_WEIGHED: usize = 4;

/// A position between two rooms.
#[derive(Clone)]
pub struct Landing {
    pub exit: Exit,
    pub deck: KnownDeck,
}

impl Landing {
    pub fn after(start: &Dungeon, way: &Way) -> Self {
        let hero = CompactRoom::of(&way.end).hero;
        let exit = Exit { hero, carried: way.carried.map(CardCode::from) };
        Self { exit, deck: KnownDeck::of(start).after(&CompactRoom::of(start), exit) }
    }

    /// As if what is left of the room could be skipped.
    pub fn skipping(start: &Dungeon, rest: &CompactRoom) -> Self {
        let exit = Exit::by_skipping(rest);
        Self { exit, deck: KnownDeck::of(start).after(rest, exit) }
    }
}

pub struct Scales<'a> {
    pub network: &'static Network,
    pub lookahead: &'a mut Lookahead,
    pub rules: RuleSet,
}

impl Scales<'_> {
    /// The chance of winning, by the same measure that chose the move.
    pub fn weigh(&mut self, landing: &Landing) -> f64 {
        let Landing { exit, deck } = landing;
        // A real skip leaves a whole room in the deck, and the look ahead counts on that.
        let chance = if deck.len() < ROOM_SIZE {
            self.lookahead.endgame.after_exit(self.rules, deck, *exit)
        } else {
            self.lookahead.chance_after(self.network, self.rules, deck, *exit)
        };
        chance + TIE_BREAK * self.at_a_glance(landing)
    }

    /// What the carried card adds to the chance, beside having it go under the deck and one more
    /// card dealt. The right to skip is the same either way.
    pub fn worth_of_carrying(&mut self, landing: &Landing) -> f64 {
        let Landing { exit, deck } = landing;
        let next_cards = match deck.unseen.as_slice() {
            [] => &deck.skipped[..deck.skipped.len().min(1)],
            unseen => unseen,
        };
        let is_few = next_cards.len() <= MOST_WEIGHED;
        let mut weigh = |it: &Landing| if is_few { self.weigh(it) } else { self.at_a_glance(it) };
        let carrying = weigh(landing);
        let mut gain = 0.0;
        for &card in next_cards {
            let (_, mut deck) = deck.deal(&[card][..deck.unseen.len().min(1)], 1);
            deck.skipped.extend(exit.carried);
            let exit = Exit { carried: Some(card), ..*exit };
            gain += (carrying - weigh(&Landing { exit, deck })) / next_cards.len() as f64;
        }
        gain
    }

    /// The network's figure, which can still tell two lost positions apart.
    pub fn at_a_glance(&self, Landing { exit, deck }: &Landing) -> f64 {
        sigmoid(self.network.evaluator(deck, self.rules).forward(*exit).log_odds).into()
    }
}
