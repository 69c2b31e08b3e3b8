//! The best player at the table. It takes the exits that the judge likes, plays each out in many
//! orders of the unseen cards, and gives more playouts to those that do well.

use super::exits::{Line, Way, exits};
use super::judge::Judge;
use super::playout::{Playout, follow, play_out};
use crate::engine::{Rng, Seed};
use crate::games::delve::rules::Floor;

/// How many exits are still in each round, and how many more playouts each of them gets.
const ROUNDS: [(usize, u64); 3] = [(9, 12), (4, 24), (2, 48)];
/// It is more than the different ways to play two cards of almost any room.
const WIDTH: usize = 48;
/// An exit that is so many points behind the judge's first is not played out.
const WIDEST_GAP: f32 = 14.0;
/// When the order is known, so many exits are searched in the next room, and one fewer in each after.
const KNOWN_BREADTH: usize = 4;

/// About two standard deviations of the difference that one order of the cards makes.
const DECISIVE_LEAD: f32 = 0.7;

/// A playout is a weaker player than this one, so a near miss is worth something and a near thing
/// is worth less than a win.
const NEAR_MISS: f32 = 0.35;
const NEAR_THING: f32 = 0.1;

pub struct Plan {
    pub line: Line,
    /// How many playouts it was given, and how many of those came through the floor.
    pub tries: u64,
    pub wins: u64,
}

struct Candidate {
    plan: Plan,
    points: f32,
    total: f32,
}

/// `gold_worth` is the share of a win that one gold is worth. There is no plan once the floor is over.
pub fn best_plan(floor: &Floor, gold_worth: f32, seed: Seed) -> Option<Plan> {
    let judge = Judge::of(floor.powers());
    let mut candidates = candidates(floor, &judge);
    let is_known = floor.unseen().len() <= 1;
    let rounds = if is_known { &[(usize::MAX, 1)][..] } else { &ROUNDS };
    let mut rng = Rng::new(seed);
    for &(kept, playouts) in rounds {
        candidates.truncate(kept);
        for _ in 0..playouts {
            // All meet the same order, so that luck does not decide between them.
            let sample = floor.sample(&mut rng);
            for candidate in &mut candidates {
                let mut next = sample.clone();
                follow(&mut next, &candidate.plan.line);
                let breadth = if is_known { KNOWN_BREADTH } else { 1 };
                let playout = search(next, &judge, breadth, gold_worth);
                candidate.total += worth(playout, gold_worth);
                candidate.plan.tries += 1;
                candidate.plan.wins += u64::from(playout.margin > 0);
            }
        }
        candidates.sort_by(|a, b| b.standing().total_cmp(&a.standing()));
        let Some(leader) = candidates.first() else { break };
        let out_of_reach = leader.standing() - DECISIVE_LEAD * (leader.plan.tries as f32).sqrt();
        candidates.retain(|candidate| candidate.standing() > out_of_reach);
        if candidates.len() == 1 || candidates.iter().all(|it| it.plan.wins == it.plan.tries) {
            break;
        }
    }
    candidates.into_iter().next().map(|candidate| candidate.plan)
}

/// How much of the judge's opinion is mixed into the playouts', as if it were so many more of them.
const TRUST_IN_JUDGE: f32 = 0.06;

impl Candidate {
    fn standing(&self) -> f32 {
        let trust = if self.plan.tries > 1 { TRUST_IN_JUDGE } else { 0.0 };
        self.total + trust * self.points
    }
}

/// The exits that are worth a look, best first. Of those that differ only in life and gold, the best
/// stands for all.
fn candidates(floor: &Floor, judge: &Judge) -> Vec<Candidate> {
    let outlook = judge.in_room(floor);
    let mut kinds = Vec::new();
    let mut candidates: Vec<Candidate> = Vec::new();
    for Way { line, delver, left, buried, points, .. } in
        exits(floor, WIDTH, |way| outlook.points(way))
    {
        let kind = (
            (left.first().copied(), buried.first().copied()),
            delver.weapon().map(|weapon| (weapon.value(), weapon.rating())),
            (delver.extras.chain, delver.extras.has_ally, delver.extras.has_porter),
        );
        if candidates.first().is_some_and(|first| first.points - points > WIDEST_GAP) {
            break;
        }
        if !kinds.contains(&kind) {
            kinds.push(kind);
            candidates.push(Candidate {
                plan: Plan { line, tries: 0, wins: 0 },
                points,
                total: 0.0,
            });
        }
    }
    candidates
}

/// The best playout among those that begin with one of the judge's first few choices.
fn search(floor: Floor, judge: &Judge, breadth: usize, gold_worth: f32) -> Playout {
    if breadth == 1 || floor.outcome().is_some() {
        return play_out(floor, judge);
    }
    let after = |candidate: Candidate| {
        let mut next = floor.clone();
        follow(&mut next, &candidate.plan.line);
        search(next, judge, breadth - 1, gold_worth)
    };
    let playouts = candidates(&floor, judge).into_iter().take(breadth).map(after);
    let best = playouts.max_by(|&a, &b| worth(a, gold_worth).total_cmp(&worth(b, gold_worth)));
    best.unwrap_or_else(|| play_out(floor, judge))
}

/// About 1 for a win, and 0 for a bad loss.
pub fn worth(playout: Playout, gold_worth: f32) -> f32 {
    let margin = playout.margin as f32;
    if playout.margin > 0 {
        let gold = playout.gold as f32 + playout.life as f32 / 2.0;
        1.0 - NEAR_THING / margin + gold_worth * gold
    } else {
        let gold = playout.gold as f32;
        (NEAR_MISS + gold_worth * gold) / (1.0 - margin / 3.0)
    }
}
