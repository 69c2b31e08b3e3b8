//! What lasts from one expedition to the next, and the haul that each one adds to it.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::numbers::Size;
use super::tables::{HARDEST, HIGHEST_LEVEL, Tables};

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
    /// The level of each trained card. Any other card is at level 1.
    pub levels: BTreeMap<String, i32>,
    pub expeditions: u32,
    /// Whether the last dungeon has been cleared.
    pub finished: bool,
    settled: Vec<String>,
    /// Its index among the player's campaigns, in the order in which they were begun.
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
    /// Whether the campaign has experience toward a next rank, for a defeat to take.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_experience: bool,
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
            has_experience: false,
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
    /// What a defeat or a retreat costs beyond the loot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub setback: Option<Setback>,
    pub last_dungeon: bool,
    /// The experience threshold of each rank but the last, from the tables that the run used.
    pub thresholds: Vec<u32>,
}

/// Some cards lose a level, and after a defeat the experience toward the next rank is lost.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setback {
    /// The ids of those cards.
    pub cards: Vec<String>,
    /// Whether the player left by the exit, and so keeps the experience.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_retreat: bool,
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub fn starting_deck(tables: &Tables) -> BTreeMap<String, u32> {
    tables
        .cards
        .iter()
        .filter(|card| card.starting > 0)
        .map(|card| (card.id.clone(), card.starting))
        .collect()
}

/// Removes one copy of a card from a pile. Returns whether there was one.
pub fn remove_copy(pile: &mut BTreeMap<String, u32>, id: &str) -> bool {
    let mut removed = false;
    if let Some(copies) = pile.get_mut(id)
        && *copies > 0
    {
        *copies -= 1;
        removed = true;
    }
    pile.retain(|_, copies| *copies > 0);
    removed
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
        self.levels.get(id).copied().unwrap_or(1).clamp(1, HIGHEST_LEVEL)
    }

    /// The rank and the progress toward the next one, in a few words.
    pub fn standing(&self, tables: &Tables) -> String {
        if self.finished {
            return format!("Rank {}, and the last hoard won", self.rank);
        }
        if self.rank >= tables.ranks.len() {
            return format!("Rank {}: the last dungeon is open", self.rank);
        }
        let threshold = tables.rank(self.rank).threshold;
        // The tables may have been edited to a threshold below the experience already earned.
        let experience = self.experience.min(threshold);
        format!("Rank {}, experience {experience}/{}", self.rank, threshold + 1)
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
        if let Some(setback) = &haul.setback {
            if !setback.is_retreat {
                self.experience = 0;
            }
            for id in &setback.cards {
                self.levels.entry(id.clone()).and_modify(|level| *level = (*level).max(2) - 1);
            }
        }
        for id in &haul.won {
            let spares = self.spare.entry(id.clone()).or_default();
            *spares = spares.saturating_add(1);
        }
        for id in &haul.consumed {
            // The card may have been taken out of the deck while the expedition was paused.
            if !remove_copy(&mut self.deck, id) {
                remove_copy(&mut self.spare, id);
            }
        }
        self
    }
}

/// All of a player's campaigns, which share one file. The current one is flattened, so that a
/// file with a single campaign is also a valid `Campaigns`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaigns {
    #[serde(flatten)]
    pub current: Campaign,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<Campaign>,
}

/// Names a campaign in a run: its file, and its number there. Written as `main` or `main#2`.
pub struct CampaignId<'a> {
    pub file: &'a str,
    pub number: usize,
}

impl<'a> CampaignId<'a> {
    pub fn read(text: &'a str) -> Self {
        let (file, number) = text.split_once('#').unwrap_or((text, ""));
        Self { file, number: number.parse().unwrap_or(0) }
    }
}

impl fmt::Display for CampaignId<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.number == 0 {
            f.write_str(self.file)
        } else {
            write!(f, "{}#{}", self.file, self.number)
        }
    }
}

impl Campaigns {
    pub fn new(tables: &Tables) -> Self {
        Self { current: Campaign::new(tables), others: Vec::new() }
    }

    /// Every campaign, oldest first.
    pub fn all(&self) -> Vec<&Campaign> {
        let mut all: Vec<_> = self.others.iter().chain([&self.current]).collect();
        all.sort_by_key(|campaign| campaign.number);
        all
    }

    /// One step above the hardest finished campaign, or `None` if none is finished.
    pub fn next_hardness(&self) -> Option<u32> {
        let finished = self.all().into_iter().filter(|campaign| campaign.finished);
        finished.map(|campaign| campaign.hardness.saturating_add(1).min(HARDEST)).max()
    }

    /// Begins a new campaign and makes it current. Returns `None` until one has been finished.
    pub fn begin(mut self, is_harder: bool, tables: &Tables) -> Option<Self> {
        let next_hardness = self.next_hardness()?;
        let mut new = Campaign::new(tables);
        new.number = self.all().last()?.number.checked_add(1)?;
        new.hardness = if is_harder { next_hardness } else { 0 };
        self.others.push(std::mem::replace(&mut self.current, new));
        Some(self)
    }

    pub fn switch_to(mut self, number: usize) -> Option<Self> {
        if self.current.number != number {
            let other = self.others.iter_mut().find(|campaign| campaign.number == number)?;
            std::mem::swap(&mut self.current, other);
        }
        Some(self)
    }

    /// Adds a haul to the campaign that its run set out from, or else to the current one.
    pub fn settle(mut self, run: &str, haul: &Haul) -> Self {
        let number = CampaignId::read(&haul.campaign).number;
        let other = self.others.iter_mut().find(|campaign| campaign.number == number);
        let campaign = other.unwrap_or(&mut self.current);
        *campaign = campaign.clone().settle(run, haul);
        self
    }
}
