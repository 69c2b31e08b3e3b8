//! Training the network by TD(λ) self-play. One seed gives the same weights on every machine.

use super::exits::{Exit, exits};
use super::features::DeckFeatures;
use super::known_deck::{CardCodes, KnownDeck};
use super::network::{Activations, NARROW, Network, WIDE, active_units, add, sigmoid};
use crate::engine::{Rng, Seed};
use crate::games::scoundrel::rules::{Card, MAX_LIFE, ROOM_SIZE, RuleSet};
use crate::games::scoundrel::solver::Solver;
use crate::games::scoundrel::solver::position::{CardCode, Hero, Room};

/// Keeps the training deals apart from those of any seed that a player or a test can name.
const TRAINING_STREAM: u64 = 0x7ea1;
/// At first no game is won, so getting far is rewarded instead.
const GAMES_ON_PROGRESS: u64 = 60_000;
/// The learning rate at the start. It falls linearly to a hundredth of this.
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
    deck: KnownDeck,
    exit: Exit,
    activations: Activations,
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
        // Strict is the hardest rule set to learn, so it gets two games in five.
        let rules = [
            RuleSet::Classic,
            RuleSet::Strict,
            RuleSet::Official,
            RuleSet::Strict,
            RuleSet::Classic,
        ][(self.played % 5) as usize];
        let (steps, won) = self.self_play(rules);
        let progress = steps.last().map_or(0.0, |step| {
            1.0 - (step.deck.unseen.len() + step.deck.skipped.len()) as f32 / 44.0
        });
        let progress_weight = 1.0 - (self.played as f32 / GAMES_ON_PROGRESS as f32).min(1.0);
        let mut target = if won { 1.0 } else { progress_weight * progress };
        let rate = LEARNING_RATE * (1.01 - self.played as f32 / self.games as f32);
        for step in steps.iter().rev() {
            self.learn(step, rules, rate * (target - sigmoid(step.activations.log_odds)));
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

    /// Plays one game, and returns its rooms and whether it was won.
    fn self_play(&mut self, rules: RuleSet) -> (Vec<Step>, bool) {
        let mut cards: CardCodes = Card::dungeon().map(CardCode::from).collect();
        cards.sort_unstable();
        let mut deck = KnownDeck { unseen: cards.clone(), skipped: CardCodes::new() };
        self.rng.shuffle(&mut cards);
        let mut exit =
            Exit { hero: Hero { life: MAX_LIFE as i8, weapon: 0, reach: 0 }, carried: None };
        let mut steps = Vec::with_capacity(20);
        loop {
            let may_skip = exit.carried.is_some() || steps.is_empty();
            let mut room = Room {
                rules,
                hero: exit.hero,
                cards: exit.carried.into_iter().collect(),
                drank: false,
                may_skip,
            };
            while room.cards.len() < ROOM_SIZE
                && let Some(card) =
                    cards.pop().inspect(|&card| deck.take(card)).or_else(|| deck.skipped.pop_at(0))
            {
                room.cards.push(card);
            }
            if deck.is_order_known() {
                return (steps, self.solver.wins(&room, &deck.in_order()));
            }
            let Some(step) = self.choose(&room, &deck) else { return (steps, false) };
            exit = step.exit;
            deck = step.deck.clone();
            steps.push(step);
        }
    }

    /// The best exit, or now and then the second best, which the network must learn to judge too.
    fn choose(&mut self, room: &Room, deck: &KnownDeck) -> Option<Step> {
        let mut two_best: [Option<(Exit, Activations)>; 2] = [None, None];
        let mut consider = |exit, activations: Activations| {
            let beats = |held: &Option<(Exit, Activations)>| {
                held.as_ref().is_none_or(|held| activations.log_odds > held.1.log_odds)
            };
            if beats(&two_best[0]) {
                two_best[1] = two_best[0].replace((exit, activations));
            } else if beats(&two_best[1]) {
                two_best[1] = Some((exit, activations));
            }
        };
        let evaluator = self.network.evaluator(deck, room.rules);
        exits(room, |exit| consider(exit, evaluator.forward(exit)));
        let skipped = deck.after_skipping(&room.cards);
        if room.may_skip {
            let exit = Exit { hero: room.hero, carried: None };
            consider(exit, self.network.evaluator(&skipped, room.rules).forward(exit));
        }
        let best = sigmoid(two_best[0].as_ref()?.1.log_odds);
        let explored = two_best[1].is_some() && fraction(&mut self.rng) < EXPLORATION;
        let (exit, activations) = two_best[usize::from(explored)].take()?;
        Some(Step {
            deck: if exit.carried.is_some() { deck.clone() } else { skipped },
            exit,
            activations,
            best,
            explored,
        })
    }

    /// One step down the gradient of the cross-entropy. `error` has the learning rate in it.
    fn learn(&mut self, step: &Step, rules: RuleSet, error: f32) {
        let head = &mut self.network.heads[rules as usize];
        let Activations { wide, narrow, .. } = &step.activations;
        let gradient: [f32; NARROW] =
            std::array::from_fn(
                |unit| if narrow[unit] > 0.0 { error * head.last[unit] } else { 0.0 },
            );
        add(&mut head.last, &narrow.map(|sum| sum.max(0.0)), error);
        head.last_bias += error;
        add(&mut head.bias, &gradient, 1.0);
        let mut wide_gradient = [0.0; WIDE];
        for unit in active_units(wide) {
            wide_gradient[unit] = dot(&head.second[unit].0, &gradient) * FIRST_LAYER_BOOST;
            add(&mut head.second[unit].0, &gradient, wide[unit]);
        }
        let mut update_row =
            |input: usize, value| add(&mut self.network.first[input].0, &wide_gradient, value);
        DeckFeatures::new(&step.deck, rules, &mut update_row).feed_exit(step.exit, update_row);
    }
}

/// The dot product, summed in eight lanes for speed. Another order would change the weights.
fn dot(a: &[f32; NARROW], b: &[f32; NARROW]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.chunks_exact(8).zip(b.chunks_exact(8)) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6]))
        + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))
}

/// A random number from 0 up to 1.
fn fraction(rng: &mut Rng) -> f32 {
    rng.below(1 << 24) as f32 / (1 << 24) as f32
}
