//! The exhaustive search: depth first, the step with the best heuristic first.

use std::cmp::Reverse;
use std::ops::{ControlFlow, RangeInclusive};

use arrayvec::ArrayVec;

use super::exits::ExitCache;
use super::node::{Branch, MAX_STEPS, Node, Plan, Step};
use super::seen::Seen;

/// Finds the best plan that scores at least the start of `scores`, or the first to reach its end.
/// `None` proves that there is none.
pub fn search(
    root: &Node,
    scores: RangeInclusive<i32>,
    exits: &mut ExitCache,
    seen: &mut Seen,
) -> Option<Plan> {
    seen.clear();
    let (target, enough) = scores.into_inner();
    let mut search = Search { exits, seen, target, enough, path: Vec::new(), best: None };
    let _ = search.descend(root);
    search.best
}

struct Search<'a> {
    exits: &'a mut ExitCache,
    seen: &'a mut Seen,
    /// The lowest score still wanted. It only rises, so a position that failed once fails again.
    target: i32,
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
        let mut steps = ArrayVec::<_, MAX_STEPS>::new();
        node.branches(skips, self.target, self.exits, |branch| match branch {
            Branch::Step { step, heuristic } => steps.push((step, heuristic)),
            Branch::End { score } if score >= self.target => {
                self.target = score + 1;
                self.best = Some(Plan { steps: self.path.clone(), skips_last: skips, score });
            }
            Branch::End { .. } => {}
        });
        if self.target > self.enough {
            return ControlFlow::Break(());
        }
        steps.sort_unstable_by_key(|&(_, heuristic)| Reverse(heuristic));
        for &(step, _) in &steps {
            let next = node.after(step);
            if self.seen.insert(next.queue, next.hero) {
                self.path.push(step);
                self.descend(&next)?;
                self.path.pop();
            }
        }
        ControlFlow::Continue(())
    }
}
