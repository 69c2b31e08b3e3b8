//! What lasts from one expedition to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::numbers::Size;
use super::state::is_default;
use super::tables::Tables;

/// How many settled run ids are remembered. Far fewer runs can be waiting to be settled at once.
const SETTLED_KEPT: usize = 1000;

/// Cards are kept by id, so that a campaign outlives changes to the tables.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    pub format: u32,
    pub rank: usize,
    pub experience: u32,
    pub coins: u32,
    pub crystals: u32,
    pub deck: BTreeMap<String, u32>,
    /// The cards that are owned but not in the deck.
    pub spare: BTreeMap<String, u32>,
    /// A card that is not here is at level 1.
    pub levels: BTreeMap<String, i32>,
    pub expeditions: u32,
    /// Whether the last dungeon has been cleared.
    pub finished: bool,
    settled: Vec<String>,
    /// Among the player's campaigns, from 0 in the order in which they were begun.
    #[serde(default, skip_serializing_if = "is_default")]
    pub number: usize,
    /// How many steps harder than the plain campaign it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hardness: u32,
    /// Whether the player has yet to be told of a rise in rank.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_promoted: bool,
}

/// What a run copies from the campaign. The default is a newcomer's first small dungeon.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rank: usize,
    pub size: Size,
    pub player_rank: usize,
    /// `None` means the starting deck.
    pub deck: Option<BTreeMap<String, u32>>,
    pub levels: BTreeMap<String, i32>,
    /// The campaign that the haul goes to.
    pub campaign: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hardness: u32,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rank: 1,
            size: Size::Small,
            player_rank: 1,
            deck: None,
            levels: BTreeMap::new(),
            campaign: None,
            hardness: 0,
        }
    }
}

/// All that an expedition changes in its campaign.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Haul {
    pub campaign: String,
    pub coins: u32,
    pub crystals: u32,
    pub experience: u32,
    /// The ids of the cards used up.
    pub consumed: Vec<String>,
    /// The ids of the cards won.
    #[serde(default, skip_serializing_if = "is_default")]
    pub won: Vec<String>,
    pub last_dungeon: bool,
    /// The experience threshold of each rank but the last, from the tables that the run used.
    pub thresholds: Vec<u32>,
}

pub fn starting_deck(tables: &Tables) -> BTreeMap<String, u32> {
    tables
        .cards
        .iter()
        .filter(|card| card.starting > 0)
        .map(|card| (card.id.clone(), card.starting))
        .collect()
}

/// Takes one card from a pile, if it has one.
pub(super) fn take(pile: &mut BTreeMap<String, u32>, id: &str) -> bool {
    let copies = pile.get_mut(id).filter(|copies| **copies > 0);
    let taken = copies.is_some();
    if let Some(copies) = copies {
        *copies -= 1;
    }
    pile.retain(|_, copies| *copies > 0);
    taken
}

impl Campaign {
    pub const FORMAT: u32 = 1;

    pub fn new(tables: &Tables) -> Self {
        Self {
            format: Self::FORMAT,
            rank: 1,
            experience: 0,
            coins: 0,
            crystals: 0,
            deck: starting_deck(tables),
            spare: BTreeMap::new(),
            levels: BTreeMap::new(),
            expeditions: 0,
            finished: false,
            settled: Vec::new(),
            number: 0,
            hardness: 0,
            is_promoted: false,
        }
    }

    pub fn level(&self, id: &str) -> i32 {
        self.levels.get(id).copied().unwrap_or(1).clamp(1, super::tables::HIGHEST_LEVEL)
    }

    pub fn standing(&self, tables: &Tables) -> String {
        match (self.finished, self.rank < tables.ranks.len()) {
            (true, _) => format!("Rank {}, and the last hoard won", self.rank),
            (false, true) => format!(
                "Rank {}, experience {}/{}",
                self.rank,
                // Under earlier tables, more may have been gathered than the next rank now takes.
                self.experience.min(tables.rank(self.rank).threshold),
                tables.rank(self.rank).threshold + 1
            ),
            (false, false) => format!("Rank {}: the last dungeon is open", self.rank),
        }
    }

    /// Adds a run's haul to the campaign. Settling the same run again changes nothing.
    pub fn settle(mut self, run: &str, haul: &Haul) -> Self {
        if self.settled.iter().any(|settled| settled == run) {
            return self;
        }
        self.settled.push(run.to_owned());
        self.settled.drain(..self.settled.len().saturating_sub(SETTLED_KEPT));
        self.expeditions = self.expeditions.saturating_add(1);
        self.coins = self.coins.saturating_add(haul.coins);
        self.crystals = self.crystals.saturating_add(haul.crystals);
        self.experience = self.experience.saturating_add(haul.experience);
        self.finished |= haul.last_dungeon;
        let threshold = haul.thresholds.get(self.rank.saturating_sub(1));
        if threshold.is_some_and(|&threshold| self.experience > threshold) {
            self.rank += 1;
            self.experience = 0;
            self.is_promoted = true;
        }
        for id in &haul.won {
            let spares = self.spare.entry(id.clone()).or_default();
            *spares = spares.saturating_add(1);
        }
        for id in &haul.consumed {
            // It may have been put aside in town while the expedition was paused.
            if !take(&mut self.deck, id) {
                take(&mut self.spare, id);
            }
        }
        self
    }
}
