//! The Gambler, who offers one bet after each floor. All of it is shown but the roll.

use super::build::{Build, Change};
use super::peddler::Ware;
use super::tables::{Stake, red_cards};
use super::world::{Stream, World};
use crate::engine::Rng;
use crate::rules::{Card, Kind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Wager {
    /// A row of the table of bets.
    pub bet: usize,
    pub win: Change,
    pub lose: Change,
}

impl Wager {
    /// The bet after a floor. He offers only one whose prize and loss the build can both take.
    pub fn offer(floor: usize, build: &Build, world: &World) -> Option<Self> {
        let bets = &world.tables.bets;
        let mut order: Vec<_> = (0..bets.len()).collect();
        world.rng(Stream::Bet, [0, 0, 0]).shuffle(&mut order);
        order.rotate_left(floor.checked_rem(bets.len())?);
        order.into_iter().find_map(|bet| {
            let mut rng = world.rng(Stream::Bet, [floor, bet, 1]);
            let win = settle(bets[bet].win, build, world, &mut rng)?;
            let lose = settle(bets[bet].lose, build, world, &mut rng)?;
            Some(Self { bet, win, lose })
        })
    }

    pub(super) fn is_won(&self, floor: usize, world: &World) -> bool {
        world.rng(Stream::Dice, [floor, 0, 0]).percent(world.tables.bets[self.bet].odds)
    }
}

/// Names the very card, charm or edge that is at stake, if one can be.
fn settle(
    (stake, amount): (Stake, i32),
    build: &Build,
    world: &World,
    rng: &mut Rng,
) -> Option<Change> {
    let tables = &world.tables;
    let of_kind = |kind| red_cards().filter(move |card: &Card| card.kind() == kind);
    let strongest_first = |kind| of_kind(kind).collect::<Vec<_>>().into_iter().rev();
    let is_sold = |ware: Ware| ware.price(world).is_some();
    let mut changes: Vec<Change> = match stake {
        Stake::Gold => vec![Change::Gold(amount)],
        Stake::Wound => vec![Change::Wound(amount)],
        Stake::Weapon => strongest_first(Kind::Weapon).map(Change::AddCard).collect(),
        Stake::Potion => strongest_first(Kind::Potion).map(Change::AddCard).collect(),
        Stake::Junk => of_kind(Kind::Weapon).map(Change::AddCard).take(1).collect(),
        Stake::LoseWeapon => strongest_first(Kind::Weapon).map(Change::RemoveCard).collect(),
        Stake::LosePotion => strongest_first(Kind::Potion).map(Change::RemoveCard).collect(),
        Stake::Helper => of_kind(Kind::Helper).map(Change::AddCard).collect(),
        Stake::LoseCharm => build.charms.iter().copied().map(Change::RemoveCharm).collect(),
        Stake::Charm => {
            let charms = (0..tables.charms.len()).filter(|&charm| is_sold(Ware::Charm(charm)));
            charms.map(Change::AddCharm).collect()
        }
        Stake::Edge => {
            let on_best_card =
                |edge| Some(Change::AddEdge(edge, *build.cards_for(edge, tables).last()?));
            let edges = (0..tables.edges.len()).filter(|&edge| is_sold(Ware::Edge(edge)));
            edges.filter_map(on_best_card).collect()
        }
    };
    if matches!(stake, Stake::Helper | Stake::LoseCharm | Stake::Charm | Stake::Edge) {
        rng.shuffle(&mut changes);
    }
    changes.into_iter().find(|&change| build.changed(change, tables).is_ok())
}
