//! The hero's half of a turn: which moves are allowed, and what they do.

use std::sync::Arc;

use super::event::Event;
use super::floor::{EXAMINED, Thing, Tile};
use super::generate;
use super::moves::{Boon, Hand, Move, Refusal, Slot};
use super::state::{Crawl, State};
use super::tables::Realm;
use super::turn::Turn;
use crate::engine::{Direction, Place, Status, Word, require};

/// None of the hero's stats grows past this, whatever the tables say.
pub const LARGEST_STAT: i32 = 1_000_000;
const TURNS_WASHED: i32 = 30;

impl Crawl {
    pub fn make(&self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        self.check(mv)?;
        let mut turn = self.clone().into_turn();
        if turn.act(mv) && turn.game.state.ending.is_none() {
            turn.let_time_pass();
        }
        turn.look_around();
        Ok((turn.game, turn.events))
    }

    pub fn moves(&self) -> Vec<Move> {
        let pack = (0..self.state.hero.pack.len()).flat_map(|place| {
            [
                Move::Wield(place, Hand::Left),
                Move::Wield(place, Hand::Right),
                Move::Drop(Slot::Pack(place)),
            ]
        });
        let others = [
            Move::Wait,
            Move::Stairs,
            Move::Take,
            Move::Drop(Slot::Hand(Hand::Left)),
            Move::Drop(Slot::Hand(Hand::Right)),
        ];
        let steps = Direction::ALL.iter().copied().map(Move::Step);
        let upgrades = Boon::ALL.iter().copied().map(Move::Upgrade);
        let all = steps.chain(others).chain(upgrades).chain(pack);
        all.filter(|&mv| self.check(mv).is_ok()).collect()
    }

    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        let State { hero, floor, .. } = &self.state;
        let tables = &self.tables;
        match mv {
            _ if self.state.ending.is_some() => Err(Refusal::Over),
            Move::Wait => Ok(()),
            Move::Step(way) => {
                let to = hero.place.step(way);
                let can_pass_through = hero.has(Boon::Ghost) && floor.is_inside(to);
                require(floor.is_open(to) || can_pass_through, Refusal::Wall)
            }
            Move::Stairs => {
                require(matches!(floor.tile(hero.place), Tile::Up | Tile::Down), Refusal::NoStairs)
            }
            Move::Upgrade(boon) => {
                tables.upgrade(boon).ok_or(Refusal::NotForSale)?;
                let cost = hero.level_cost(tables);
                require(hero.experience >= cost, Refusal::Experience(cost))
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
    /// Makes a move that has already been checked. Returns whether it takes a turn.
    pub fn act(&mut self, mv: Move) -> bool {
        let state = &mut self.game.state;
        let hero = &mut state.hero;
        match mv {
            Move::Wait => {}
            Move::Step(way) => {
                let to = hero.place.step(way);
                match state.floor.monster_at(to) {
                    Some(monster) if !hero.has(Boon::Ghost) => self.attack(monster),
                    _ => {
                        hero.place = to;
                        self.arrive();
                    }
                }
            }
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
        let tables = self.tables.clone();
        let state = &mut self.game.state;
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
            // A hero at full health leaves healing on the floor for later.
            Thing::Item(item)
                if tables.items[item].boon == Boon::Healing
                    && state.hero.health == state.hero.full_health => {}
            Thing::Item(item) => {
                state.floor.things.remove(at);
                let item = &tables.items[item];
                self.gain(&item.name, item.boon, item.amount);
            }
        }
    }

    fn gain(&mut self, source: &str, boon: Boon, amount: i32) {
        let hero = &mut self.game.state.hero;
        let raise = |number: &mut i32| *number = (*number + amount).min(LARGEST_STAT);
        match boon {
            Boon::Damage => raise(&mut hero.damage),
            Boon::Armour => raise(&mut hero.armour),
            Boon::Regeneration | Boon::Aura | Boon::Ghost => {
                raise(&mut hero.powers[boon as usize - Boon::Regeneration as usize])
            }
            Boon::Health | Boon::Healing => {
                let more = if boon == Boon::Health { amount * 100 } else { 0 };
                hero.full_health = (hero.full_health + more).min(LARGEST_STAT * 100);
                hero.heal(amount * 100);
            }
        }
        self.events.push(Event::Gained { source: source.to_owned(), boon, amount });
    }

    fn take_stairs(&mut self) {
        let tables = &self.tables;
        let state = &mut self.game.state;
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
            generate::floor(tables, state.depth, state.difficulty.monster_percent(), state.seed)
        });
        let left = std::mem::replace(&mut state.floor, floor);
        behind.extend((tables.realm == Realm::Keep).then(|| Arc::new(left)));
        self.events.push(Event::Reached(state.depth));
        self.clashed.clear();
        self.put_hero(place);
    }

    fn take(&mut self) {
        let state = &mut self.game.state;
        let Some(at) = state.floor.thing_at(state.hero.place) else { return };
        let (_, Thing::Weapon(weapon)) = state.floor.things.remove(at) else { return };
        state.hero.pack.push(weapon);
        self.events.push(Event::Took(self.tables.weapons[weapon].name.clone()));
        let last = state.hero.pack.len() - 1;
        let hands = state.hero.hands;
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

    /// Drops a weapon on the nearest empty cell.
    fn drop(&mut self, slot: Slot) {
        let State { hero, floor, .. } = &mut self.game.state;
        let is_bare =
            |place: &Place| floor.tile(*place) == Tile::Open && floor.thing_at(*place).is_none();
        let Some(place) = floor.reachable(hero.place).find(is_bare) else { return };
        let weapon = match slot {
            Slot::Hand(hand) => hero.hands[hand as usize].take(),
            Slot::Pack(place) => Some(hero.pack.remove(place)),
        };
        floor.seen.set(place, EXAMINED);
        if let Some(weapon) = weapon {
            floor.things.push((place, Thing::Weapon(weapon)));
            self.events.push(Event::Dropped(self.tables.weapons[weapon].name.clone()));
        }
    }
}
