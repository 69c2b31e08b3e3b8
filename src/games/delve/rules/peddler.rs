//! The Peddler's shop, which stands between any two floors.

use super::build::{Build, Change};
use super::event::Event;
use super::moves::{Move, Refusal};
use super::power::Effect;
use super::tables::{Tables, red_cards};
use super::world::{Stream, World};
use crate::engine::require;
use crate::rules::{Card, Kind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ware {
    Card(Card),
    Edge(usize),
    Charm(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Offer {
    pub ware: Ware,
    pub price: i32,
    pub is_sold: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shop {
    pub offers: Vec<Offer>,
    /// The floor that was just cleared.
    floor: usize,
    restocks: usize,
}

impl Ware {
    pub fn name(self, tables: &Tables) -> String {
        match self {
            Self::Card(card) => format!("{} {card:#}", card.name()),
            Self::Edge(edge) => tables.edges[edge].rule.name.clone(),
            Self::Charm(charm) => tables.charms[charm].rule.name.clone(),
        }
    }

    /// There is none for what the Peddler does not sell in this run.
    pub fn price(self, world: &World) -> Option<i32> {
        let tables = &world.tables;
        let (price, set) = match self {
            Self::Card(card) => (tables.price(card).buy?, 1),
            Self::Edge(edge) => (tables.edges[edge].price, tables.edges[edge].set),
            Self::Charm(charm) => (tables.charms[charm].price, tables.charms[charm].set?),
        };
        if set <= world.wares { Some(price) } else { None }
    }
}

impl Shop {
    pub fn open(floor: usize, build: &Build, world: &World) -> Self {
        Self::stocked(floor, 0, build, world)
    }

    fn stocked(floor: usize, restocks: usize, build: &Build, world: &World) -> Self {
        let (tables, numbers) = (&world.tables, &world.tables.numbers);
        let (helpers, cards): (Vec<_>, Vec<_>) =
            red_cards().partition(|it| it.kind() == Kind::Helper);
        let shelves: [(Vec<Ware>, usize); 4] = [
            (cards.into_iter().map(Ware::Card).collect(), numbers.cards_offered),
            (helpers.into_iter().map(Ware::Card).collect(), numbers.helpers_offered),
            ((0..tables.edges.len()).map(Ware::Edge).collect(), numbers.edges_offered),
            ((0..tables.charms.len()).map(Ware::Charm).collect(), numbers.charms_offered),
        ];
        let offer = |ware: Ware| {
            let is_held = match ware {
                Ware::Card(card) => build.has(card),
                Ware::Edge(_) => false,
                Ware::Charm(charm) => build.charms.contains(&charm),
            };
            let price = marked_up(ware.price(world)?, build, world);
            if is_held { None } else { Some(Offer { ware, price, is_sold: false }) }
        };
        let mut offers = Vec::new();
        for (shelf, (mut wares, count)) in shelves.into_iter().enumerate() {
            // All are shuffled, so that two players with one seed see the same but for what they hold.
            world.rng(Stream::Wares, [floor, restocks, shelf]).shuffle(&mut wares);
            offers.extend(wares.into_iter().filter_map(offer).take(count));
        }
        Self { offers, floor, restocks }
    }

    pub fn restock_price(&self, tables: &Tables) -> i32 {
        tables.numbers.restock_price + tables.numbers.restock_rise * self.restocks as i32
    }

    /// Every move that might be allowed, but for leaving.
    pub fn moves(&self, build: &Build) -> Vec<Move> {
        let mut moves = Vec::new();
        for (place, offer) in self.offers.iter().enumerate() {
            match offer.ware {
                Ware::Edge(_) => moves.extend(build.cards().map(|card| Move::BuyFor(place, card))),
                Ware::Card(_) | Ware::Charm(_) => moves.push(Move::Buy(place)),
            }
        }
        moves.extend(build.cards().map(Move::Sell));
        moves.extend((0..build.charms.len()).map(Move::SellCharm));
        moves.push(Move::Restock);
        moves
    }

    /// Returns the build after a trade. The shop changes only if the trade is allowed.
    pub fn trade(
        &mut self,
        mv: Move,
        build: &Build,
        world: &World,
    ) -> Result<(Build, Event), Refusal> {
        let tables = &world.tables;
        let sell = |ware: Ware, change, price| {
            let build = build.changed(change, tables)?.changed(Change::Gold(price), tables)?;
            Ok((build, Event::Sold { ware: format!("the {}", ware.name(tables)), price }))
        };
        match mv {
            Move::Buy(place) => self.buy(place, None, build, tables),
            Move::BuyFor(place, card) => self.buy(place, Some(card), build, tables),
            Move::Sell(card) => {
                sell(Ware::Card(card), Change::RemoveCard(card), tables.price(card).sell)
            }
            Move::SellCharm(place) => {
                let &charm = build.charms.get(place).ok_or(Refusal::NoSuchCharm)?;
                sell(Ware::Charm(charm), Change::RemoveCharm(charm), charm_resale(charm, tables))
            }
            Move::Restock => {
                let price = self.restock_price(tables);
                let build = build.changed(Change::Gold(-price), tables)?;
                *self = Self::stocked(self.floor, self.restocks + 1, &build, world);
                Ok((build, Event::Restocked(price)))
            }
            _ => Err(Refusal::NotNow("buy, sell, restock or leave")),
        }
    }

    fn buy(
        &mut self,
        place: usize,
        card: Option<Card>,
        build: &Build,
        tables: &Tables,
    ) -> Result<(Build, Event), Refusal> {
        let offer = self.offers.get_mut(place).ok_or(Refusal::NoSuchWare)?;
        require(!offer.is_sold, Refusal::Sold)?;
        let name = offer.ware.name(tables);
        let (change, ware) = match (offer.ware, card) {
            (Ware::Card(card), None) => (Change::AddCard(card), format!("the {name}")),
            (Ware::Charm(charm), None) => (Change::AddCharm(charm), format!("the {name}")),
            (Ware::Edge(edge), Some(card)) => {
                (Change::AddEdge(edge, card), format!("the edge {name} on {card:#}"))
            }
            (Ware::Edge(_), None) => return Err(Refusal::NeedsCard),
            (_, Some(_)) => return Err(Refusal::TakesNoCard),
        };
        let build = build.changed(Change::Gold(-offer.price), tables)?.changed(change, tables)?;
        offer.is_sold = true;
        Ok((build, Event::Bought { ware, price: offer.price }))
    }
}

pub fn charm_resale(charm: usize, tables: &Tables) -> i32 {
    tables.charms[charm].price / 3
}

/// A price under the depth's rules and the charms. No discount brings it below a half.
fn marked_up(price: i32, build: &Build, world: &World) -> i32 {
    let charms = build.charms.iter().map(|&charm| &world.tables.charms[charm].rule);
    let powers = world.depth_rules().iter().chain(charms).map(|rule| rule.power);
    let percent: i32 = powers.filter(|it| it.effect == Effect::Price).map(|it| it.amount).sum();
    (price * (100 + percent.max(-50)) + 50) / 100
}
