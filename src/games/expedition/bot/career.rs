//! Whole campaigns, and the decks that they lead to.

use std::sync::Arc;

use super::decision::choose;
use super::shopping::shop;
use super::style::Style;
use crate::engine::{Rng, Seed};
use crate::games::expedition::rules::{Campaign, Expedition, Setup, Size, Tables};

const MOST_EXPEDITIONS: u32 = 200;
/// Edited tables can make a dungeon of any length, so play is cut off after this many moves.
const MOST_MOVES: usize = 20_000;
/// What a cleared dungeon usually pays, in cards of each kind after the multiplier.
const USUAL_COINS: u32 = 8;
const USUAL_CRYSTALS: u32 = 4;
const NAME: &str = "career";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Career {
    pub expeditions: u32,
    pub finished: bool,
}

/// Plays a campaign, always in the smallest dungeon of the player's own rank.
pub fn career(tables: &Arc<Tables>, style: Style, seed: Seed) -> Career {
    let mut campaign = Campaign::new(tables);
    let mut rng = Rng::new(seed);
    while !campaign.finished && campaign.expeditions < MOST_EXPEDITIONS {
        let size = tables.rank(campaign.rank).smallest;
        let Ok(setup) = campaign.set_out(NAME, campaign.rank, size, tables) else { break };
        let game = play(Expedition::new(&setup, rng.seed(), Arc::clone(tables)), style, &mut rng);
        let run = campaign.expeditions.to_string();
        campaign = shop(campaign.settle(&run, &game.haul(NAME)), tables);
    }
    Career { expeditions: campaign.expeditions, finished: campaign.finished }
}

fn play(mut game: Expedition, style: Style, rng: &mut Rng) -> Expedition {
    for _ in 0..MOST_MOVES {
        let mv = choose(&game.player_view(rng.seed()), style);
        let Some((next, _)) = mv.and_then(|mv| game.make(mv).ok()) else { break };
        game = next;
    }
    game
}

/// The setup of a player who has just reached `rank`, having spent the usual hauls on the way.
pub fn typical_setup(tables: &Arc<Tables>, rank: usize, size: Size) -> Setup {
    let rank = rank.clamp(1, tables.ranks.len());
    let mut campaign = Campaign::new(tables);
    for earlier in 1..rank {
        let dungeon = tables.rank(earlier);
        let clears = dungeon.threshold / earlier as u32 + 1;
        campaign.rank = earlier + 1;
        campaign.coins = campaign.coins.saturating_add(clears * USUAL_COINS * dungeon.coin);
        campaign.crystals =
            campaign.crystals.saturating_add(clears * USUAL_CRYSTALS * dungeon.crystal);
        campaign = shop(campaign, tables);
    }
    Setup {
        rank,
        size: size.max(tables.rank(rank).smallest),
        player_rank: rank,
        deck: Some(campaign.deck),
        levels: campaign.levels,
        campaign: None,
    }
}
