//! The searches. Quick beam searches find a plan, and an exhaustive search proves it the best.

use std::cmp::Reverse;
use std::ops::{ControlFlow, RangeInclusive};

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::compact::{CardCode, CompactHero, CompactRoom, Heroes};
use super::node::{Branch, GamePlan, MAX_STEPS, Node, Queue, RoomStep, WIN};
use super::room::ExitCache;
use crate::rules::RuleSet;

/// With no more cards than this, going straight to the full search is quicker.
const FEW_CARDS: usize = 30;
/// The beams tried before the full search, narrowest first.
const WIDTHS: [usize; 5] = [2, 8, 32, 128, 512];

/// The memory that the searches share.
#[derive(Debug, Default)]
pub struct Search {
    exits: ExitCache,
    visited: Visited,
}

impl Search {
    /// Any winning plan. `None` proves that there is none.
    pub fn win(&mut self, root: &Node) -> Option<GamePlan> {
        self.improve(root, None, WIN, WIN)
    }

    /// A plan with the highest score.
    pub fn best(&mut self, root: &Node) -> Option<GamePlan> {
        match self.win(root) {
            Some(win) => self.improve(root, Some(win), WIN, root.upper_bound()),
            None => self.improve(root, None, root.lower_bound(), root.upper_bound().min(WIN - 1)),
        }
    }

    /// Finds the best plan that scores at least `least`, but stops at one that scores `enough`.
    fn improve(
        &mut self,
        root: &Node,
        mut best: Option<GamePlan>,
        least: i32,
        mut enough: i32,
    ) -> Option<GamePlan> {
        let target = |best: &Option<GamePlan>| best.as_ref().map_or(least, |plan| plan.score + 1);
        enough = enough.min(root.upper_bound());
        let widths = if root.queue.len() > FEW_CARDS { &WIDTHS[..] } else { &[] };
        for &width in widths {
            // Most deals reach their upper bound, so try for it first: that prunes the most.
            if target(&best) < enough && least >= WIN {
                let result = beam_search(root, enough, width, &mut self.exits, &mut self.visited);
                if result.best.is_some() {
                    return result.best;
                }
                if result.is_proof {
                    enough -= 1;
                }
            }
            if target(&best) > enough {
                return best;
            }
            let result =
                beam_search(root, target(&best), width, &mut self.exits, &mut self.visited);
            best = result.best.or(best);
            if result.is_proof {
                return best;
            }
        }
        if target(&best) > enough {
            return best;
        }
        depth_first_search(root, target(&best)..=enough, &mut self.exits, &mut self.visited)
            .or(best)
    }
}

/// What one beam search found.
#[derive(Debug)]
struct BeamResult {
    /// The best plan found that meets the target.
    best: Option<GamePlan>,
    /// Whether the beam was wide enough for every position, so that no better plan exists.
    is_proof: bool,
}

/// A step, with the index of the position in the layer before that it starts from.
#[derive(Debug, Clone, Copy)]
struct Link {
    parent: u32,
    step: RoomStep,
}

/// Looks for a score of `target` or more. It goes room by room, and keeps only the `width`
/// positions with the best heuristic.
fn beam_search(
    root: &Node,
    mut target: i32,
    width: usize,
    exits: &mut ExitCache,
    visited: &mut Visited,
) -> BeamResult {
    let mut result = BeamResult { best: None, is_proof: true };
    let mut layer = vec![*root];
    let mut next = Vec::new();
    let mut links_by_layer: Vec<Vec<Link>> = Vec::new();
    let mut candidates = Vec::new();
    while !layer.is_empty() {
        for (node, parent) in layer.iter().zip(0..) {
            for skips in node.skip_choices() {
                node.branches(skips, target, exits, |branch| match branch {
                    Branch::Step { step, heuristic } => {
                        candidates.push((Link { parent, step }, heuristic))
                    }
                    Branch::End { score } if score >= target => {
                        target = score + 1;
                        let steps = steps_to(parent, &links_by_layer);
                        result.best = Some(GamePlan { steps, skips_last: skips, score });
                    }
                    Branch::End { .. } => {}
                });
            }
        }
        // A hero sorts before those that it dominates, so `visited` can drop them.
        candidates.sort_unstable_by_key(|&(_, heuristic)| Reverse(heuristic));
        visited.clear();
        let mut links = Vec::with_capacity(width.min(candidates.len()));
        for (link, _) in candidates.drain(..) {
            if links.len() == width {
                result.is_proof = false;
                break;
            }
            let node = layer[link.parent as usize].after(link.step);
            if visited.insert(node.queue, node.hero) {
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
fn steps_to(mut index: u32, links_by_layer: &[Vec<Link>]) -> Vec<RoomStep> {
    let mut steps = Vec::with_capacity(links_by_layer.len());
    for links in links_by_layer.iter().rev() {
        let link = links[index as usize];
        steps.push(link.step);
        index = link.parent;
    }
    steps.reverse();
    steps
}

/// Finds the best plan that scores at least the start of `scores`, or the first to reach its end.
/// The search is exhaustive, so `None` proves that there is none.
fn depth_first_search(
    root: &Node,
    scores: RangeInclusive<i32>,
    exits: &mut ExitCache,
    visited: &mut Visited,
) -> Option<GamePlan> {
    visited.clear();
    let (target, enough) = scores.into_inner();
    let mut search = DepthFirst { exits, visited, target, enough, path: Vec::new(), best: None };
    let _ = search.descend(root);
    search.best
}

struct DepthFirst<'a> {
    exits: &'a mut ExitCache,
    visited: &'a mut Visited,
    /// The lowest score still wanted. It only rises, so a position that failed once fails again.
    target: i32,
    enough: i32,
    path: Vec<RoomStep>,
    best: Option<GamePlan>,
}

impl DepthFirst<'_> {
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
                self.best = Some(GamePlan { steps: self.path.clone(), skips_last: skips, score });
            }
            Branch::End { .. } => {}
        });
        if self.target > self.enough {
            return ControlFlow::Break(());
        }
        steps.sort_unstable_by_key(|&(_, heuristic)| Reverse(heuristic));
        for &(step, _) in &steps {
            let next = node.after(step);
            if self.visited.insert(next.queue, next.hero) {
                self.path.push(step);
                self.descend(&next)?;
                self.path.pop();
            }
        }
        ControlFlow::Continue(())
    }
}

