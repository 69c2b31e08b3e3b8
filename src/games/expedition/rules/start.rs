//! Starting an expedition from a setup.

use std::sync::Arc;

use super::campaign::{Setup, starting_deck};
use super::map;
use super::state::{Card, Expedition, Phase, State};
use super::tables::{HIGHEST_LEVEL, Tables};
use crate::engine::{Rng, Seed};

impl Expedition {
    pub fn new(setup: &Setup, seed: Seed, tables: Arc<Tables>) -> Self {
        let tables = match setup.hardness {
            0 => tables,
            steps => Arc::new(Arc::unwrap_or_clone(tables).hardened(steps)),
        };
        let rank = setup.rank.clamp(1, tables.ranks.len());
        let copies = setup.deck.clone().unwrap_or_else(|| starting_deck(&tables));
        let deck = tables.cards.iter().enumerate().flat_map(|(kind, card)| {
            let count = copies.get(&card.id).map_or(0, |&count| count.min(99));
            vec![Card::Kind(kind); count as usize]
        });
        let level = |id| setup.levels.get(id).map_or(1, |&level| level.clamp(1, HIGHEST_LEVEL));
        let size = setup.size.max(tables.rank(rank).smallest);
        let health = tables.rank(setup.player_rank).health;
        let state = State {
            seed,
            rolls: 0,
            rank,
            health,
            full_health: health,
            fatigue: 0,
            rooms: map::generate(&tables, rank, size, &mut Rng::new(seed)),
            at: 0,
            deck: deck.collect(),
            levels: tables.cards.iter().map(|card| level(&card.id)).collect(),
            cast: Vec::new(),
            consumed: Vec::new(),
            relics: Vec::new(),
            met: Vec::new(),
            phase: Phase::Exploring,
            won: Vec::new(),
        };
        Self { tables, state }
    }
}
