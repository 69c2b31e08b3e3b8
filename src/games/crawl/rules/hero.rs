//! The hero's half of a turn: which moves are allowed, and what they do.

use std::sync::Arc;

use super::event::Event;
use super::floor::{EXAMINED, Thing, Tile};
use super::generate;
use super::moves::{Boon, Hand, Move, Refusal, Slot};
use super::state::Crawl;
use super::tables::Realm;
use super::turn::Turn;
use crate::engine::grid::Place;
use crate::engine::rules::{Status, require};
use crate::engine::text::Word;

/// No figure of the hero's grows past this, whatever the tables say.
pub const CEILING: i32 = 1_000_000;
const TURNS_WASHED: i32 = 30;

impl Crawl {
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        let (hero, floor, tables) = (&self.state.hero, &self.state.floor, &self.tables);

        match mv {
            _ if self.state.ending.is_some() => Err(Refusal::Over),
            Move::Wait => Ok(()),
            Move::Step(way) => {
                let to = hero.place.step(way);
                require(
                    floor.is_open(to) || (hero.has(Boon::Ghost) && floor.is_inside(to)),
                    Refusal::Wall,
                )
            }
            Move::Stairs => {
                require(matches!(floor.tile(hero.place), Tile::Up | Tile::Down), Refusal::NoStairs)
            }
            Move::Upgrade(boon) => {
                tables.upgrade(boon).ok_or(Refusal::NotForSale)?;
                require(
                    hero.experience >= hero.level_cost(tables),
                    Refusal::Experience(hero.level_cost(tables)),
                )
            }
            Move::Take => {
                let weapon = floor.weapon_at(hero.place).ok_or(Refusal::NothingToTake)?;
                let spare = tables.carrying_limit - hero.load(tables);
                require(tables.weapons[weapon].weight <= spare, Refusal::TooHeavy(spare))
            }
            Move::Wield(place, _) | Move::Drop(Slot::Pack(place)) => {
                require(place < hero.pack.len(), Refusal::NoWeapon)
            }
            Move::Drop(Slot::Hand(hand)) => {
                require(hero.hands[hand as usize].is_some(), Refusal::NoWeapon)
            }
        }
    }
}

impl Turn {
    /// The move has been checked. Returns whether the monsters get to answer it.
    pub fn act(&mut self, mv: Move) -> bool {
        let state = &mut self.game.state;
        let hero = &mut state.hero;
        match mv {
            Move::Wait => {}
            Move::Step(way) => match state
                .floor
                .monster_at(hero.place.step(way))
                .filter(|_| !hero.has(Boon::Ghost))
            {
                Some(monster) => self.attack(monster),
                None => {
                    hero.place = hero.place.step(way);
                    self.arrive();
                }
            },
            Move::Stairs => self.take_stairs(),
            Move::Upgrade(boon) => {
                hero.experience -= hero.level_cost(&self.tables);
                hero.level += 1;
                self.gain("new level", boon, self.tables.upgrade(boon).unwrap_or(0));
                return false;
            }
            Move::Take => self.take(),
            Move::Wield(place, hand) => self.wield(place, hand),
            Move::Drop(slot) => self.drop(slot),
        }
        true
    }

    fn arrive(&mut self) {
        let (tables, state) = (self.tables.clone(), &mut self.game.state);
        if state.floor.tile(state.hero.place) == Tile::Water {
            state.hero.washed = TURNS_WASHED;
            self.events.push(Event::Washed);
        }
        let Some(at) = state.floor.thing_at(state.hero.place) else { return };
        match state.floor.things[at].1 {
            Thing::Weapon(weapon) => {
                state.floor.seen.set(state.hero.place, EXAMINED);
                let weapon = &tables.weapons[weapon];
                self.events
                    .push(Event::StandsOn { name: weapon.name.clone(), text: weapon.text() });
            }
            // Healing is left where it lies by a hero who has no use for it.
            Thing::Item(item)
                if tables.items[item].boon == Boon::Healing
                    && state.hero.health == state.hero.full_health => {}
            Thing::Item(item) => {
                state.floor.things.remove(at);
                self.gain(
                    &tables.items[item].name,
                    tables.items[item].boon,
                    tables.items[item].amount,
                );
            }
        }
    }

