//! The positions that a search has already visited.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::queue::Queue;
use crate::solver::position::Hero;

/// The most queues remembered at once. Forgetting costs time, and never changes a score.
const CAPACITY: usize = 450_000;
/// The most heroes remembered for one queue.
const MAX_HEROES: usize = 8;
/// A map larger than this is freed, because clearing it takes longer than a small search.
const KEPT_BETWEEN_SEARCHES: usize = 4096;

/// The best heroes met with each queue, on entering a room that may be skipped.
#[derive(Debug, Default)]
pub struct Seen(FxHashMap<Queue, ArrayVec<Hero, MAX_HEROES>>);

impl Seen {
    /// Forgets everything, and keeps the memory only if that is small.
    pub fn clear(&mut self) {
        if self.0.capacity() > KEPT_BETWEEN_SEARCHES {
            *self = Self::default();
        } else {
            self.0.clear();
        }
    }

    /// Records a position, and says whether it is worth searching. It is not if the same queue was
    /// met with a hero at least as good, which can copy its every move and score no less.
    pub fn insert(&mut self, queue: Queue, hero: Hero) -> bool {
        if self.0.len() >= CAPACITY {
            self.0.clear();
        }
        let heroes = self.0.entry(queue).or_default();
        if heroes.iter().any(|other| other.is_at_least(hero)) {
            return false;
        }
        heroes.retain(|other| !hero.is_at_least(*other));
        if heroes.is_full() {
            heroes.remove(0);
        }
        heroes.push(hero);
        true
    }
}
