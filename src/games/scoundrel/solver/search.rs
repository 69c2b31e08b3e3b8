//! Which searches run, and in what order: quick ones to find a plan, a full one to prove it.

use super::exits::Exits;
use super::node::{Node, Plan, WIN};
use super::seen::Seen;
use super::{beam, depth};

/// With no more cards than this, going straight to the full search is quicker.
const FEW_CARDS: usize = 30;
/// The beams tried before the full search, narrowest first.
const WIDTHS: [usize; 5] = [2, 8, 32, 128, 512];

/// The memory that the searches share.
#[derive(Debug, Default)]
pub struct Search {
    exits: Exits,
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
            Some(win) => self.improve(root, Some(win), WIN, root.ceiling()),
            None => self.improve(root, None, root.floor(), root.ceiling().min(WIN - 1)),
        }
    }

    /// The best plan that scores at least `least`, or any that scores `enough`.
    fn improve(
        &mut self,
        root: &Node,
        mut best: Option<Plan>,
        least: i32,
        mut enough: i32,
    ) -> Option<Plan> {
        let aim = |best: &Option<Plan>| best.as_ref().map_or(least, |plan| plan.score + 1);
        enough = enough.min(root.ceiling());
        let widths = if root.queue.len() > FEW_CARDS { &WIDTHS[..] } else { &[] };
        for &width in widths {
            // Most deals reach their ceiling, and aiming at it keeps the beam on lines that can.
            if aim(&best) < enough && least >= WIN {
                let pass = beam::search(root, enough, width, &mut self.exits, &mut self.seen);
                if pass.best.is_some() {
                    return pass.best;
                }
                enough -= i32::from(pass.is_proof);
            }
            if aim(&best) > enough {
                return best;
            }
            let pass = beam::search(root, aim(&best), width, &mut self.exits, &mut self.seen);
            best = pass.best.or(best);
            if pass.is_proof {
                return best;
            }
        }
        if aim(&best) > enough {
            return best;
        }
        depth::search(root, aim(&best)..=enough, &mut self.exits, &mut self.seen).or(best)
    }
}
