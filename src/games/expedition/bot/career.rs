//! Whole campaigns and searches for decks, with which the simulations measure the game's balance.

use std::sync::Arc;

use rayon::prelude::*;

use super::decision::choose;
use super::shopping::shop;
use super::style::Style;
use crate::engine::{MOST_MOVES, Rng, Rules, Seed, Status};
use crate::games::expedition::rules::{Campaign, Expedition, Phase, Setup, Size, Tables};

const MOST_EXPEDITIONS: u32 = 200;
/// After this many defeats in a row, the player makes this many trips to an easier dungeon.
const DEFEATS_BORNE: u32 = 4;
const EASY_TRIPS: u32 = 8;
/// What a cleared dungeon usually pays, in cards of each kind after the multiplier.
const USUAL_COINS: u32 = 15;
const USUAL_CRYSTALS: u32 = 8;
const CAMPAIGN_NAME: &str = "career";
/// How many changes the search for a deck tries, and on how many dungeons it tries each.
const SEARCH_STEPS: usize = 150;
const RUNS_A_DECK: u64 = 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Career {
    pub expeditions: u32,
    pub finished: bool,
}

/// Plays a campaign in the smallest dungeon of the player's own rank. After a string of defeats,
/// the player goes down a rank for a while, to earn back the levels that they cost.
pub fn career(tables: &Arc<Tables>, style: Style, seed: Seed) -> Career {
    let mut campaign = Campaign::new(tables);
    let mut rng = Rng::new(seed);
    let (mut defeats, mut easy_trips) = (0, 0);
    while !campaign.finished && campaign.expeditions < MOST_EXPEDITIONS {
        let rank = if easy_trips > 0 { (campaign.rank - 1).max(1) } else { campaign.rank };
        let size = tables.rank(rank).smallest;
        let Ok(setup) = campaign.set_out(CAMPAIGN_NAME, rank, size, tables) else { break };
        let game =
            play(Expedition::new(&setup, rng.seed(), Arc::clone(tables)), style, &mut rng, |_| {});
        let haul = game.haul(CAMPAIGN_NAME);
        let is_defeat = haul.setback.as_ref().is_some_and(|setback| !setback.is_retreat);
        defeats = if is_defeat { defeats + 1 } else { 0 };
        easy_trips = if defeats >= DEFEATS_BORNE { EASY_TRIPS } else { easy_trips.max(1) - 1 };
        let run = campaign.expeditions.to_string();
        campaign = shop(campaign.settle(&run, &haul), tables, style);
    }
    Career { expeditions: campaign.expeditions, finished: campaign.finished }
}

/// Plays an expedition to its end. `watch` is called with the position before each move.
fn play(
    mut game: Expedition,
    style: Style,
    rng: &mut Rng,
    mut watch: impl FnMut(&Expedition),
) -> Expedition {
    for _ in 0..MOST_MOVES {
        let mv = choose(&game.player_view(rng.seed()), style);
        let Some((next, _)) = mv.and_then(|mv| game.make(mv).ok()) else { break };
        watch(&game);
        game = next;
    }
    game
}

/// How many ordinary fights one run had, and how long they took.
pub struct FightLengths {
    pub count: usize,
    /// The moves made in those fights, counting each choice of a reward.
    pub moves: usize,
}

pub fn fight_lengths(start: Expedition, style: Style, seed: Seed) -> FightLengths {
    let mut fights = FightLengths { count: 0, moves: 0 };
    let mut was_fighting = false;
    play(start, style, &mut Rng::new(seed), |game| {
        let is_fighting = game.fight().is_some_and(|fight| !fight.boss);
        if is_fighting && !was_fighting {
            fights.count += 1;
        }
        if is_fighting || matches!(game.state.phase, Phase::Reward { boss: false, .. }) {
            fights.moves += 1;
        }
        was_fighting = is_fighting;
    });
    fights
}

