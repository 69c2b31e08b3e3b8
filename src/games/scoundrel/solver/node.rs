//! A position in the search, and the steps that lead from it to the next room.

use super::exits::{Exit, Exits};
use super::queue::Queue;
use super::room::{best_ending, score_after};
use super::stock::Stock;
use crate::games::scoundrel::rules::{Kind, ROOM_SIZE, RuleSet};
use crate::games::scoundrel::solver::position::{Kit, Room, Token};

/// The lowest score of a win. A loss scores less.
pub const WIN: i32 = 1;

/// One room played, perhaps after a skip. A skip cannot follow a skip, so it needs no node.
#[derive(Debug, Clone, Copy)]
pub struct Step {
    pub skips: bool,
    pub exit: Exit,
}

/// What can be done from a node.
#[derive(Debug, Clone, Copy)]
pub enum Branch {
    /// Go on to the next room. A higher promise is likelier to end well.
    Step { step: Step, promise: i32 },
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

/// A living position. Only the root of a search can be in the middle of a room.
#[derive(Debug, Clone, Copy)]
pub struct Node {
    pub queue: Queue,
    pub kit: Kit,
    stock: Stock,
    rules: RuleSet,
    room_size: u8,
    drank: bool,
    may_skip: bool,
}

impl Node {
    pub fn new(room: &Room, deck: &[Token]) -> Self {
        let cards = room.cards.iter().chain(deck).copied().take(Queue::CAPACITY);
        Self {
            queue: Queue::new(cards.clone()),
            kit: room.kit,
            stock: cards.fold(Stock::default(), Stock::with),
            rules: room.rules,
            room_size: room.cards.len() as u8,
            drank: room.drank,
            may_skip: room.may_skip && room.cards.is_full() && !deck.is_empty(),
        }
    }

    /// No line from here scores more.
    pub fn ceiling(&self) -> i32 {
        self.stock.ceiling(self.stock.ideal_life(self.kit, self.rules), self.rules)
    }

    /// No line from here scores less: life less the monsters left never falls.
    pub fn floor(&self) -> i32 {
        i32::from(self.kit.life) - self.stock.monsters()
    }

    /// The position that a step leads to.
    pub fn after(&self, Step { skips, exit }: Step) -> Self {
        let before = if skips { self.queue.skipped() } else { self.queue };
        let queue = before.played(self.room_size.into(), exit.carried);
        let room = before.front(self.room_size.into());
        Self {
            queue,
            kit: exit.kit,
            stock: room.fold(self.stock, Stock::without).with(exit.carried),
            rules: self.rules,
            room_size: queue.len().min(ROOM_SIZE) as u8,
            drank: false,
            may_skip: queue.len() > ROOM_SIZE,
        }
    }

    /// Whether to skip: no, and then yes if that is allowed.
    pub fn skip_choices(&self) -> impl Iterator<Item = bool> + use<> {
        [false].into_iter().chain(self.may_skip.then_some(true))
    }

    /// Visits every branch with this choice that might score `aim` or more.
    pub fn branches(
        &self,
        skips: bool,
        aim: i32,
        exits: &mut Exits,
        mut visit: impl FnMut(Branch),
    ) {
        let queue = if skips { self.queue.skipped() } else { self.queue };
        let cards = queue.front(self.room_size.into()).collect();
        let room =
            Room { rules: self.rules, kit: self.kit, cards, drank: self.drank, may_skip: false };
        let is_last = queue.len() == room.cards.len();
        if let Some(score) = self.ending(&room, is_last, aim, exits).filter(|&score| score >= aim) {
            visit(Branch::End { score });
        }
        if is_last {
            return;
        }
        let beyond = room.cards.iter().copied().fold(self.stock, Stock::without);
        for alike in exits.of(&room).chunk_by(|a, b| a.carried == b.carried) {
            let stock = beyond.with(alike[0].carried);
            for &Exit { kit, carried } in alike {
                let kit = stock.trimmed(kit);
                let ideal_life = stock.ideal_life(kit, self.rules);
                if stock.ceiling(ideal_life, self.rules) >= aim {
                    let step = Step { skips, exit: Exit { kit, carried } };
                    visit(Branch::Step { step, promise: stock.promise(kit, ideal_life) });
                }
            }
        }
    }

    /// The best score of a game that ends in this room. Deaths count only if the aim is that low.
    fn ending(&self, room: &Room, is_last: bool, aim: i32, exits: &mut Exits) -> Option<i32> {
        if aim < WIN && self.might_die_well(room, aim) {
            best_ending(room, is_last, self.stock.monsters()).map(|(score, _)| score)
        } else if is_last {
            exits.of(room).iter().map(|&exit| score_after(room, exit)).max()
        } else {
            None
        }
    }

    /// A death needs enough monsters in the room, and scores at most minus those in the deck.
    fn might_die_well(&self, room: &Room, aim: i32) -> bool {
        let monsters = room.cards.iter().filter(|card| card.kind() == Kind::Monster);
        let here: i32 = monsters.map(|card| i32::from(card.value())).sum();
        here >= self.kit.life.into() && here - self.stock.monsters() >= aim
    }
}