/// The most queues remembered at once. Forgetting costs time, and never changes a score.
const VISITED_QUEUES: usize = 450_000;
/// The most heroes remembered for one queue.
const MAX_HEROES: usize = 8;
/// A map larger than this is freed, because clearing it takes longer than a small search.
const KEPT_BETWEEN_SEARCHES: usize = 4096;

/// The best heroes met with each queue, on entering a room that may be skipped.
#[derive(Debug, Default)]
struct Visited(FxHashMap<Queue, ArrayVec<CompactHero, MAX_HEROES>>);

impl Visited {
    /// Forgets everything, and keeps the memory only if that is small.
    fn clear(&mut self) {
        if self.0.capacity() > KEPT_BETWEEN_SEARCHES {
            *self = Self::default();
        } else {
            self.0.clear();
        }
    }

    /// Records a position, and says whether it is worth searching. It is not if the same queue was
    /// met with a hero at least as good, which can copy its every move and score no less.
    fn insert(&mut self, queue: Queue, hero: CompactHero) -> bool {
        if self.0.len() >= VISITED_QUEUES {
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

/// The most queues remembered at once. Forgetting costs time, and never changes an answer.
const PROVED_QUEUES: usize = 100_000;

/// Says whether known decks can be won. It remembers what it has proved, because the coach asks
/// about many positions that are alike.
#[derive(Debug, Default)]
pub struct Verdicts {
    exits: ExitCache,
    proved: FxHashMap<(RuleSet, Queue), ProvedHeroes>,
}

/// Heroes that are known to win, or to lose, on entering one room with one deck.
#[derive(Debug, Default)]
struct ProvedHeroes {
    winners: Heroes,
    losers: Heroes,
}

impl Verdicts {
    /// Whether a living player can clear this room and this deck, top first. Together they must
    /// hold no more than one dungeon's cards. A merchant is taken to do nothing.
    pub fn wins(&mut self, room: &CompactRoom, deck: &[CardCode]) -> bool {
        if self.proved.len() >= PROVED_QUEUES {
            self.proved.clear();
        }
        room.cards.is_empty() || self.search(&Node::new(room, deck), room.rules)
    }

    fn search(&mut self, node: &Node, rules: RuleSet) -> bool {
        for skips in node.skip_choices() {
            let mut ends_here = false;
            let mut steps = ArrayVec::<_, MAX_STEPS>::new();
            node.branches(skips, WIN, &mut self.exits, |branch| match branch {
                Branch::Step { step, heuristic } => steps.push((step, heuristic)),
                Branch::End { .. } => ends_here = true,
            });
            if ends_here {
                return true;
            }
            steps.sort_unstable_by_key(|&(_, heuristic)| Reverse(heuristic));
            for &(step, _) in &steps {
                if self.cached_search(&node.after(step), rules) {
                    return true;
                }
            }
        }
        false
    }

    /// The verdict on a room just entered: from memory, or else from a search.
    fn cached_search(&mut self, node: &Node, rules: RuleSet) -> bool {
        let key = (rules, node.queue);
        if let Some(wins) = self.proved.get(&key).and_then(|proved| proved.verdict(node.hero)) {
            return wins;
        }
        let wins = self.search(node, rules);
        self.proved.entry(key).or_default().add(node.hero, wins);
        wins
    }
}

impl ProvedHeroes {
    fn verdict(&self, hero: CompactHero) -> Option<bool> {
        if self.winners.iter().any(|&winner| hero.is_at_least(winner)) {
            Some(true)
        } else if self.losers.iter().any(|loser| loser.is_at_least(hero)) {
            Some(false)
        } else {
            None
        }
    }

    /// Adds a hero in place of those whose verdict follows from its own.
    fn add(&mut self, hero: CompactHero, wins: bool) {
        let heroes = if wins {
            self.winners.retain(|winner| !winner.is_at_least(hero));
            &mut self.winners
        } else {
            self.losers.retain(|loser| !hero.is_at_least(*loser));
            &mut self.losers
        };
        if heroes.is_full() {
            heroes.remove(0);
        }
        heroes.push(hero);
    }
}
