//! Whole campaigns, and the decks that they lead to.

use std::sync::Arc;

use super::decision::choose;
use super::shopping::shop;
use super::style::Style;
use crate::engine::{Rng, Seed};
use crate::games::expedition::rules::{Campaign, Expedition, Phase, Setup, Size, Tables};
use crate::play::MOST_MOVES;

const MOST_EXPEDITIONS: u32 = 200;
/// What a cleared dungeon usually pays, in cards of each kind after the multiplier.
const USUAL_COINS: u32 = 15;
const USUAL_CRYSTALS: u32 = 8;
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
        let game =
            play(Expedition::new(&setup, rng.seed(), Arc::clone(tables)), style, &mut rng, |_| {});
        let run = campaign.expeditions.to_string();
        campaign = shop(campaign.settle(&run, &game.haul(NAME)), tables, style);
    }
    Career { expeditions: campaign.expeditions, finished: campaign.finished }
}

/// `watch` is shown the position before each move.
pub fn play(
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

/// The ordinary fights of one run.
pub struct Fights {
    pub count: usize,
    /// With each choice of reward.
    pub moves: usize,
}

pub fn fight_lengths(start: Expedition, style: Style, seed: Seed) -> Fights {
    let (mut fights, mut moves, mut was_fighting) = (0, 0, false);
    play(start, style, &mut Rng::new(seed), |game| {
        let is_fighting = game.fight().is_some_and(|fight| !fight.boss);
        fights += usize::from(is_fighting && !was_fighting);
        moves += usize::from(
            is_fighting || matches!(game.state.phase, Phase::Reward { boss: false, .. }),
        );
        was_fighting = is_fighting;
    });
    Fights { count: fights, moves }
}

/// The setup of a player who has just reached `rank`, having spent the usual hauls on the way.
pub fn typical_setup(tables: &Arc<Tables>, rank: usize, size: Size, style: Style) -> Setup {
    let rank = rank.clamp(1, tables.ranks.len());
    let mut campaign = Campaign::new(tables);
    if style.shuns_shifts {
        // Enough to replace the starting deck's own.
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
