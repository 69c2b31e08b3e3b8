//! Expedition's town.

use std::sync::Arc;

use crate::app::effect::Effect;
use crate::app::intent::{Intent, Order};
use crate::app::nav::Nav;
use crate::engine::any::AnySetup;
use crate::engine::text::Word;
use crate::games::expedition::rules::{Campaign, Errand, Service, Size, Tables};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Town {
    /// Which campaign this is.
    pub name: String,
    pub tables: Arc<Tables>,
    /// Absent until it has been read. The store has the last word on it, since two copies may share it.
    pub campaign: Option<Campaign>,
    pub street: Street,
    pub cursor: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Street {
    Dungeons,
    Cards,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    /// For the card at the cursor.
    Serve(Service),
    Errand(Errand),
    SetOut(usize, Size),
}

impl Town {
    pub fn new(name: String, tables: Arc<Tables>) -> Self {
        Self { name, tables, campaign: None, street: Street::Dungeons, cursor: 0 }
    }

    pub fn visit(&self, errand: Option<Errand>) -> Effect {
        Effect::Town { name: self.name.clone(), tables: self.tables.clone(), errand }
    }

    /// Arrives at the first dungeon of the player's own rank.
    pub fn with_campaign(self, campaign: Campaign) -> Self {
        let own = self
            .dungeons()
            .iter()
            .position(|&(rank, _)| rank == campaign.rank)
            .filter(|_| self.campaign.is_none());
        Self { cursor: own.unwrap_or(self.cursor), campaign: Some(campaign), ..self }
    }

    /// Every rank, with each size that it comes in.
    pub fn dungeons(&self) -> Vec<(usize, Size)> {
        let sizes = |rank| {
            Size::ALL
                .iter()
                .filter(move |&&size| size >= self.tables.rank(rank).smallest)
                .map(move |&size| (rank, size))
        };
        (1..=self.tables.ranks.len()).flat_map(sizes).collect()
    }

    pub fn navigate(self, nav: Nav) -> (Self, Vec<Intent>) {
        const STREETS: [Street; 2] = [Street::Dungeons, Street::Cards];
        if matches!(nav, Nav::Left | Nav::Right | Nav::Tab(_)) {
            return (
                Self { street: STREETS[nav.across(self.street as usize, 2)], cursor: 0, ..self },
                Vec::new(),
            );
        }
        let (dungeons, is_chosen) =
            (self.dungeons(), nav == Nav::Choose || nav == Nav::To(self.cursor));
        let rows =
            if self.street == Street::Cards { self.tables.cards.len() } else { dungeons.len() };
        let town = Self { cursor: nav.in_menu(self.cursor, rows), ..self };
        let intents = match (is_chosen, town.street) {
            (false, _) => Vec::new(),
            (true, Street::Cards) => town.act(Msg::Serve(Service::Buy)),
            (true, Street::Dungeons) => {
                town.act(Msg::SetOut(dungeons[town.cursor].0, dungeons[town.cursor].1))
            }
        };
        (town, intents)
    }

    pub fn act(&self, msg: Msg) -> Vec<Intent> {
        let Some(campaign) = &self.campaign else { return Vec::new() };
        vec![match msg {
            Msg::Serve(service) => {
                match self.tables.cards.get(self.cursor).filter(|_| self.street == Street::Cards) {
                    Some(card) => {
                        Intent::Do(self.visit(Some(Errand { service, card: card.id.clone() })))
                    }
                    None => Intent::warn("Go to the shop for that."),
                }
            }
            Msg::Errand(errand) => Intent::Do(self.visit(Some(errand))),
            Msg::SetOut(rank, size) => match campaign.set_out(&self.name, rank, size, &self.tables)
            {
                Ok(setup) => Intent::Start(Order::new(AnySetup::Expedition(setup), None)),
                Err(why) => Intent::warn(why),
            },
        }]
    }
}
