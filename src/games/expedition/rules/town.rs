//! Buying, training, packing and setting out.

use std::fmt;
use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use super::campaign::{Campaign, CampaignId, Setup, remove_copy};
use super::effect::CardKind;
use super::numbers::{Numbers, Size};
use super::tables::Tables;
use crate::engine::{Word, count, excerpt, joined, require};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Service {
    Buy,
    Train,
    Add,
    Remove,
}

/// Something done in town with one kind of card. Written as `buy:cleave`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Errand {
    pub service: Service,
    pub card: String,
}

impl fmt::Display for Errand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.service, self.card)
    }
}

impl FromStr for Errand {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (service, card) = text.split_once([':', ' ']).unwrap_or((text, ""));
        Ok(Self {
            service: Service::read(service).map_err(|why| format!("{why}"))?,
            card: card.trim().to_owned(),
        })
    }
}

/// Why an errand, or setting out, is not allowed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum TownRefusal {
    #[error("There is no card `{0}`.")]
    NoCard(String),
    #[error("That needs rank {0}.")]
    Rank(usize),
    #[error("That costs ${0}.")]
    Coins(u32),
    #[error("That costs {}.", count(*.0 as usize, "crystal"))]
    Crystals(u32),
    #[error("Levels do nothing for that card.")]
    NoGrowth,
    #[error("At your rank, cards go up to level {0}.")]
    LevelCap(i32),
    #[error("You own no such card.")]
    NotOwned,
    #[error("You have no spare copy. Buy one first.")]
    NoSpare,
    #[error("That card is not in your deck.")]
    NotInDeck,
    #[error("A deck holds at most {}. Take one out first.", count(*.0 as usize, "card"))]
    DeckFull(i32),
    #[error("A deck needs at least {}. Put one in first.", count(*.0 as usize, "card"))]
    DeckThin(i32),
    #[error("A deck holds at most {0} of a kind.")]
    TooManyCopies(i32),
    #[error("A deck holds at most {0} of the cards that are used up.")]
    TooManyConsumables(i32),
    #[error("That dungeon comes no smaller than {0}.")]
    TooSmall(Size),
    #[error("There is no dungeon of that rank.")]
    NoDungeon,
}

impl Campaign {
    pub fn in_deck(&self, id: &str) -> u32 {
        self.deck.get(id).copied().unwrap_or(0)
    }

    pub fn spares(&self, id: &str) -> u32 {
        self.spare.get(id).copied().unwrap_or(0)
    }

    /// Cards that the tables no longer have do not count.
    pub fn deck_size(&self, tables: &Tables) -> i32 {
        tables.cards.iter().map(|card| self.in_deck(&card.id).min(99) as i32).sum()
    }

    pub fn training_price(&self, card: &CardKind, tables: &Tables) -> u32 {
        (tables.numbers.training * self.level(&card.id)) as u32
    }

