//! The quick search: room by room, keeping only the most promising positions.

use std::cmp::Reverse;

use super::exits::Exits;
use super::node::{Branch, Node, Plan, Step};
use super::seen::Seen;

/// What one pass found.
#[derive(Debug)]
pub struct Pass {
    /// The best plan found that meets the aim.
    pub best: Option<Plan>,
    /// No position was dropped for want of width, so no better plan exists.
    pub is_proof: bool,
}

/// A step from the position at this place in the layer before.
#[derive(Debug, Clone, Copy)]
struct Link {
    parent: u32,
    step: Step,
}

/// Looks for a score of `aim` or more, through at most `width` positions for each room.
pub fn search(root: &Node, mut aim: i32, width: usize, exits: &mut Exits, seen: &mut Seen) -> Pass {
    let mut pass = Pass { best: None, is_proof: true };
    let (mut layer, mut next) = (vec![*root], Vec::new());
    let mut trail: Vec<Vec<Link>> = Vec::new();
    let mut candidates = Vec::new();
    while !layer.is_empty() {
        let choices = layer
            .iter()
            .zip(0..)
            .flat_map(|(node, parent)| node.skip_choices().map(move |skips| (node, parent, skips)));
        for (node, parent, skips) in choices {
            node.branches(skips, aim, exits, |branch| match branch {
                Branch::Step { step, promise } => candidates.push((Link { parent, step }, promise)),
                Branch::End { score } if score >= aim => {
                    aim = score + 1;
                    let steps = steps_to(parent, &trail);
                    pass.best = Some(Plan { steps, skips_last: skips, score });
                }
                Branch::End { .. } => {}
            });
        }
        // A better kit promises more, so it comes before those that it makes needless.
        candidates.sort_unstable_by_key(|&(_, promise)| Reverse(promise));
        seen.clear();
        let mut links = Vec::with_capacity(width.min(candidates.len()));
        for (link, _) in candidates.drain(..) {
            if links.len() == width {
                pass.is_proof = false;
                break;
            }
            let node = layer[link.parent as usize].after(link.step);
            if seen.admit(node.queue, node.kit) {
                next.push(node);
                links.push(link);
            }
        }
        trail.push(links);
        std::mem::swap(&mut layer, &mut next);
        next.clear();
    }
    pass
}

/// The steps from the root to this place in the last layer.
fn steps_to(mut place: u32, trail: &[Vec<Link>]) -> Vec<Step> {
    let mut steps = Vec::with_capacity(trail.len());
    for links in trail.iter().rev() {
        let link = links[place as usize];
        steps.push(link.step);
        place = link.parent;
    }
    steps.reverse();
    steps
}
