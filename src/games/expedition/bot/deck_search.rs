//! A search for the strongest deck among the cards of the lower ranks, to show that it is not enough.

use std::sync::Arc;

use rayon::prelude::*;

use super::career::play;
use super::style::Style;
use crate::engine::{Rng, Rules, Seed, Status};
use crate::games::expedition::rules::{Expedition, Setup, Tables};

const STEPS: usize = 150;
const RUNS: u64 = 60;

/// Climbs from `start` by swapping cards, and keeps each change that does better on the same
/// dungeons. Money is no object, and every card is at the highest level that the player may have.
pub fn best_deck(tables: &Arc<Tables>, start: Setup, highest_rank: usize, style: Style) -> Setup {
    let ids: Vec<_> =
        tables.cards.iter().filter(|card| card.rank <= highest_rank).map(|card| &card.id).collect();
    let cap = tables.rank(start.player_rank).level_cap;
    let mut best = Setup { levels: ids.iter().map(|&id| (id.clone(), cap)).collect(), ..start };
    let mut best_result = result(tables, &best, style);
    let mut rng = Rng::new(Seed(0));
    for _ in 0..STEPS {
        let mut deck = best.deck.clone().unwrap_or_default();
        for _ in 0..=rng.below(3) {
            let held: Vec<_> = deck.keys().cloned().collect();
            let (Some(out), Some(&new)) = (rng.pick(&held), rng.pick(&ids)) else { return best };
            // One time in four the deck grows or shrinks.
            let change = rng.below(8);
            deck.entry(out.clone()).and_modify(|copies| *copies -= u32::from(change != 0));
            *deck.entry(new.clone()).or_default() += u32::from(change != 1);
            deck.retain(|_, copies| *copies > 0);
        }
        let numbers = &tables.numbers;
        let is_legal = (numbers.smallest_deck..=numbers.largest_deck)
            .contains(&(deck.values().sum::<u32>() as i32))
            && deck.values().all(|&copies| copies as i32 <= numbers.most_copies);
        let tried = Setup { deck: Some(deck), ..best.clone() };
        if is_legal
            && let better = result(tables, &tried, style)
            && better > best_result
        {
            (best, best_result) = (tried, better);
        }
    }
    best
}

/// Wins count most. Rooms seen guide the search while there are few.
fn result(tables: &Arc<Tables>, setup: &Setup, style: Style) -> usize {
    let run = |seed| {
        let start = Expedition::new(setup, Seed(seed), tables.clone());
        let end = play(start, style, &mut Rng::new(Seed(seed)), |_| {});
        let is_won = end.outcome().is_some_and(|ending| ending.status == Status::Won);
        20 * usize::from(is_won) + end.map().iter().filter(|room| room.visited).count()
    };
    (0..RUNS).into_par_iter().map(run).sum()
}
