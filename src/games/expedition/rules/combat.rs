//! The player's half of a fight, and the effects of cards and relics.

use super::effect::{Effect, Verb};
use super::enemy::{Enemy, choose_intent, still_suits, usable};
use super::event::Event;
use super::kinds::Trigger;
use super::opening::most_threatening;
use super::state::{Card, Expedition, Fight, Phase};
use crate::engine::joined;

/// No number in a fight grows past this, whatever the tables say.
pub const LARGEST_NUMBER: i32 = 99_999;

/// A move being made: the expedition as it changes, and what has happened so far.
pub struct Turn {
    pub game: Expedition,
    pub events: Vec<Event>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    /// The enemies that a room holds.
    Guards,
    Boss,
    /// Any other fight.
    Ambush,
}

pub fn raise(number: &mut i32, by: i32) {
    *number = number.saturating_add(by).min(LARGEST_NUMBER);
}

impl Turn {
    pub fn fight(&mut self) -> Option<&mut Fight> {
        if let Phase::Fight(fight) = &mut self.game.state.phase { Some(fight) } else { None }
    }

    pub fn enemies(&self) -> &[Enemy] {
        self.game.fight().map_or(&[], |fight| &fight.enemies)
    }

    fn tell_of_shift(&mut self, place: usize) {
        if let [_, _, ..] = self.enemies() {
            let enemy = self.game.enemy_name(&self.enemies()[place]).to_owned();
            self.events.push(Event::Shifted { enemy, to_front: place == 0 });
        }
    }

    pub fn begin_fight(&mut self, kinds: &[usize], occasion: Occasion) {
        let Expedition { tables, state } = &mut self.game;
        let boss = occasion == Occasion::Boss;
        let is_rewarded = occasion != Occasion::Ambush && tables.numbers.rewards > 0;
        let kinds = match tables.numbers.opens_with_threat {
            true => most_threatening(kinds, tables),
            false => kinds.to_vec(),
        };
        let rank = tables.rank(state.rank);
        let new_enemy = |(number, &kind)| Enemy::new(number, kind, &tables.enemies[kind], rank);
        let enemies = kinds.iter().enumerate().map(new_enemy).collect();
        let names = kinds.iter().map(|&kind| &tables.enemies[kind].name);
        self.events.push(Event::FightBegan(joined(names, ", ")));
        for (kind, charges) in &mut state.relics {
            if tables.relics[*kind].trigger.is_in_a_fight() {
                *charges = tables.relics[*kind].charges;
            }
        }
        state.phase = Phase::Fight(Fight {
            enemies,
            draw: state.deck.clone(),
            boss,
            is_rewarded,
            ..Fight::default()
        });
        self.begin_turn(Some(Trigger::Fight));
    }

    pub fn begin_turn(&mut self, also: Option<Trigger>) {
        let size = self.game.hand_size() as i32;
        let Some(fight) = self.fight() else { return };
        fight.turn += 1;
        fight.block = 0;
        fight.plays = 0;
        let cards = (size - std::mem::take(&mut fight.hex)).max(1);
        self.draw(cards);
        self.choose_intents(true);
        also.into_iter().chain([Trigger::Turn]).for_each(|trigger| self.fire(trigger));
        self.after_row_change();
    }

    fn draw(&mut self, cards: i32) {
        let mut rng = self.game.next_rng();
        let Some(fight) = self.fight() else { return };
        let held = fight.hand.len();
        for _ in 0..cards {
            if fight.draw.is_empty() {
                fight.draw = std::mem::take(&mut fight.discards);
            }
            if !fight.draw.is_empty() {
                fight.hand.push(fight.draw.remove(rng.below(fight.draw.len())));
            }
        }
        fight.hand.sort();
        let drawn = fight.hand.len() - held;
        self.events.push(Event::Drew(drawn));
    }

