//! Looking one room ahead, and playing known endings exactly.

use rustc_hash::FxHashMap;

use super::exits::{Exit, exits};
use super::network::{Network, chance};
use super::pile::{Pile, Tokens};
use crate::engine::rng::{Rng, Seed};
use crate::games::scoundrel::rules::{ROOM_SIZE, RuleSet};
use crate::games::scoundrel::solver::Solver;
use crate::games::scoundrel::solver::position::{Room, Token};

/// How many next rooms are tried after an exit.
const DEALS: usize = 72;
/// With more skipped cards than this, an ending can take the solver too long to try many.
const LONG_ENDING: usize = 18;
const DEALS_BEFORE_A_LONG_ENDING: usize = 6;

#[derive(Default)]
pub struct Lookahead {
    pub solver: Solver,
    /// The moves of one room ask about the same exits again and again.
    remembered: FxHashMap<(RuleSet, Pile, Exit), f32>,
}

impl Lookahead {
    /// The mean, over next rooms, of the best that can be made of each.
    pub fn chance_after(
        &mut self,
        network: &Network,
        rules: RuleSet,
        pile: &Pile,
        exit: Exit,
    ) -> f32 {
        const REMEMBERED: usize = 256;
        let key = (rules, pile.clone(), exit);
        if let Some(&known) = self.remembered.get(&key) {
            return known;
        }
        let deals = deals(pile, ROOM_SIZE - usize::from(exit.carried.is_some()));
        let chances = deals.iter().map(|dealt| {
            let mut pile = pile.clone();
            dealt.iter().for_each(|&token| pile.take(token));
            let mut cards: arrayvec::ArrayVec<_, ROOM_SIZE> =
                exit.carried.into_iter().chain(dealt.iter().copied()).collect();
            while !cards.is_full()
                && let Some(token) = pile.skipped.pop_at(0)
            {
                cards.push(token);
            }
            let may_skip = exit.carried.is_some() && pile.unseen.len() + pile.skipped.len() > 0;
            self.best_of(
                network,
                &Room { rules, kit: exit.kit, cards, drank: false, may_skip },
                &pile,
            )
        });
        let mean = chances.sum::<f32>() / deals.len() as f32;
        if self.remembered.len() == REMEMBERED {
            self.remembered.clear();
        }
        self.remembered.insert(key, mean);
        mean
    }

    fn best_of(&mut self, network: &Network, room: &Room, pile: &Pile) -> f32 {
        if pile.is_known() {
            return f32::from(self.solver.wins(room, &pile.in_order()));
        }
        let (prospect, mut best) = (network.prospect(pile, room.rules), f32::NEG_INFINITY);
        exits(room, |exit| best = best.max(prospect.pass(exit).log_odds));
        if room.may_skip {
            let prospect = network.prospect(&pile.after_skipping(&room.cards), room.rules);
            best = best.max(prospect.pass(Exit { kit: room.kit, carried: None }).log_odds);
        }
        chance(best)
    }
}

/// Some of the ways in which `size` unseen cards may come, the same for every exit so that luck
/// cancels out of comparisons. Whole shuffles are cut up, so each card comes equally often.
fn deals(pile: &Pile, size: usize) -> Vec<Tokens> {
    let size = size.min(pile.unseen.len());
    if pile.unseen.len() <= size + 1 {
        let all = orders(&pile.unseen, size);
        let wanted =
            if pile.skipped.len() > LONG_ENDING { DEALS_BEFORE_A_LONG_ENDING } else { DEALS };
        let step = all.len().div_ceil(wanted);
        // A stride with no factor in common with the count visits every first card.
        return (0..all.len().div_ceil(step))
            .map(|at| all[at * if step > 1 { 29 } else { 1 } % all.len()].clone())
            .collect();
    }
    let name: Vec<u64> = pile.unseen.iter().map(|token| token.0.into()).collect();
    let (mut rng, mut cards, mut deals) =
        (Rng::stream(Seed(0), &name), pile.unseen.clone(), Vec::new());
    while deals.len() < DEALS {
        rng.shuffle(&mut cards);
        deals.extend(cards.chunks_exact(size).map(|dealt| dealt.iter().copied().collect()));
    }
    deals
}

/// Every ordered choice of `size` of the cards.
fn orders(cards: &[Token], size: usize) -> Vec<Tokens> {
    if size == 0 {
        return vec![Tokens::new()];
    }
    let beginning_with = |at: usize| {
        let others = [&cards[..at], &cards[at + 1..]].concat();
        orders(&others, size - 1)
            .into_iter()
            .map(move |rest| [cards[at]].into_iter().chain(rest).collect())
    };
    (0..cards.len()).flat_map(beginning_with).collect()
}
