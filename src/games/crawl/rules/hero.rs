//! The hero's half of a turn.

use std::sync::Arc;

use super::event::Event;
use super::floor::{EXAMINED, Stance, Thing, Tile};
use super::generate::generate_floor;
use super::kinds::{Behaviour, Boon};
use super::moves::{Hand, Move, Slot};
use super::state::State;
use super::tables::{PerkEffect, Realm};
use super::turn::Turn;
use crate::engine::{Direction, Place, Status, Word};

/// None of the hero's stats grows past this, whatever the tables say.
pub const LARGEST_STAT: i32 = 1_000_000;
const TURNS_WASHED: i32 = 30;
/// The most that standing still can add to the hero's scent.
const MOST_POOLED: u8 = 120;
const THROWING_RANGE: u32 = 5;

impl Turn {
    /// Makes a move that has already been checked. Returns whether it takes a turn.
    pub fn act(&mut self, mv: Move) -> bool {
        let tables = self.tables.clone();
        let state = &mut self.game.state;
        let hero = &mut state.hero;
        let pooled = hero.pooled.saturating_add(tables.numbers.pooling).min(MOST_POOLED);
        hero.pooled = if mv == Move::Wait { pooled } else { 0 };
        match mv {
            Move::Wait => {}
            Move::Step(way) => {
                let to = hero.place.step(way);
                match state.floor.monster_at(to) {
                    Some(monster) if !hero.has(Boon::Ghost) => self.attack(monster),
                    _ if state.floor.tile(to) == Tile::ClosedDoor => {
                        state.floor.dig(to, Tile::Door)
                    }
                    _ => {
                        hero.place = to;
                        self.arrive();
                    }
                }
            }
            Move::Stairs => self.take_stairs(),
            Move::Upgrade(boon) => {
                self.rise_a_level();
                self.gain("new level", boon, tables.numbers.upgrade(boon).unwrap_or(0));
                return false;
            }
            Move::Perk => {
                self.learn_perk();
                return false;
            }
            Move::Use(pocket) => {
                let item = &tables.items[hero.pockets.remove(pocket)];
                self.gain(&item.name, item.boon, item.amount);
                return false;
            }
            Move::Close => {
                if let Some(door) = self.game.door_to_close() {
                    self.game.state.floor.dig(door, Tile::ClosedDoor);
                }
                self.events.push(Event::Closed);
            }
            Move::Shove(way) => self.shove(way),
            Move::Trade(hand) => self.trade(hand),
            Move::Take => self.take(),
            Move::Wield(place, hand) => self.wield(place, hand),
            Move::Drop(slot) => self.drop(slot),
        }
        true
    }

    /// A shoved monster loses its turn, unless it is aiming. Then its marks move with it.
    fn shove(&mut self, way: Direction) {
        let State { hero, floor, .. } = &mut self.game.state;
        let Some(at) = floor.monster_at(hero.place.step(way)) else { return };
        hero.peace = 0;
        let monster = &mut floor.monsters[at];
        monster.place = monster.place.step(way);
        if let Stance::Aiming(_, target) = &mut monster.stance {
            *target = target.step(way);
        }
        self.staggered.push(monster.place);
        self.fighters.push(monster.place);
        self.events.push(Event::Shoved(self.tables.monsters[monster.kind].name.clone()));
        self.wake(at);
    }

    fn rise_a_level(&mut self) {
        let hero = &mut self.game.state.hero;
        hero.experience -= hero.level_cost(&self.tables);
        hero.level += 1;
    }

    fn learn_perk(&mut self) {
        let Some(offered) = self.game.perk_on_offer() else { return };
        self.rise_a_level();
        self.game.state.hero.perks.push(offered);
        let perk = &self.tables.perks[offered];
        self.events
            .push(Event::Gained { source: format!("perk {}", perk.name), text: perk.text() });
    }

