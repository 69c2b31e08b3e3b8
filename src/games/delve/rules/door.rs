//! The doors of a floor: what each shows, and the deal that it hides.

use std::sync::Arc;

use super::build::Build;
use super::event::Log;
use super::floor::Floor;
use super::proof::is_proved_winnable;
use super::tables::FloorPlan;
use super::world::{Stream, World};
use crate::engine::Rng;
use crate::rules::{Card, Kind};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Door {
    /// Weakest first.
    pub monsters: Vec<Card>,
    pub twist: usize,
    pub pay: i32,
    /// Whether a winning line was found for the deal behind it.
    pub is_proved: bool,
    /// The deal, top first.
    cards: Vec<Card>,
}

impl Door {
    pub fn all_of(floor: usize, build: &Build, world: &World) -> Vec<Self> {
        let twists = world.twists(floor).into_iter().enumerate();
        twists.map(|(place, twist)| Self::new(floor, place, twist, build, world)).collect()
    }

    fn new(floor: usize, place: usize, twist: usize, build: &Build, world: &World) -> Self {
        let (tables, plan) = (&world.tables, world.plan(floor));
        let count = plan.monsters + place * tables.numbers.second_door_monsters;
        let monsters =
            draw_monsters(plan, count, &mut world.rng(Stream::Monsters, [floor, place, 0]));
        let usual = plan.monsters as i32 * i32::from(plan.weakest + plan.strongest) / 2;
        let danger_money = (strength(&monsters) - usual) / tables.numbers.strength_for_a_gold;
        let pay = (plan.pay + tables.twists[twist].pay + danger_money).max(1);

        let mut door = Self { monsters, twist, pay, is_proved: false, cards: Vec::new() };
        // If no deal is proved, the last is kept. Trying for ever would rescue a pack that is too weak.
        for deal in 0..tables.numbers.deals as usize {
            door.cards = door.monsters.iter().copied().chain(build.cards()).collect();
            world.rng(Stream::Deal, [floor, place, deal]).shuffle(&mut door.cards);
            let dealt = door.open(floor, build, world, &mut Log::ignored());
            if dealt.is_some_and(|floor| is_proved_winnable(&floor)) {
                door.is_proved = true;
                break;
            }
        }
        door
    }

    pub(super) fn open(
        &self,
        floor: usize,
        build: &Build,
        world: &World,
        log: &mut Log,
    ) -> Option<Floor> {
        let powers = build.powers(&world.rules_of(floor, Some(self.twist)), &world.tables);
        Floor::deal(self.cards.clone(), build.gold, Arc::new(powers), log)
    }
}

/// So many of the monsters that a floor can have, weakest first.
pub fn draw_monsters(plan: FloorPlan, count: usize, rng: &mut Rng) -> Vec<Card> {
    let is_allowed = |card: &Card| {
        card.kind() == Kind::Monster && (plan.weakest..=plan.strongest).contains(&card.value())
    };
    let mut monsters: Vec<_> = Card::dungeon().filter(is_allowed).collect();
    rng.shuffle(&mut monsters);
    monsters.truncate(count);
    monsters.sort_by_key(|card| (card.value(), card.suit()));
    monsters
}

/// The total value of some monsters.
pub fn strength(monsters: &[Card]) -> i32 {
    monsters.iter().map(|card| i32::from(card.value())).sum()
}