    fn gain(&mut self, source: &str, boon: Boon, amount: i32) {
        let hero = &mut self.game.state.hero;
        let raise = |number: &mut i32| *number = (*number + amount).min(CEILING);
        match boon {
            Boon::Damage => raise(&mut hero.damage),
            Boon::Armour => raise(&mut hero.armour),
            Boon::Regeneration | Boon::Aura | Boon::Ghost => {
                raise(&mut hero.powers[boon as usize - Boon::Regeneration as usize])
            }
            Boon::Health | Boon::Healing => {
                let more = if boon == Boon::Health { amount * 100 } else { 0 };
                hero.full_health = (hero.full_health + more).min(CEILING * 100);
                hero.heal(amount * 100);
            }
        }
        self.events.push(Event::Gained { source: source.to_owned(), boon, amount });
    }

    fn take_stairs(&mut self) {
        let (tables, state) = (&self.tables, &mut self.game.state);
        let goes_down = state.floor.tile(state.hero.place) == Tile::Down;
        if goes_down && state.depth == tables.depths {
            state.ending = Some((Status::Won, None));
            return self.events.push(Event::Escaped);
        }
        state.depth = if goes_down { state.depth + 1 } else { (state.depth - 1).max(1) };
        let (ahead, behind, landing) = if goes_down {
            (&mut state.below, &mut state.above, Tile::Up)
        } else {
            (&mut state.above, &mut state.below, Tile::Down)
        };
        let known = ahead
            .pop()
            .map(Arc::unwrap_or_clone)
            .and_then(|floor| floor.find(landing).map(|place| (floor, place)));
        let (floor, place) = known.unwrap_or_else(|| {
            generate::floor(tables, state.depth, state.difficulty.crowding(), state.seed)
        });
        let left = std::mem::replace(&mut state.floor, floor);
        behind.extend((tables.realm == Realm::Keep).then(|| Arc::new(left)));
        self.events.push(Event::Reached(state.depth));
        self.clashed.clear();
        self.put_hero(place);
    }

    fn take(&mut self) {
        let state = &mut self.game.state;
        let Some((_, Thing::Weapon(weapon))) =
            state.floor.thing_at(state.hero.place).map(|at| state.floor.things.remove(at))
        else {
            return;
        };
        state.hero.pack.push(weapon);
        self.events.push(Event::Took(self.tables.weapons[weapon].name.clone()));
        let (last, hands) = (state.hero.pack.len() - 1, state.hero.hands);
        if let Some(&hand) = Hand::ALL.iter().find(|&&hand| hands[hand as usize].is_none()) {
            self.wield(last, hand);
        }
    }

    fn wield(&mut self, place: usize, hand: Hand) {
        let hero = &mut self.game.state.hero;
        let weapon = hero.pack.remove(place);
        hero.pack.extend(hero.hands[hand as usize].replace(weapon));
        self.events.push(Event::Wielded(self.tables.weapons[weapon].name.clone()));
    }

    /// It falls on the nearest bare cell.
    fn drop(&mut self, slot: Slot) {
        let (hero, floor) = (&mut self.game.state.hero, &mut self.game.state.floor);
        let is_bare =
            |place: &Place| floor.tile(*place) == Tile::Open && floor.thing_at(*place).is_none();
        let Some(place) = floor.reachable(hero.place).find(is_bare) else { return };
        let weapon = match slot {
            Slot::Hand(hand) => hero.hands[hand as usize].take(),
            Slot::Pack(place) => Some(hero.pack.remove(place)),
        };
        floor.seen.set(place, EXAMINED);
        floor.things.extend(weapon.map(|weapon| (place, Thing::Weapon(weapon))));
        self.events
            .extend(weapon.map(|weapon| Event::Dropped(self.tables.weapons[weapon].name.clone())));
    }
}