    /// Applies whatever is on the cell that the hero has just stepped onto.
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
            Thing::Item(item)
                if tables.items[item].boon.is_pocketed() && tables.numbers.pockets > 0 =>
            {
                let name = tables.items[item].name.clone();
                if state.hero.pockets.len() >= tables.numbers.pockets {
                    self.events.push(Event::NoPocket(name));
                    return;
                }
                state.floor.things.remove(at);
                state.hero.pockets.push(item);
                self.events.push(Event::Pocketed(name));
            }
            Thing::Item(item) => {
                state.floor.things.remove(at);
                let item = &tables.items[item];
                self.gain(&item.name, item.boon, item.amount);
            }
        }
    }

    fn gain(&mut self, source: &str, boon: Boon, amount: i32) {
        let hero = &mut self.game.state.hero;
        let bonus = match boon {
            Boon::Healing => hero.perk(PerkEffect::Herbs, &self.tables),
            _ if Boon::POWERS.contains(&boon) => hero.perk(PerkEffect::Lasting, &self.tables),
            _ => 0,
        };
        let amount = amount + amount * bonus / 100;
        let raise = |number: &mut i32| *number = (*number + amount).min(LARGEST_STAT);
        match boon {
            Boon::Bait => return self.throw_bait(source, amount),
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
        let text = self.tables.numbers.text(boon, amount);
        self.events.push(Event::Gained { source: source.to_owned(), text });
    }

    /// Throws bait as far as it will go, toward the nearest tracker in view.
    fn throw_bait(&mut self, name: &str, turns: i32) {
        let sight = self.game.sight();
        let here = sight.hero().place;
        let tracker = sight
            .monsters()
            .into_iter()
            .find(|it| sight.species(it).behaviour == Behaviour::Tracker);
        let can_land = |&place: &Place| {
            self.game.state.floor.is_clear(place) && place.distance(here) <= THROWING_RANGE
        };
        let spot = self.game.visible.iter().copied().filter(can_land).max_by_key(|&place| {
            let off = tracker.map_or(0, |tracker| tracker.place.distance(place));
            (place.distance(here), std::cmp::Reverse(off))
        });
        self.game.state.floor.bait = Some((spot.unwrap_or(here), turns as u16));
        self.events.push(Event::Threw(name.to_owned()));
    }

    fn trade(&mut self, hand: Hand) {
        let State { hero, floor, .. } = &mut self.game.state;
        let (Some(at), Some(wielded)) =
            (floor.thing_at(hero.place), &mut hero.hands[hand as usize])
        else {
            return;
        };
        let Thing::Weapon(lying) = &mut floor.things[at].1 else { return };
        std::mem::swap(wielded, lying);
        let name = |weapon: usize| self.tables.weapons[weapon].name.clone();
        self.events.extend([Event::Dropped(name(*lying)), Event::Wielded(name(*wielded))]);
    }

    fn take_stairs(&mut self) {
        let tables = &self.tables;
        let state = &mut self.game.state;
        let goes_down = state.floor.tile(state.hero.place) == Tile::Down;
        if goes_down && state.depth == tables.numbers.depths {
            state.ending = Some((Status::Won, None));
            self.events.push(Event::Escaped);
            return;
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
        let is_first_visit = known.is_none();
        let (floor, place) = known.unwrap_or_else(|| {
            generate_floor(tables, state.depth, state.difficulty.monster_percent(), state.seed)
        });
        let left = std::mem::replace(&mut state.floor, floor);
        // Only the Keep has stairs up, so only its floors are kept.
        if tables.realm == Realm::Keep {
            behind.push(Arc::new(left));
        }
        self.events.push(Event::Reached(state.depth));
        if is_first_visit && let Some(rumour) = tables.rumours().into_iter().nth(state.depth - 1) {
            self.events.push(Event::Rumour(rumour));
        }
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
        let Some(place) = floor.bare_cells(hero.place).next() else { return };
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
