//! A turn: the hero's move, the passing of time, and the blows and deaths that they bring.

use std::sync::Arc;

use itertools::Itertools;

use super::event::Event;
use super::floor::{CORNER, FRESH_SCENT, Grid, SEEN, Stance, Thing, Tile, is_within_chase};
use super::kinds::{Boon, Power};
use super::moves::{Move, Refusal};
use super::state::{Crawl, Points, State};
use super::tables::{PerkEffect, Realm, Tables};
use crate::engine::{Place, Status};

/// A monster that has been out of sight for more turns than this is announced again.
const TURNS_REMEMBERED: u32 = 12;
/// In hundredths of a health point per turn.
const REGENERATION: i32 = 200;

impl Crawl {
    pub fn make(&self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        self.turn_after(mv).map(|turn| (turn.game, turn.events))
    }

    /// How many monsters would strike, aim or be struck in the turn of this move.
    pub fn fighters_in(&self, mv: Move) -> usize {
        self.turn_after(mv).map_or(0, |turn| turn.fighters.into_iter().unique().count())
    }

    fn turn_after(&self, mv: Move) -> Result<Turn, Refusal> {
        self.check(mv)?;
        let mut turn = self.clone().into_turn();
        if turn.act(mv) && turn.game.state.ending.is_none() {
            if self.tables.numbers.gives_fair_warning && mv != Move::Wait {
                let State { floor, hero, .. } = &turn.game.state;
                turn.game.visible = floor.field_of_view(hero.place);
            }
            turn.let_time_pass();
        }
        turn.look_around();
        Ok(turn)
    }

    /// As `make`, for thinking ahead in an imagined crawl. To save time it works out no field of
    /// view: whatever was in view stays so, and so does every monster.
    pub fn foresee(self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        self.check(mv)?;
        let mut turn = self.into_turn();
        if turn.act(mv) && turn.game.state.ending.is_none() {
            turn.let_time_pass();
        }
        let Crawl { state, visible, .. } = &mut turn.game;
        for monster in &state.floor.monsters {
            if let Err(at) = visible.binary_search(&monster.place) {
                visible.insert(at, monster.place);
            }
        }
        Ok((turn.game, turn.events))
    }

    pub(super) fn into_turn(self) -> Turn {
        Turn {
            tables: self.tables.clone(),
            game: self,
            events: Vec::new(),
            clashed: Vec::new(),
            fighters: Vec::new(),
            staggered: Vec::new(),
            yet_to_act: Vec::new(),
        }
    }
}

/// A move being carried out: the crawl as it changes, and what has happened so far.
pub struct Turn {
    pub game: Crawl,
    pub tables: Arc<Tables>,
    pub events: Vec<Event>,
    /// The places of the monsters that have already clashed with the hero this turn.
    pub clashed: Vec<Place>,
    /// The place of a monster, each time that it strikes, aims or is struck this turn.
    pub fighters: Vec<Place>,
    /// The places of the monsters that lose this turn, having been shoved or woken.
    pub staggered: Vec<Place>,
    /// The monsters that have still to act, the next one last.
    pub yet_to_act: Vec<usize>,
}

impl Turn {
    /// Puts the hero at `place`, moves aside any monster there, and clears the scent trail.
    pub fn put_hero(&mut self, place: Place) {
        let state = &mut self.game.state;
        let aside = state.floor.reachable(place).find(|&other| state.floor.is_free(other));
        if let (Some(at), Some(aside)) = (state.floor.monster_at(place), aside) {
            state.floor.monsters[at].place = aside;
        }
        state.hero.place = place;
        state.scent = Grid::new(state.floor.tiles.size());
    }

    /// Updates the field of view, and reports what has come into it.
    pub fn look_around(&mut self) {
        let Crawl { state, visible, tables } = &mut self.game;
        *visible = state.floor.field_of_view(state.hero.place);
        let floor = &mut state.floor;
        for &place in visible.iter() {
            if floor.seen.get(place) > 0 {
                continue;
            }
            floor.seen.set(place, SEEN);
            if let Some(at) = floor.thing_at(place) {
                let (_, thing) = floor.things[at];
                self.events.push(Event::Noticed(tables.name_of(thing).to_owned()));
            }
            if floor.tile(place) == Tile::Down {
                self.events.push(Event::Noticed("stairs down".into()));
            }
        }
        let (mut new_kinds, mut known_kinds) = (Vec::new(), Vec::new());
        for monster in &mut floor.monsters {
            monster.seen_asleep.take_if(|place| visible.binary_search(place).is_ok());
            if visible.binary_search(&monster.place).is_err() {
                continue;
            }
            monster.seen_asleep = (monster.stance == Stance::Asleep).then_some(monster.place);
            let last_seen = monster.seen.replace(state.turn);
            if last_seen.is_none_or(|turn| state.turn.saturating_sub(turn) > TURNS_REMEMBERED) {
                new_kinds.push(monster.kind);
            } else {
                known_kinds.push(monster.kind);
            }
        }
        for kind in new_kinds.iter().unique() {
            self.events.push(Event::Spotted {
                monster: tables.monsters[*kind].name.clone(),
                count: new_kinds.iter().filter(|&other| other == kind).count(),
                is_another: known_kinds.contains(kind),
            });
        }
    }

