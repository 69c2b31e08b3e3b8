//! Beam search: it goes room by room, and keeps only the positions with the best heuristic.

use std::cmp::Reverse;

use super::exits::ExitCache;
use super::node::{Branch, Node, Plan, Step};
use super::seen::Seen;

/// What one beam search found.
#[derive(Debug)]
pub struct BeamResult {
    /// The best plan found that meets the target.
    pub best: Option<Plan>,
    /// Whether the beam was wide enough for every position, so that no better plan exists.
    pub is_proof: bool,
}

/// A step, with the index of the position in the layer before that it starts from.
#[derive(Debug, Clone, Copy)]
struct Link {
    parent: u32,
    step: Step,
}

/// Looks for a score of `target` or more, through at most `width` positions for each room.
pub fn search(
    root: &Node,
    mut target: i32,
    width: usize,
    exits: &mut ExitCache,
    seen: &mut Seen,
) -> BeamResult {
    let mut result = BeamResult { best: None, is_proof: true };
    let mut layer = vec![*root];
    let mut next = Vec::new();
    let mut links_by_layer: Vec<Vec<Link>> = Vec::new();
    let mut candidates = Vec::new();
    while !layer.is_empty() {
        let choices = layer
            .iter()
            .zip(0..)
            .flat_map(|(node, parent)| node.skip_choices().map(move |skips| (node, parent, skips)));
        for (node, parent, skips) in choices {
            node.branches(skips, target, exits, |branch| match branch {
                Branch::Step { step, heuristic } => {
                    candidates.push((Link { parent, step }, heuristic))
                }
                Branch::End { score } if score >= target => {
                    target = score + 1;
                    let steps = steps_to(parent, &links_by_layer);
                    result.best = Some(Plan { steps, skips_last: skips, score });
                }
                Branch::End { .. } => {}
            });
        }
        // A hero sorts before those that it dominates, so `seen` can drop them.
        candidates.sort_unstable_by_key(|&(_, heuristic)| Reverse(heuristic));
        seen.clear();
        let mut links = Vec::with_capacity(width.min(candidates.len()));
        for (link, _) in candidates.drain(..) {
            if links.len() == width {
                result.is_proof = false;
                break;
            }
            let node = layer[link.parent as usize].after(link.step);
            if seen.insert(node.queue, node.hero) {
                next.push(node);
                links.push(link);
            }
        }
        links_by_layer.push(links);
        std::mem::swap(&mut layer, &mut next);
        next.clear();
    }
    result
}

/// The steps from the root to the position at this index in the last layer.
fn steps_to(mut index: u32, links_by_layer: &[Vec<Link>]) -> Vec<Step> {
    let mut steps = Vec::with_capacity(links_by_layer.len());
    for links in links_by_layer.iter().rev() {
        let link = links[index as usize];
        steps.push(link.step);
        index = link.parent;
    }
    steps.reverse();
    steps
}