    pub fn run_errand(&self, errand: &Errand, tables: &Tables) -> Result<Self, TownRefusal> {
        let kind =
            tables.card(&errand.card).ok_or_else(|| TownRefusal::NoCard(excerpt(&errand.card)))?;
        let card = &tables.cards[kind];
        let id = &card.id;
        let Numbers { smallest_deck, largest_deck, most_copies, most_consumables, .. } =
            tables.numbers;
        let mut next = self.clone();
        match errand.service {
            Service::Buy => {
                require(card.rank <= self.rank, TownRefusal::Rank(card.rank))?;
                next.coins =
                    self.coins.checked_sub(card.price).ok_or(TownRefusal::Coins(card.price))?;
                next.spare.insert(id.clone(), self.spares(id).saturating_add(1));
                // It goes straight into the deck if there is room.
                let add = Errand { service: Service::Add, card: id.clone() };
                return Ok(next.run_errand(&add, tables).unwrap_or(next));
            }
            Service::Train => {
                let cap = tables.rank(self.rank).level_cap;
                let price = self.training_price(card, tables);
                require(self.in_deck(id) > 0 || self.spares(id) > 0, TownRefusal::NotOwned)?;
                require(card.growth > 0, TownRefusal::NoGrowth)?;
                require(self.level(id) < cap, TownRefusal::LevelCap(cap))?;
                next.crystals =
                    self.crystals.checked_sub(price).ok_or(TownRefusal::Crystals(price))?;
                next.levels.insert(id.clone(), self.level(id) + 1);
            }
            Service::Add => {
                require(remove_copy(&mut next.spare, id), TownRefusal::NoSpare)?;
                require(
                    self.deck_size(tables) < largest_deck,
                    TownRefusal::DeckFull(largest_deck),
                )?;
                require(
                    self.in_deck(id) < most_copies as u32,
                    TownRefusal::TooManyCopies(most_copies),
                )?;
                require(
                    !card.consumable || tables.consumables_in(&self.deck) < most_consumables,
                    TownRefusal::TooManyConsumables(most_consumables),
                )?;
                next.deck.insert(id.clone(), self.in_deck(id) + 1);
            }
            Service::Remove => {
                require(remove_copy(&mut next.deck, id), TownRefusal::NotInDeck)?;
                require(
                    self.deck_size(tables) > smallest_deck,
                    TownRefusal::DeckThin(smallest_deck),
                )?;
                next.spare.insert(id.clone(), self.spares(id).saturating_add(1));
            }
        }
        Ok(next)
    }

    /// A sentence that gives a card's level and copies after an errand.
    pub fn receipt(&self, errand: &Errand, tables: &Tables) -> String {
        let Some(card) = tables.card(&errand.card).map(|kind| &tables.cards[kind]) else {
            return String::new();
        };
        let in_deck = self.in_deck(&card.id);
        let spare = self.spares(&card.id);
        let add = Errand { service: Service::Add, card: card.id.clone() };
        let has_no_room = spare > 0 && self.run_errand(&add, tables).is_err();
        let note = if errand.service == Service::Buy && has_no_room {
            " The deck has no room for more of it."
        } else {
            ""
        };
        let level = self.level(&card.id);
        format!("{}: level {level}, {in_deck} in the deck, {spare} spare.{note}", card.name)
    }

    /// What the campaign's rank has opened, in sentences.
    pub fn unlocked(&self, tables: &Tables) -> Vec<String> {
        let rank = tables.rank(self.rank);
        let cards =
            tables.cards.iter().filter(|card| card.rank == self.rank).map(|card| &card.name);
        let names = joined(cards, ", ");
        let mut lines = Vec::new();
        if !names.is_empty() {
            lines.push(format!("New cards: {names}."));
        }
        lines.push(format!(
            "You have {} health, and cards train to level {}.",
            rank.health, rank.level_cap
        ));
        if self.rank < tables.ranks.len() {
            lines.push(format!("Your dungeon is now {}.", rank.name));
        } else {
            lines.push(format!("The last dungeon is open: {}.", rank.name));
        }
        lines
    }

    /// The player may enter a dungeon one rank above their own, unless it is the last dungeon.
    pub fn set_out(
        &self,
        name: &str,
        rank: usize,
        size: Size,
        tables: &Tables,
    ) -> Result<Setup, TownRefusal> {
        require((1..=tables.ranks.len()).contains(&rank), TownRefusal::NoDungeon)?;
        let needed = if rank == tables.ranks.len() { rank } else { rank - 1 };
        require(self.rank >= needed, TownRefusal::Rank(needed))?;
        require(
            size >= tables.rank(rank).smallest,
            TownRefusal::TooSmall(tables.rank(rank).smallest),
        )?;
        Ok(Setup {
            rank,
            size,
            player_rank: self.rank,
            deck: Some(self.deck.clone()),
            levels: self.levels.clone(),
            campaign: Some(CampaignId { file: name, number: self.number }.to_string()),
            hardness: self.hardness,
            has_experience: self.experience > 0 && self.rank < tables.ranks.len(),
        })
    }
}
