//! The games that the network learns from. Some are played badly on purpose, since a review asks
//! about the positions that poor moves leave.

use scoundrel::internal::Rng;
use scoundrel::internal::training::{
    Activations, CardCode, CardCodes, CompactHero, CompactRoom, DeckFeatures, Endgame, Evaluator,
    Exit, KnownDeck, Network, best_chance, ranked, reveals_order, sigmoid,
};
use scoundrel::{Card, MAX_LIFE, RuleSet};

/// Strict is the hardest rule set to learn, so it gets two games in five.
const RULES: [RuleSet; 5] =
    [RuleSet::Classic, RuleSet::Strict, RuleSet::Official, RuleSet::Strict, RuleSet::Classic];
/// The percentage of rooms that begin with random moves, in one game after another.
const SLIPS: [i32; 4] = [0, 0, 8, 25];
/// The percentage of rooms that are left by the second-best exit.
const EXPLORATION: i32 = 6;

pub struct Player {
    rng: Rng,
    endgame: Endgame,
    games: usize,
}

pub struct Game {
    pub steps: Vec<Step>,
    /// The exact chance after the last step.
    pub result: f32,
    /// The share of the dungeon that was cleared.
    pub progress: f32,
}

/// One room of a game.
pub struct Step {
    pub features: DeckFeatures,
    pub exit: Exit,
    pub activations: Activations,
    /// The chance of the room's best exit, and whether that is the one taken.
    pub best: f32,
    pub is_best: bool,
}

impl Player {
    pub fn new(rng: Rng) -> Self {
        Self { rng, endgame: Endgame::default(), games: 0 }
    }

    /// Plays until the player dies or the order of the deck is about to be known.
    pub fn play(&mut self, network: &Network) -> Game {
        self.games += 1;
        let rules = RULES[self.games % RULES.len()];
        let slips = SLIPS[self.games % SLIPS.len()];
        let mut order: CardCodes = Card::dungeon().map(CardCode::from).collect();
        order.sort_unstable();
        let mut deck = KnownDeck { unseen: order.clone(), skipped: CardCodes::new() };
        self.rng.shuffle(&mut order);
        let hero = CompactHero { life: MAX_LIFE as i8, weapon: 0, reach: 0 };
        let mut exit = Exit { hero, carried: None };
        let mut evaluator = network.evaluator(&deck, rules);
        let mut steps = Vec::with_capacity(16);
        let result = loop {
            let top = &order[order.len() - deck.unseen.len()..][..exit.cards_dealt()];
            let (dealt, rest) = deck.deal(top, top.len());
            let mut room = exit.next_room(rules, &dealt, false);
            room.may_skip |= steps.is_empty();
            evaluator = evaluator.moved_to(&rest);
            let exits = ranked(&room, &rest, &evaluator);
            let Some(best) = exits.first() else { break 0.0 };
            exit = if self.rng.percent(slips) {
                self.slip(&room, &rest, &evaluator).unwrap_or(best.exit)
            } else {
                let rank = if self.rng.percent(EXPLORATION) { 1 } else { 0 };
                exits.get(rank).unwrap_or(best).exit
            };
            deck = rest.after(&room, exit);
            if exit.is_skip() {
                evaluator = evaluator.moved_to(&deck);
            }
            let step = Step {
                features: evaluator.features.clone(),
                exit,
                activations: evaluator.forward(exit),
                best: sigmoid(best.log_odds),
                is_best: exit == best.exit,
            };
            if reveals_order(&deck, exit) {
                let chance = self.endgame.after_exit(rules, &deck, exit) as f32;
                let best = best_chance(&mut self.endgame, &room, &rest, &exits);
                steps.push(Step { best, is_best: false, ..step });
                break chance;
            }
            steps.push(step);
        };
        Game { steps, result, progress: 1.0 - deck.len() as f32 / order.len() as f32 }
    }

    /// The best exit after a few random moves, if the player survives them.
    fn slip(
        &mut self,
        room: &CompactRoom,
        deck: &KnownDeck,
        evaluator: &Evaluator,
    ) -> Option<Exit> {
        if room.may_skip && self.rng.percent(15) {
            return Some(Exit::by_skipping(room));
        }
        let mut room = room.clone();
        for _ in 0..*self.rng.pick(&[1, 1, 1, 2, 2, 3])? {
            let card = *self.rng.pick(&room.cards)?;
            room = room.after(card, self.rng.percent(40));
        }
        ranked(&room, deck, evaluator).first().map(|best| best.exit)
    }
}
