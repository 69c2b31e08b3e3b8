//! The exhaustive search: depth first, the most promising step first.

use std::cmp::Reverse;
use std::ops::{ControlFlow, RangeInclusive};

use arrayvec::ArrayVec;

use super::exits::Exits;
use super::node::{Branch, Node, Plan, Step};
use super::seen::Seen;

/// Four cards to carry, and four kits with each.
const MOST_STEPS: usize = 16;

/// Finds the best plan that scores at least the start of `scores`, or the first to reach its end.
/// `None` proves that there is none.
pub fn search(
    root: &Node,
    scores: RangeInclusive<i32>,
    exits: &mut Exits,
    seen: &mut Seen,
) -> Option<Plan> {
    seen.clear();
    let (aim, enough) = scores.into_inner();
    let mut search = Search { exits, seen, aim, enough, path: Vec::new(), best: None };
    let _ = search.descend(root);
    search.best
}

struct Search<'a> {
    exits: &'a mut Exits,
    seen: &'a mut Seen,
    /// The lowest score still wanted. It only rises, so a position that failed once fails again.
    aim: i32,
    enough: i32,
    path: Vec<Step>,
    best: Option<Plan>,
}

impl Search<'_> {
    fn descend(&mut self, node: &Node) -> ControlFlow<()> {
        // Most positions are won without the skip, so its room is not looked at until needed.
        node.skip_choices().try_for_each(|skips| self.play_room(node, skips))
    }

    fn play_room(&mut self, node: &Node, skips: bool) -> ControlFlow<()> {
        let mut steps = ArrayVec::<_, MOST_STEPS>::new();
        node.branches(skips, self.aim, self.exits, |branch| match branch {
            Branch::Step { step, promise } => steps.push((step, promise)),
            Branch::End { score } if score >= self.aim => {
                self.aim = score + 1;
                self.best = Some(Plan { steps: self.path.clone(), skips_last: skips, score });
            }
            Branch::End { .. } => {}
        });
        if self.aim > self.enough {
            return ControlFlow::Break(());
        }
        steps.sort_unstable_by_key(|&(_, promise)| Reverse(promise));
        for &(step, _) in &steps {
            let next = node.after(step);
            if self.seen.admit(next.queue, next.kit) {
                self.path.push(step);
                self.descend(&next)?;
                self.path.pop();
            }
        }
        ControlFlow::Continue(())
    }
}