    /// Gives a new intent to each enemy whose intent no longer suits its position, or to every
    /// enemy if `replan_all` is set.
    fn choose_intents(&mut self, replan_all: bool) {
        let tables = self.game.tables.clone();
        let is_opening = replan_all && self.game.fight().is_some_and(|fight| fight.turn == 1);
        let attacks_first = is_opening && tables.numbers.opens_with_threat;
        let row = self.enemies().len();
        for (place, enemy) in self.enemies().to_vec().into_iter().enumerate() {
            let kind = &tables.enemies[enemy.kind];
            let usable = usable(kind, place, row);
            if replan_all || !still_suits(kind, enemy.intent, &usable) {
                let mut low_health = self.game.low_health(&enemy);
                let can_attack = usable.iter().any(|&it| kind.skills[it].effect.is_aggressive());
                low_health.player |= attacks_first && can_attack;
                let intent = choose_intent(kind, &usable, low_health, &mut self.game.next_rng());
                self.change_enemy(place, |enemy| enemy.intent = intent);
                self.events.extend((!replan_all).then(|| Event::Reconsidered(kind.name.clone())));
            }
        }
    }

    pub fn change_enemy(&mut self, place: usize, change: impl FnOnce(&mut Enemy)) {
        self.fight().and_then(|fight| fight.enemies.get_mut(place)).map(change);
    }

    pub fn play_card(&mut self, place: usize, kind: usize) {
        let card = self.game.tables.cards[kind].clone();
        let row = self.enemies().len();
        let is_limited = self.game.tables.numbers.plays.is_some();
        let Some(fight) = self.fight() else { return };
        fight.plays += i32::from(is_limited);
        let played = fight.hand.remove(place);
        match (card.consumable, card.works_once_a_fight()) {
            (true, _) => self.consume(kind),
            (false, true) => fight.spent.push(played),
            (false, false) => fight.played.push(played),
        }
        self.events.push(Event::Cast(card.name));
        let effects = self.game.effects(kind);
        effects.iter().for_each(|&effect| self.apply(effect));
        let kills = row - self.enemies().len();
        let shifted =
            row > 1 && effects.iter().any(|effect| matches!(effect.verb, Verb::Drag | Verb::Push));
        let triggers =
            std::iter::repeat_n(Trigger::Kill, kills).chain(shifted.then_some(Trigger::Shift));
        triggers.chain([Trigger::Cast]).for_each(|trigger| self.fire(trigger));
        self.after_row_change();
    }

    pub fn consume(&mut self, kind: usize) {
        let state = &mut self.game.state;
        if let Ok(place) = state.deck.binary_search(&Card::Kind(kind)) {
            state.deck.remove(place);
            state.consumed.push(kind);
        }
    }

    /// Fires the relics with this trigger. Their effects trigger no relics, so this cannot loop.
    pub fn fire(&mut self, trigger: Trigger) {
        let tables = self.game.tables.clone();
        for held in 0..self.game.state.relics.len() {
            let (kind, charges) = &mut self.game.state.relics[held];
            let relic = &tables.relics[*kind];
            if relic.trigger == trigger && *charges > 0 {
                *charges -= 1;
                if trigger != Trigger::Step {
                    self.events.push(Event::RelicFired(relic.name.clone()));
                }
                relic.effects.iter().for_each(|&effect| self.apply(effect));
            }
        }
    }

    /// Applies an effect of a card, a relic or an event.
    pub fn apply(&mut self, effect: Effect) {
        let state = &mut self.game.state;
        let amount = effect.amount;
        match effect.verb {
            Verb::Heal => {
                let healed = amount.min(state.full_health - state.health);
                state.health += healed;
                self.events.push(Event::Healed(healed));
            }
            Verb::Hurt => {
                let lost = amount.min(state.health - 1);
                state.health -= lost;
                self.events.push(Event::Hurt(lost));
            }
            Verb::Rest => {
                let rested = amount.min(state.fatigue);
                state.fatigue -= rested;
                self.events.push(Event::Rested(rested));
            }
            Verb::Tire => self.tire(amount),
            Verb::Scout => {
                let here = state.rooms[state.at].place;
                let mut scouted = false;
                for room in &mut state.rooms {
                    if !room.is_known() && room.place.distance(here) <= amount as u32 {
                        room.scouted = true;
                        scouted = true;
                    }
                }
                // Finding nothing beyond the next rooms still reveals that no room is there.
                self.events.extend((scouted || amount > 1).then_some(Event::Scouted));
            }
            Verb::Draw => self.draw(amount),
            _ => self.apply_to_row(effect),
        }
    }