/// The setup of a player who has just reached `rank`, having spent the usual hauls on the way.
pub fn typical_setup(tables: &Arc<Tables>, rank: usize, size: Size, style: Style) -> Setup {
    let rank = rank.clamp(1, tables.ranks.len());
    let mut campaign = Campaign::new(tables);
    if style.shuns_shifts {
        // Enough coins to replace the starting deck's drags and pushes.
        campaign.coins = 100;
        campaign = shop(campaign, tables, style);
    }
    for earlier in 1..rank {
        let dungeon = tables.rank(earlier);
        let clears = dungeon.threshold / earlier as u32 + 1;
        campaign.rank = earlier + 1;
        campaign.coins = campaign.coins.saturating_add(clears * USUAL_COINS * dungeon.coin);
        campaign.crystals =
            campaign.crystals.saturating_add(clears * USUAL_CRYSTALS * dungeon.crystal);
        campaign = shop(campaign, tables, style);
    }
    Setup {
        rank,
        size: size.max(tables.rank(rank).smallest),
        player_rank: rank,
        deck: Some(campaign.deck),
        levels: campaign.levels,
        ..Setup::default()
    }
}

/// The strongest deck that a search finds for `best`, to measure how far cheap cards can go.
pub fn best_deck(tables: &Arc<Tables>, start: Setup, highest_rank: usize, style: Style) -> Setup {
    let score = |setup: &Setup| deck_score(tables, setup, style);
    search_deck(tables, start, highest_rank, SEARCH_STEPS, Seed(0), score)
}

/// Searches among the cards up to `highest_rank`. It swaps cards at random, and keeps each change
/// that scores more. Prices are ignored, and every card is at the highest level that the player may
/// have.
pub fn search_deck(
    tables: &Tables,
    start: Setup,
    highest_rank: usize,
    steps: usize,
    seed: Seed,
    mut score_of: impl FnMut(&Setup) -> usize,
) -> Setup {
    let ids: Vec<_> =
        tables.cards.iter().filter(|card| card.rank <= highest_rank).map(|card| &card.id).collect();
    let cap = tables.rank(start.player_rank).level_cap;
    let mut best = Setup { levels: ids.iter().map(|&id| (id.clone(), cap)).collect(), ..start };
    let mut best_score = score_of(&best);
    let mut rng = Rng::new(seed);
    for _ in 0..steps {
        let mut deck = best.deck.clone().unwrap_or_default();
        for _ in 0..=rng.below(3) {
            let in_deck: Vec<_> = deck.keys().cloned().collect();
            let (Some(out), Some(&new)) = (rng.pick(&in_deck), rng.pick(&ids)) else { return best };
            // One time in four the deck grows or shrinks.
            let change = rng.below(8);
            if change != 0 {
                deck.entry(out.clone()).and_modify(|copies| *copies -= 1);
            }
            if change != 1 {
                *deck.entry(new.clone()).or_default() += 1;
            }
            deck.retain(|_, copies| *copies > 0);
        }
        if !tables.allows(&deck) {
            continue;
        }
        let candidate = Setup { deck: Some(deck), ..best.clone() };
        let score = score_of(&candidate);
        if score > best_score {
            best = candidate;
            best_score = score;
        }
    }
    best
}

/// Wins count most. Rooms visited count too, so that decks that never win can still be compared.
fn deck_score(tables: &Arc<Tables>, setup: &Setup, style: Style) -> usize {
    let run = |seed| {
        let start = Expedition::new(setup, Seed(seed), tables.clone());
        let end = play(start, style, &mut Rng::new(Seed(seed)), |_| {});
        let is_won = end.outcome().is_some_and(|ending| ending.status == Status::Won);
        20 * usize::from(is_won) + end.map().iter().filter(|room| room.visited).count()
    };
    (0..RUNS_A_DECK).into_par_iter().map(run).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_is_played_through_its_fights_to_the_end() {
        let tables = Arc::new(Tables::read(&Tables::built_in_content()).unwrap());
        let start = Expedition::new(&Setup::default(), Seed(1), tables);
        let end = play(start.clone(), Style::default(), &mut Rng::new(Seed(1)), |_| {});
        assert!(end.outcome().is_some());

        let fights = fight_lengths(start, Style::default(), Seed(1));
        assert!(fights.count > 0 && fights.moves > fights.count);
    }
}
