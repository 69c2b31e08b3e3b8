//! A position in the search, and the steps that lead from it to the next room.

use super::card_counts::CardCounts;
use super::exits::{Exit, ExitCache};
use super::queue::Queue;
use super::room::{best_ending, score_after};
use crate::rules::{Kind, ROOM_SIZE, RuleSet};
use crate::solver::position::{CardCode, Hero, Room};

/// The lowest score of a win. A loss scores less.
pub const WIN: i32 = 1;
/// Any of four cards can be carried out of a room, each with at most four different heroes.
pub const MAX_STEPS: usize = 16;

/// One room played, perhaps after a skip. A skip cannot follow a skip, so it needs no node.
#[derive(Debug, Clone, Copy)]
pub struct Step {
    pub skips: bool,
    pub exit: Exit,
}

/// What can be done from a node.
#[derive(Debug, Clone, Copy)]
pub enum Branch {
    /// Go on to the next room. A step with a higher heuristic is likelier to end well.
    Step { step: Step, heuristic: i32 },
    /// End the game in this room.
    End { score: i32 },
}

/// A whole game: some steps, and then the best ending of the room that they lead to.
#[derive(Debug, Clone)]
pub struct Plan {
    pub steps: Vec<Step>,
    pub skips_last: bool,
    pub score: i32,
}

/// A position in which the player is alive. Only a search's root can be partway through a room.
#[derive(Debug, Clone, Copy)]
pub struct Node {
    pub queue: Queue,
    pub hero: Hero,
    counts: CardCounts,
    rules: RuleSet,
    room_size: u8,
    drank: bool,
    may_skip: bool,
}

impl Node {
    pub fn new(room: &Room, deck: &[CardCode]) -> Self {
        let cards = room.cards.iter().chain(deck).copied().take(Queue::CAPACITY);
        Self {
            queue: Queue::new(cards.clone()),
            hero: room.hero,
            counts: cards.fold(CardCounts::default(), CardCounts::with),
            rules: room.rules,
            room_size: room.cards.len() as u8,
            drank: room.drank,
            may_skip: room.may_skip && room.cards.is_full() && !deck.is_empty(),
        }
    }

    /// No line from here scores more.
    pub fn upper_bound(&self) -> i32 {
        self.counts.upper_bound(self.counts.ideal_life(self.hero, self.rules), self.rules)
    }

    /// No line from here scores less, because no move lowers life minus the monsters left.
    pub fn lower_bound(&self) -> i32 {
        i32::from(self.hero.life) - self.counts.monsters()
    }

    /// The position that a step leads to.
    pub fn after(&self, Step { skips, exit }: Step) -> Self {
        let before = if skips { self.queue.skipped() } else { self.queue };
        let queue = before.played(self.room_size.into(), exit.carried);
        let room = before.front(self.room_size.into());
        Self {
            queue,
            hero: exit.hero,
            counts: room.fold(self.counts, CardCounts::without).with(exit.carried),
            rules: self.rules,
            room_size: queue.len().min(ROOM_SIZE) as u8,
            drank: false,
            may_skip: queue.len() > ROOM_SIZE,
        }
    }

    /// Yields `false` for playing this room, and then `true` if it may be skipped.
    pub fn skip_choices(&self) -> impl Iterator<Item = bool> + use<> {
        [false].into_iter().chain(self.may_skip.then_some(true))
    }

    /// Visits every branch that might score `target` or more, after a skip if `skips` is set.
    pub fn branches(
        &self,
        skips: bool,
        target: i32,
        exits: &mut ExitCache,
        mut visit: impl FnMut(Branch),
    ) {
        let queue = if skips { self.queue.skipped() } else { self.queue };
        let cards = queue.front(self.room_size.into()).collect();
        let room =
            Room { rules: self.rules, hero: self.hero, cards, drank: self.drank, may_skip: false };
        let is_last = queue.len() == room.cards.len();
        if let Some(score) =
            self.ending(&room, is_last, target, exits).filter(|&score| score >= target)
        {
            visit(Branch::End { score });
        }
        if is_last {
            return;
        }
        let in_deck = room.cards.iter().copied().fold(self.counts, CardCounts::without);
        for same_card in exits.of(&room).chunk_by(|a, b| a.carried == b.carried) {
            let counts = in_deck.with(same_card[0].carried);
            for &Exit { hero, carried } in same_card {
                let hero = counts.trimmed(hero);
                let ideal_life = counts.ideal_life(hero, self.rules);
                if counts.upper_bound(ideal_life, self.rules) >= target {
                    let step = Step { skips, exit: Exit { hero, carried } };
                    visit(Branch::Step { step, heuristic: counts.heuristic(hero, ideal_life) });
                }
            }
        }
    }

    /// The best score of a game that ends in this room. Deaths count only for a losing target.
    fn ending(
        &self,
        room: &Room,
        is_last: bool,
        target: i32,
        exits: &mut ExitCache,
    ) -> Option<i32> {
        if target < WIN && self.death_might_reach(room, target) {
            best_ending(room, is_last, self.counts.monsters()).map(|(score, _)| score)
        } else if is_last {
            exits.of(room).iter().map(|&exit| score_after(room, exit)).max()
        } else {
            None
        }
    }

    /// Whether dying in this room might score `target`. The room's monsters must be enough to kill,
    /// and every monster in the deck counts against the score.
    fn death_might_reach(&self, room: &Room, target: i32) -> bool {
        let monsters = room.cards.iter().filter(|card| card.kind() == Kind::Monster);
        let here: i32 = monsters.map(|card| i32::from(card.value())).sum();
        here >= self.hero.life.into() && here - self.counts.monsters() >= target
    }
}
