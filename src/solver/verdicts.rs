//! Whether known decks can be won, for a caller that asks about many positions that are alike.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::exits::ExitCache;
use super::node::{Branch, MAX_STEPS, Node, WIN};
use super::position::{CardCode, Hero, Room};
use super::queue::Queue;
use crate::rules::RuleSet;

/// The most queues remembered at once. Forgetting costs time, and never changes an answer.
const CAPACITY: usize = 100_000;

type Heroes = ArrayVec<Hero, 4>;

/// A search that keeps what it has proved from one question to the next.
#[derive(Debug, Default)]
pub struct Verdicts {
    exits: ExitCache,
    proved: FxHashMap<(RuleSet, Queue), Proved>,
}

/// Heroes that are known to win, or to lose, on entering one room with one deck.
#[derive(Debug, Default)]
struct Proved {
    winners: Heroes,
    losers: Heroes,
}

impl Verdicts {
    /// Whether a living player can clear this room and this deck, top first. Together they must
    /// hold no more than one dungeon's cards. A merchant is taken to do nothing.
    pub fn wins(&mut self, room: &Room, deck: &[CardCode]) -> bool {
        if self.proved.len() >= CAPACITY {
            self.proved.clear();
        }
        room.cards.is_empty() || self.search(&Node::new(room, deck), room.rules)
    }

    fn search(&mut self, node: &Node, rules: RuleSet) -> bool {
        node.skip_choices().any(|skips| {
            let mut ends_here = false;
            let mut steps = ArrayVec::<_, MAX_STEPS>::new();
            node.branches(skips, WIN, &mut self.exits, |branch| match branch {
                Branch::Step { step, heuristic } => steps.push((step, heuristic)),
                Branch::End { .. } => ends_here = true,
            });
            steps.sort_unstable_by_key(|&(_, heuristic)| Reverse(heuristic));
            ends_here || steps.iter().any(|&(step, _)| self.recall(&node.after(step), rules))
        })
    }

    /// The verdict on a room just entered: from memory, or else from a search.
    fn recall(&mut self, node: &Node, rules: RuleSet) -> bool {
        let key = (rules, node.queue);
        if let Some(wins) = self.proved.get(&key).and_then(|proved| proved.verdict(node.hero)) {
            return wins;
        }
        let wins = self.search(node, rules);
        self.proved.entry(key).or_default().add(node.hero, wins);
        wins
    }
}

impl Proved {
    fn verdict(&self, hero: Hero) -> Option<bool> {
        let wins = self.winners.iter().any(|&winner| hero.is_at_least(winner));
        (wins || self.losers.iter().any(|loser| loser.is_at_least(hero))).then_some(wins)
    }

    /// Adds a hero in place of those whose verdict follows from its own.
    fn add(&mut self, hero: Hero, wins: bool) {
        let heroes = if wins { &mut self.winners } else { &mut self.losers };
        heroes
            .retain(|other| !if wins { other.is_at_least(hero) } else { hero.is_at_least(*other) });
        if heroes.is_full() {
            heroes.remove(0);
        }
        heroes.push(hero);
    }
}