    /// Everything in a turn that follows the hero's move.
    fn let_time_pass(&mut self) {
        self.game.state.turn = self.game.state.turn.saturating_add(1);
        self.apply_powers();
        self.let_monsters_act();
        self.let_bosses_roar();
        self.tend_lair();
        self.run_down_timers();
        self.watch_for_dawn();
    }

    fn watch_for_dawn(&mut self) {
        let State { hero, turn, ending, .. } = &mut self.game.state;
        if ending.is_none() && hero.turns_until_dawn(*turn, &self.tables) == Some(0) {
            *ending = Some((Status::Lost, Some("dawn".to_owned())));
            self.events.push(Event::Dawn);
        }
    }

    fn apply_powers(&mut self) {
        let state = &mut self.game.state;
        let hero = state.hero.clone();
        let place = state.hero.place;
        state.hero.heal(if hero.has(Boon::Regeneration) { REGENERATION } else { 0 });
        if self.tables.realm == Realm::Keep {
            state.hero.heal(self.tables.numbers.healing);
            state.scent = state.floor.spread_scent(&state.scent);
            if hero.washed == 0 && !hero.wields(Power::Scentless, &self.tables) {
                state.scent.set(place, FRESH_SCENT.saturating_add(hero.pooled));
            }
        }
        if !hero.has(Boon::Aura) {
            return;
        }
        // Go backwards, so that removing a dead monster does not shift the others.
        for at in (0..state.floor.monsters.len()).rev() {
            if is_within_chase(self.game.state.floor.monsters[at].place, place) {
                self.wound(at, 100 * self.tables.numbers.aura);
            }
        }
    }

    fn run_down_timers(&mut self) {
        let State { hero, floor, .. } = &mut self.game.state;
        hero.peace = (hero.peace - 1).max(0);
        hero.washed = (hero.washed - 1).max(0);
        floor.bait = floor.bait.and_then(|(place, turns)| Some((place, turns.checked_sub(1)?)));
        // Ghost form keeps its last turn while the hero is inside rock or a monster.
        let is_embedded = !floor.is_open(hero.place) || floor.monster_at(hero.place).is_some();
        for (turns, boon) in hero.powers.iter_mut().zip(Boon::POWERS) {
            let fewest_turns = if boon == Boon::Ghost && is_embedded { 1 } else { 0 };
            if *turns > fewest_turns {
                *turns -= 1;
                if *turns == 0 {
                    self.events.push(Event::Faded(boon));
                }
            }
        }
    }

    pub fn attack(&mut self, target: usize) {
        if self.tables.realm == Realm::Caverns {
            let place = self.game.state.floor.monsters[target].place;
            self.clash(target);
            self.cleave(place);
            return;
        }
        let tables = self.tables.clone();
        let state = &mut self.game.state;
        state.hero.peace = 0;
        let hero = state.hero.clone();
        let monsters = state.floor.monsters.clone();
        let is_hit = |at: &usize| {
            *at == target
                || (hero.wields(Power::Sweeping, &tables)
                    && monsters[*at].place.distance(hero.place) == 1)
        };
        for at in (0..monsters.len()).rev().filter(is_hit) {
            let species = &tables.monsters[monsters[at].kind];
            let dealt = self.game.sight().blow_on(&monsters[at]);
            self.fighters.push(monsters[at].place);
            self.events.push(Event::Struck { monster: species.name.clone(), dealt: Points(dealt) });
            if hero.wields(Power::Vampiric, &tables) {
                let healed = self.game.state.hero.heal(dealt.min(monsters[at].health) / 4);
                if healed > 0 {
                    self.events.push(Event::Drained(Points(healed)));
                }
            }
            self.wound(at, dealt);
        }
    }

    /// Passes a share of the hero's blow on to each neighbour but the one at `struck`.
    fn cleave(&mut self, struck: Place) {
        let hero = self.game.state.hero.clone();
        let share = hero.perk(PerkEffect::Cleave, &self.tables);
        if share <= 0 || hero.health <= 0 {
            return;
        }
        for place in hero.place.neighbours().filter(|&place| place != struck) {
            let Some(at) = self.game.state.floor.monster_at(place) else { continue };
            let species = &self.tables.monsters[self.game.state.floor.monsters[at].kind];
            let dealt = (hero.blow_on(species, &self.tables) / 100).saturating_mul(share);
            self.fighters.push(place);
            self.events.push(Event::Struck { monster: species.name.clone(), dealt: Points(dealt) });
            self.wound(at, dealt);
        }
    }

