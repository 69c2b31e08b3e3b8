//! The coach's own evaluation, put to positions that a reason only imagines.

use super::exits::{Exit, KnownDeck};
use super::lookahead::Lookahead;
use super::network::{Network, sigmoid};
use super::way::Way;
use crate::rules::{Dungeon, ROOM_SIZE, RuleSet};
use crate::solver::{CardCode, CompactRoom};

/// Exact chances often tie at all or nothing, so the network's figure gets this small a share.
const TIE_BREAK: f64 = 0.01;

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
    pub network: &'a Network,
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

    /// The network's figure, which can still tell two lost positions apart.
    pub fn at_a_glance(&self, Landing { exit, deck }: &Landing) -> f64 {
        sigmoid(self.network.evaluator(deck, self.rules).forward(*exit).log_odds).into()
    }
}
