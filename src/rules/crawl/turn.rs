//! The hero's half of a turn.

use std::sync::Arc;

use super::event::Event;
use super::floor::{EXAMINED, GLIMPSED, Thing, Tile};
use super::gear::Power;
use super::generate;
use super::grid::Grid;
use super::moves::{Boon, Hand, Move, Refusal, Slot};
use super::state::{Crawl, Points};
use super::tables::{Realm, Tables};
use crate::rules::game::Status;
use crate::rules::grid::Place;
use crate::rules::rng::Rng;

pub const FLOOR_STREAM: u64 = 0;
pub const CEILING: i32 = 1_000_000;
const TURNS_WASHED: i32 = 30;
/// A monster out of sight for longer than this is news again.
const MEMORY: u32 = 12;

/// A move being made.
pub struct Turn {
    pub game: Crawl,
    pub tables: Arc<Tables>,
    pub events: Vec<Event>,
    /// Where the monsters stand that have had their clash.
    pub clashed: Vec<Place>,
}

impl Crawl {
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        let (hero, floor, tables) = (&self.state.hero, &self.state.floor, &self.tables);
        let allow = |holds: bool, otherwise| if holds { Ok(()) } else { Err(otherwise) };
        match mv {
            _ if self.state.ending.is_some() => Err(Refusal::Over),
            Move::Wait => Ok(()),
            Move::Step(way) => {
                let to = hero.place.step(way);
                allow(
                    floor.is_open(to) || (hero.has(Boon::Ghost) && floor.is_inside(to)),
                    Refusal::Wall,
                )
            }
            Move::Stairs => {
                allow(matches!(floor.tile(hero.place), Tile::Up | Tile::Down), Refusal::NoStairs)
            }
            Move::Upgrade(boon) => {
                tables.upgrade(boon).ok_or(Refusal::NotForSale)?;
                allow(
                    hero.experience >= hero.level_cost(tables),
                    Refusal::Experience(hero.level_cost(tables)),
                )
            }
            Move::Take => {
                let Some(Thing::Weapon(weapon)) =
                    floor.thing_at(hero.place).map(|at| floor.things[at].1)
                else {
                    return Err(Refusal::NothingToTake);
                };
                let spare = tables.carrying_limit - hero.load(tables);
                allow(tables.weapons[weapon].weight <= spare, Refusal::TooHeavy(spare))
            }
            Move::Wield(place, _) | Move::Drop(Slot::Pack(place)) => {
                allow(place < hero.pack.len(), Refusal::NoWeapon)
            }
            Move::Drop(Slot::Hand(hand)) => {
                allow(hero.hands[hand as usize].is_some(), Refusal::NoWeapon)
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

    fn attack(&mut self, target: usize) {
        if self.tables.realm == Realm::Caverns {
            return self.clash(target);
        }
        let (tables, state) = (self.tables.clone(), &mut self.game.state);
        state.hero.peace = 0;
        let (hero, monsters) = (state.hero.clone(), state.floor.monsters.clone());
        let is_hit = |at: &usize| {
            *at == target
                || (hero.wields(Power::Sweeping, &tables)
                    && monsters[*at].place.distance(hero.place) == 1)
        };
        for at in (0..monsters.len()).rev().filter(is_hit) {
            let species = &tables.monsters[monsters[at].kind];
            let dealt = hero.blow_on(species, &tables);
            self.events.push(Event::Struck { monster: species.name.clone(), dealt: Points(dealt) });
            if hero.wields(Power::Vampiric, &tables)
                && let healed @ 1.. = self.game.state.hero.heal(dealt.min(monsters[at].health) / 4)
            {
                self.events.push(Event::Drained(Points(healed)));
            }
            self.wound(at, dealt);
        }
    }

    /// In the Caverns both sides lose at once, whoever began it.
    pub fn clash(&mut self, at: usize) {
        let (tables, state) = (self.tables.clone(), &self.game.state);
        let (monster, hero) = (state.floor.monsters[at], &state.hero);
        let species = &tables.monsters[monster.kind];
        let (dealt, taken) = (hero.blow_on(species, &tables), hero.blow_from(species, &tables));
        self.clashed.push(monster.place);
        self.events.push(Event::Clashed {
            monster: species.name.clone(),
            dealt: Points(dealt),
            taken: Points(taken),
        });
        self.wound(at, dealt);
        self.suffer(taken, &species.name);
    }

    pub fn wound(&mut self, at: usize, hundredths: i32) {
        let state = &mut self.game.state;
        state.floor.monsters[at].health -= hundredths;
        if state.floor.monsters[at].health > 0 {
            return;
        }
        let kind = state.floor.monsters.remove(at).kind;
        let species = &self.tables.monsters[kind];
        for total in [&mut state.hero.experience, &mut state.hero.earned] {
            *total = total.saturating_add(species.experience);
        }
        self.events
            .push(Event::Slew { monster: species.name.clone(), experience: species.experience });
        if self.tables.dragon() == Some(kind) {
            state.ending = Some((Status::Won, None));
            self.events.push(Event::DragonSlain);
        }
    }

    pub fn suffer(&mut self, hundredths: i32, monster: &str) {
        let state = &mut self.game.state;
        state.hero.health = (state.hero.health - hundredths).max(0);
        if state.hero.health > 0 {
            return;
        }
        self.events.push(Event::Died(monster.to_owned()));
        if self.tables.realm == Realm::Caverns {
            state.ending = Some((Status::Lost, Some(monster.to_owned())));
            return;
        }
        (state.hero.health, state.hero.peace) = (state.hero.full_health, self.tables.peace + 1);
        state.hero.deaths = state.hero.deaths.saturating_add(1);
        let floors = state
            .above
            .iter_mut()
            .chain(&mut state.below)
            .map(Arc::make_mut)
            .chain([&mut state.floor]);
        for monster in floors.flat_map(|floor| &mut floor.monsters) {
            monster.health = self.tables.monsters[monster.kind].health;
        }
        self.put_hero(Place(1, 1));
        self.events.push(Event::Woke);
    }

    /// A monster that stands there is moved aside. The trail so far is gone.
    fn put_hero(&mut self, place: Place) {
        let state = &mut self.game.state;
        let aside =
            state.floor.reachable(place).find(|&other| state.floor.monster_at(other).is_none());
        if let (Some(at), Some(aside)) = (state.floor.monster_at(place), aside) {
            state.floor.monsters[at].place = aside;
        }
        (state.hero.place, state.scent) = (place, Grid::new(state.floor.tiles.size()));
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
            generate::floor(
                tables,
                state.depth,
                state.difficulty.crowding(),
                &mut Rng::stream(state.seed, &[FLOOR_STREAM, state.depth as u64]),
            )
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

    /// Takes in what is now in view.
    pub fn look_around(&mut self) {
        let Crawl { state, visible, tables } = &mut self.game;
        *visible = state.floor.field_of_view(state.hero.place);
        let floor = &mut state.floor;
        for &place in visible.iter() {
            if floor.seen.get(place) > 0 {
                continue;
            }
            floor.seen.set(place, GLIMPSED);
            self.events.extend(
                floor
                    .thing_at(place)
                    .map(|at| Event::Noticed(tables.name_of(floor.things[at].1).to_owned())),
            );
            self.events.extend(
                (floor.tile(place) == Tile::Down).then(|| Event::Noticed("stairs down".into())),
            );
        }
        for monster in floor
            .monsters
            .iter_mut()
            .filter(|monster| visible.binary_search(&monster.place).is_ok())
        {
            if monster
                .seen
                .replace(state.turn)
                .is_none_or(|turn| state.turn.saturating_sub(turn) > MEMORY)
            {
                self.events.push(Event::Spotted(tables.monsters[monster.kind].name.clone()));
            }
        }
    }
}

impl Tables {
    pub fn name_of(&self, thing: Thing) -> &str {
        match thing {
            Thing::Item(item) => &self.items[item].name,
            Thing::Weapon(weapon) => &self.weapons[weapon].name,
        }
    }
}