    pub fn tire(&mut self, fatigue: i32) {
        let hand = self.game.hand_size();
        raise(&mut self.game.state.fatigue, fatigue);
        if self.game.hand_size() < hand {
            self.events.push(Event::HandShrank(self.game.hand_size()));
        }
    }

    fn apply_to_row(&mut self, Effect { verb, amount }: Effect) {
        let numbers = &self.game.tables.numbers;
        let (percent, spends_block) = (numbers.bash, numbers.bash_spends_block);
        let Some(fight) = self.fight().filter(|fight| !fight.enemies.is_empty()) else { return };
        let last = fight.enemies.len() - 1;
        let blow = amount + fight.might;
        let loot = fight.hand.iter().filter(|card| matches!(card, Card::Loot(_))).count() as i32;
        let block = fight.block;
        let might = fight.might;
        let nearest = &mut fight.enemies[0];
        match verb {
            Verb::Near => self.hit(0, blow),
            Verb::Far => self.hit(last, blow),
            Verb::Sweep => (0..=last).rev().for_each(|place| self.hit(place, blow)),
            Verb::Bash => {
                fight.block = if spends_block { 0 } else { block };
                self.hit(0, blow + (i64::from(block) * i64::from(percent) / 100) as i32);
            }
            Verb::Hoard => self.hit(0, amount * loot + might),
            Verb::Venom => raise(&mut nearest.venom, amount),
            Verb::Fumes => {
                fight.enemies.iter_mut().for_each(|enemy| raise(&mut enemy.venom, amount))
            }
            Verb::Fester => nearest.venom = (nearest.venom * amount).min(LARGEST_NUMBER),
            Verb::Weaken => raise(&mut nearest.weakness, amount),
            Verb::Drag => {
                fight.enemies.rotate_right(1);
                self.tell_of_shift(0);
            }
            Verb::Push => {
                fight.enemies.rotate_left(1);
                self.tell_of_shift(self.enemies().len() - 1);
            }
            Verb::Block => raise(&mut fight.block, amount),
            Verb::Might => raise(&mut fight.might, amount),
            _ => {}
        }
    }

    fn hit(&mut self, place: usize, blow: i32) {
        let blocked = self.enemies().get(place).map_or(0, |enemy| enemy.block.min(blow));
        self.change_enemy(place, |enemy| enemy.block -= blocked);
        self.wound(place, blow - blocked, false);
    }

    /// An enemy that dies is removed at once, so the enemies behind it move up a place.
    pub fn wound(&mut self, place: usize, damage: i32, venom: bool) {
        let Some(enemy) = self.enemies().get(place) else { return };
        let name = self.game.enemy_name(enemy).to_owned();
        let falls = enemy.health <= damage;
        self.events.push(Event::Hit { enemy: name.clone(), damage, venom });
        self.change_enemy(place, |enemy| enemy.health -= damage);
        if let Some(fight) = self.fight().filter(|_| falls) {
            fight.enemies.remove(place);
            self.events.push(Event::Slain(name));
        }
    }

    /// Ends the fight if no enemy is left, and otherwise updates the intents that no longer suit.
    pub fn after_row_change(&mut self) {
        match self.game.fight() {
            Some(fight) if fight.enemies.is_empty() => {
                self.win_fight(fight.boss, fight.is_rewarded)
            }
            _ => self.choose_intents(false),
        }
    }
}
