//! Teaching the network by TD(λ) self-play. One seed gives the same weights on every machine.

use super::exits::{Exit, exits};
use super::features::Outlook;
use super::network::{NARROW, Network, Pass, WIDE, add, chance, firing};
use super::pile::{Pile, Tokens};
use crate::engine::rng::{Rng, Seed};
use crate::games::scoundrel::rules::{Card, MAX_LIFE, ROOM_SIZE, RuleSet};
use crate::games::scoundrel::solver::Solver;
use crate::games::scoundrel::solver::position::{Kit, Room, Token};

/// Keeps the training deals apart from those of any seed that a player or a test can name.
const TRAINING_STREAM: u64 = 0x7ea1;
/// At first no game is won, so getting far is rewarded instead.
const GAMES_ON_PROGRESS: u64 = 60_000;
/// It falls in a straight line, to a hundredth of this at the end.
const LEARNING_RATE: f32 = 0.012;
/// Each row of the first layer is used by few positions, and so must learn faster from them.
const FIRST_LAYER_BOOST: f32 = 2.0;
const LAMBDA: f32 = 0.5;
const EXPLORATION: f32 = 0.05;

/// A network in training.
pub struct Trainer {
    network: Network,
    solver: Solver,
    rng: Rng,
    played: u64,
    games: u64,
}

/// One room of a game.
struct Step {
    pile: Pile,
    exit: Exit,
    pass: Pass,
    /// The chance of the best exit, which is not the one taken if `explored`.
    best: f32,
    explored: bool,
}

impl Trainer {
    /// `games` is how many will be played, which sets the pace of learning.
    pub fn new(seed: u64, games: u64) -> Self {
        let mut rng = Rng::stream(Seed(seed), &[TRAINING_STREAM]);
        let mut network = Network::zeroed();
        network.weights().for_each(|weight| *weight = (fraction(&mut rng) - 0.5) * 0.2);
        Self { network, solver: Solver::new(), rng, played: 0, games }
    }

    /// Plays one game and learns from it. Returns whether it was won.
    pub fn play(&mut self) -> bool {
        // Strict has the most to learn.
        let rules = [
            RuleSet::Classic,
            RuleSet::Strict,
            RuleSet::Official,
            RuleSet::Strict,
            RuleSet::Classic,
        ][(self.played % 5) as usize];
        let (steps, won) = self.explore(rules);
        let progress = steps.last().map_or(0.0, |step| {
            1.0 - (step.pile.unseen.len() + step.pile.skipped.len()) as f32 / 44.0
        });
        let consolation = 1.0 - (self.played as f32 / GAMES_ON_PROGRESS as f32).min(1.0);
        let mut target = if won { 1.0 } else { consolation * progress };
        let rate = LEARNING_RATE * (1.01 - self.played as f32 / self.games as f32);
        for step in steps.iter().rev() {
            self.learn(step, rules, rate * (target - chance(step.pass.log_odds)));
            target =
                if step.explored { step.best } else { step.best + LAMBDA * (target - step.best) };
        }
        self.played += 1;
        won
    }

    /// The bytes of the weights file.
    pub fn into_weights(mut self) -> Vec<u8> {
        self.network.weights().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    fn explore(&mut self, rules: RuleSet) -> (Vec<Step>, bool) {
        let mut deck: Tokens = Card::dungeon().map(Token::from).collect();
        deck.sort_unstable();
        let mut pile = Pile { unseen: deck.clone(), skipped: Tokens::new() };
        self.rng.shuffle(&mut deck);
        let mut exit =
            Exit { kit: Kit { life: MAX_LIFE as i8, weapon: 0, reach: 0 }, carried: None };
        let mut steps = Vec::with_capacity(20);
        loop {
            let may_skip = exit.carried.is_some() || steps.is_empty();
            let mut room = Room {
                rules,
                kit: exit.kit,
                cards: exit.carried.into_iter().collect(),
                drank: false,
                may_skip,
            };
            while room.cards.len() < ROOM_SIZE
                && let Some(token) =
                    deck.pop().inspect(|&token| pile.take(token)).or_else(|| pile.skipped.pop_at(0))
            {
                room.cards.push(token);
            }
            if pile.is_known() {
                return (steps, self.solver.wins(&room, &pile.in_order()));
            }
            let Some(step) = self.choose(&room, &pile) else { return (steps, false) };
            (exit, pile) = (step.exit, step.pile.clone());
            steps.push(step);
        }
    }

    /// The best exit, or now and then the second best, which the network must learn to judge too.
    fn choose(&mut self, room: &Room, pile: &Pile) -> Option<Step> {
        let mut two_best: [Option<(Exit, Pass)>; 2] = [None, None];
        let mut consider = |exit, pass: Pass| {
            let beats = |held: &Option<(Exit, Pass)>| {
                held.as_ref().is_none_or(|held| pass.log_odds > held.1.log_odds)
            };
            if beats(&two_best[0]) {
                two_best[1] = two_best[0].replace((exit, pass));
            } else if beats(&two_best[1]) {
                two_best[1] = Some((exit, pass));
            }
        };
        let prospect = self.network.prospect(pile, room.rules);
        exits(room, |exit| consider(exit, prospect.pass(exit)));
        let skipped = pile.after_skipping(&room.cards);
        if room.may_skip {
            let exit = Exit { kit: room.kit, carried: None };
            consider(exit, self.network.prospect(&skipped, room.rules).pass(exit));
        }
        let best = chance(two_best[0].as_ref()?.1.log_odds);
        let explored = two_best[1].is_some() && fraction(&mut self.rng) < EXPLORATION;
        let (exit, pass) = two_best[usize::from(explored)].take()?;
        Some(Step {
            pile: if exit.carried.is_some() { pile.clone() } else { skipped },
            exit,
            pass,
            best,
            explored,
        })
    }

    /// One step down the gradient of the cross-entropy. `error` has the learning rate in it.
    fn learn(&mut self, step: &Step, rules: RuleSet, error: f32) {
        let (head, Pass { wide, narrow, .. }) =
            (&mut self.network.heads[rules as usize], &step.pass);
        let blame: [f32; NARROW] =
            std::array::from_fn(
                |unit| if narrow[unit] > 0.0 { error * head.last[unit] } else { 0.0 },
            );
        add(&mut head.last, &narrow.map(|sum| sum.max(0.0)), error);
        head.last_bias += error;
        add(&mut head.bias, &blame, 1.0);
        let mut wide_blame = [0.0; WIDE];
        firing(wide).for_each(|unit| {
            wide_blame[unit] = dot(&head.second[unit].0, &blame) * FIRST_LAYER_BOOST;
            add(&mut head.second[unit].0, &blame, wide[unit]);
        });
        let mut teach =
            |input: usize, strength| add(&mut self.network.first[input].0, &wide_blame, strength);
        Outlook::new(&step.pile, rules, &mut teach).feed_exit(step.exit, teach);
    }
}

/// In eight lanes, which the compiler turns into vector code.
fn dot(a: &[f32; NARROW], b: &[f32; NARROW]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.chunks_exact(8).zip(b.chunks_exact(8)) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6]))
        + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))
}

fn fraction(rng: &mut Rng) -> f32 {
    rng.below(1 << 24) as f32 / (1 << 24) as f32
}
