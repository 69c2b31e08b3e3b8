//! Why one move is better than another. A reason is made of facts that can be checked against the
//! rules, and is put into words last.

mod facts;
mod way;
mod words;

pub use self::facts::{Blow, Fact};
pub use self::way::Way;
use crate::engine::Chance;
use crate::rules::Dungeon;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reason {
    /// Two ways out of the room, and what speaks for the better, the weightiest first.
    Comparison { better: Way, worse: Way, facts: Vec<Fact> },
    /// No move is worse than this one.
    AllEqual(Way),
    /// Every move loses.
    Hopeless,
    /// What the room leaves depends on a merchant.
    Gamble(Way),
}

impl Reason {
    pub(super) fn new(dungeon: &Dungeon, better: Way, worse: Option<Way>) -> Self {
        match worse {
            _ if better.meets_merchant() || worse.as_ref().is_some_and(Way::meets_merchant) => {
                Self::Gamble(better)
            }
            _ if better.life <= 0 || better.chance == Some(Chance::NONE) => Self::Hopeless,
            Some(worse) => {
                Self::Comparison { facts: facts::between(dungeon, &better, &worse), better, worse }
            }
            None => Self::AllEqual(better),
        }
    }
}
