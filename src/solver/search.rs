//! Which searches run, and in what order: quick ones to find a plan, a full one to prove it.

use super::exits::ExitCache;
use super::node::{Node, Plan, WIN};
use super::seen::Seen;
use super::{beam, depth_first};

/// With no more cards than this, going straight to the full search is quicker.
const FEW_CARDS: usize = 30;
/// The beams tried before the full search, narrowest first.
const WIDTHS: [usize; 5] = [2, 8, 32, 128, 512];

/// The memory that the searches share.
#[derive(Debug, Default)]
pub struct Search {
    exits: ExitCache,
    seen: Seen,
}

impl Search {
    /// Any winning plan. `None` proves that there is none.
    pub fn win(&mut self, root: &Node) -> Option<Plan> {
        self.improve(root, None, WIN, WIN)
    }

    /// A plan with the highest score.
    pub fn best(&mut self, root: &Node) -> Option<Plan> {
        match self.win(root) {
            Some(win) => self.improve(root, Some(win), WIN, root.upper_bound()),
            None => self.improve(root, None, root.lower_bound(), root.upper_bound().min(WIN - 1)),
        }
    }

    /// Finds the best plan that scores at least `least`, but stops at one that scores `enough`.
    fn improve(
        &mut self,
        root: &Node,
        mut best: Option<Plan>,
        least: i32,
        mut enough: i32,
    ) -> Option<Plan> {
        let target = |best: &Option<Plan>| best.as_ref().map_or(least, |plan| plan.score + 1);
        enough = enough.min(root.upper_bound());
        let widths = if root.queue.len() > FEW_CARDS { &WIDTHS[..] } else { &[] };
        for &width in widths {
            // Most deals reach their upper bound, so try for it first: that prunes the most.
            if target(&best) < enough && least >= WIN {
                let result = beam::search(root, enough, width, &mut self.exits, &mut self.seen);
                if result.best.is_some() {
                    return result.best;
                }
                enough -= i32::from(result.is_proof);
            }
            if target(&best) > enough {
                return best;
            }
            let result = beam::search(root, target(&best), width, &mut self.exits, &mut self.seen);
            best = result.best.or(best);
            if result.is_proof {
                return best;
            }
        }
        if target(&best) > enough {
            return best;
        }
        depth_first::search(root, target(&best)..=enough, &mut self.exits, &mut self.seen).or(best)
    }
}