    /// A fight in the Caverns: the hero and the monster hurt each other, whichever one attacked.
    pub fn clash(&mut self, at: usize) {
        let tables = self.tables.clone();
        let sight = self.game.sight();
        let monster = self.game.state.floor.monsters[at];
        let species = &tables.monsters[monster.kind];
        let dealt = sight.blow_on(&monster);
        let taken = sight.cost_of_blow(species, species.damage);
        self.clashed.push(monster.place);
        self.fighters.push(monster.place);
        if monster.is_defenceless() {
            self.events.push(Event::Struck { monster: species.name.clone(), dealt: Points(dealt) });
            self.wound(at, dealt);
            return;
        }
        self.events.push(Event::Clashed {
            monster: species.name.clone(),
            dealt: Points(dealt),
            taken: Points(taken),
        });
        self.wound(at, dealt);
        self.hurt_hero(taken, &species.name);
    }

    pub fn wound(&mut self, at: usize, hundredths: i32) {
        self.wake(at);
        let state = &mut self.game.state;
        let monster = &mut state.floor.monsters[at];
        let (kind, before) = (monster.kind, monster.health);
        let species = &self.tables.monsters[kind];
        monster.health -= hundredths;
        if monster.health > 0 {
            if species.rages_at(monster.health) && !species.rages_at(before) {
                self.events.push(Event::Raged(species.name.clone()));
            }
            return;
        }
        state.floor.monsters.remove(at);
        self.yet_to_act.retain(|&other| other != at);
        for later in self.yet_to_act.iter_mut().filter(|other| **other > at) {
            *later -= 1;
        }
        if self.tables.numbers.counts_kills {
            state.hero.kills.resize(self.tables.monsters.len(), 0);
            state.hero.kills[kind] = state.hero.kills[kind].saturating_add(1);
        }
        for total in [&mut state.hero.experience, &mut state.hero.earned] {
            *total = total.saturating_add(species.experience);
        }
        state.hero.heal(100 * state.hero.perk(PerkEffect::Leech, &self.tables));
        self.events
            .push(Event::Slew { monster: species.name.clone(), experience: species.experience });
        if self.tables.dragon() == Some(kind) {
            state.ending = Some((Status::Won, None));
            self.events.push(Event::DragonSlain);
        }
    }

    pub fn hurt_hero(&mut self, hundredths: i32, monster: &str) {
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
        state.hero.deaths = state.hero.deaths.saturating_add(1);
        if state.hero.turns_until_dawn(state.turn, &self.tables) == Some(0) {
            state.ending = Some((Status::Lost, Some("dawn".to_owned())));
            self.events.push(Event::Overslept);
        } else {
            self.revive_hero();
        }
    }

    /// In the Keep a death is only a setback: the hero wakes in a corner, and every monster heals.
    fn revive_hero(&mut self) {
        let state = &mut self.game.state;
        state.hero.health = state.hero.full_health;
        state.hero.peace = self.tables.numbers.peace + 1;
        let other_floors = state.above.iter_mut().chain(&mut state.below).map(Arc::make_mut);
        let floors = other_floors.chain([&mut state.floor]);
        for monster in floors.flat_map(|floor| &mut floor.monsters) {
            let species = &self.tables.monsters[monster.kind];
            let sleeps = monster.stance == Stance::Asleep
                || (self.tables.dragon() == Some(monster.kind) && !species.is_rooted());
            monster.health = species.health;
            monster.stance = if sleeps { Stance::Asleep } else { Stance::Ready };
            monster.alert = 0;
        }
        self.leave_a_weapon();
        self.clear_the_corner();
        self.put_hero(CORNER);
        self.events.push(Event::Woke);
        if self.tables.numbers.dawn > 0 && self.tables.numbers.death_delay > 0 {
            self.events.push(Event::Delayed(self.tables.numbers.death_delay));
        }
    }

    /// Sends the monsters near the corner to the far end of the floor.
    fn clear_the_corner(&mut self) {
        let reach = self.tables.numbers.cleared_corner;
        let floor = &mut self.game.state.floor;
        let is_spare = |&place: &Place| floor.is_free(place) && !floor.is_in_lair(place);
        let mut spare: Vec<_> = floor.reachable(CORNER).filter(is_spare).collect();
        spare.retain(|place| place.distance(CORNER) >= reach);
        let lair = floor.lair;
        for monster in &mut floor.monsters {
            let is_in_lair = lair.is_some_and(|lair| lair.contains(monster.place));
            if monster.place.distance(CORNER) < reach && !is_in_lair {
                monster.place = spare.pop().unwrap_or(monster.place);
            }
        }
    }

    /// Drops the heavier weapon where the hero died. A hero who holds only one keeps it.
    fn leave_a_weapon(&mut self) {
        if !self.tables.numbers.death_drops_weapon {
            return;
        }
        let state = &mut self.game.state;
        let [Some(left), Some(right)] = state.hero.hands else { return };
        let bare = state.floor.bare_cells(state.hero.place).find(|&it| state.floor.is_free(it));
        let Some(place) = bare else { return };
        let hand = usize::from(self.tables.weight_of(&[right]) > self.tables.weight_of(&[left]));
        let weapon = [left, right][hand];
        state.hero.hands[hand] = None;
        state.floor.things.push((place, Thing::Weapon(weapon)));
        // Clear any `EXAMINED` mark, so that exploring leads back to the weapon.
        state.floor.seen.set(place, SEEN);
        self.events.push(Event::LeftBehind(self.tables.weapons[weapon].name.clone()));
    }
}
