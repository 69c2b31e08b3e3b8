//! The positions that a search has already taken up.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::queue::Queue;
use crate::games::scoundrel::solver::position::Kit;

/// The most queues remembered at once. Forgetting costs time, and never changes a score.
const CAPACITY: usize = 450_000;
/// The most kits remembered for one queue.
const KITS: usize = 8;
/// A larger map takes longer to wipe than a small problem takes to solve.
const KEPT_BETWEEN_SEARCHES: usize = 4096;

/// The best kits met with each queue, on entering a room that may be skipped.
#[derive(Debug, Default)]
pub struct Seen(FxHashMap<Queue, ArrayVec<Kit, KITS>>);

impl Seen {
    /// Forgets everything, and keeps the memory only if that is small.
    pub fn clear(&mut self) {
        if self.0.capacity() > KEPT_BETWEEN_SEARCHES {
            *self = Self::default();
        } else {
            self.0.clear();
        }
    }

    /// Notes a position, and says whether it is worth searching. It is not if the same queue was
    /// met with a kit at least as good, which can copy its every move and score no less.
    pub fn admit(&mut self, queue: Queue, kit: Kit) -> bool {
        if self.0.len() >= CAPACITY {
            self.0.clear();
        }
        let kits = self.0.entry(queue).or_default();
        if kits.iter().any(|other| other.is_at_least(kit)) {
            return false;
        }
        kits.retain(|other| !kit.is_at_least(*other));
        if kits.is_full() {
            kits.remove(0);
        }
        kits.push(kit);
        true
    }
}
