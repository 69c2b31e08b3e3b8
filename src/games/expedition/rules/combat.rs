//! A fight: the player's cards and relics, and then the enemies' turn.

use super::effect::{Effect, Trigger, Verb};
use super::enemy::{
    Enemy, Intent, SkillEffect, Stage, better_place, choose_intent, most_threatening, still_suits,
    usable_skills,
};
use super::event::Event;
use super::state::{Card, Expedition, Fight, Phase};
use super::tables::MOST_ENEMIES;
use crate::engine::{Status, listed};

/// No number in a fight grows past this, whatever the tables say.
pub const LARGEST_NUMBER: i32 = 99_999;

/// A move being carried out: the expedition as it changes, and what has happened so far.
pub struct Action {
    pub game: Expedition,
    pub events: Vec<Event>,
}

/// Why a fight began, which decides what winning it gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    /// The enemies that a room holds.
    Guards,
    Boss,
    /// Any other fight.
    Ambush,
}

fn raise(number: &mut i32, by: i32) {
    *number = number.saturating_add(by).min(LARGEST_NUMBER);
}

impl Action {
    pub fn fight(&mut self) -> Option<&mut Fight> {
        if let Phase::Fight(fight) = &mut self.game.state.phase { Some(fight) } else { None }
    }

    pub fn enemies(&self) -> &[Enemy] {
        self.game.fight().map_or(&[], |fight| &fight.enemies)
    }

    /// Reports the enemy that was dragged or pushed to `place`. A lone enemy has not moved.
    fn report_shift(&mut self, place: usize) {
        if self.enemies().len() > 1 {
            let enemy = self.game.enemy_name(&self.enemies()[place]).to_owned();
            self.events.push(Event::Shifted { enemy, to_front: place == 0 });
        }
    }

    pub fn begin_fight(&mut self, kinds: &[usize], occasion: Occasion) {
        let Expedition { tables, state, .. } = &mut self.game;
        let boss = occasion == Occasion::Boss;
        let is_rewarded = occasion != Occasion::Ambush && tables.numbers.rewards > 0;
        let kinds = if tables.numbers.opens_with_threat {
            most_threatening(kinds, &tables.enemies)
        } else {
            kinds.to_vec()
        };
        let rank = tables.rank(state.rank);
        let new_enemy = |(number, &kind)| Enemy::new(number, kind, &tables.enemies[kind], rank);
        let enemies = kinds.iter().enumerate().map(new_enemy).collect();
        let names = kinds.iter().map(|&kind| &tables.enemies[kind].name);
        self.events.push(Event::FightBegan(listed(names)));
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

    /// Draws a hand and shows the intents. Relics with `extra_trigger` fire before the turn's own.
    fn begin_turn(&mut self, extra_trigger: Option<Trigger>) {
        let size = self.game.hand_size() as i32;
        let Some(fight) = self.fight() else { return };
        fight.turn += 1;
        fight.block = 0;
        fight.plays = 0;
        fight.is_aim_spoilt = false;
        for enemy in &mut fight.enemies {
            enemy.is_harmed = false;
        }
        let cards = (size - std::mem::take(&mut fight.hex)).max(1);
        self.draw(cards);
        self.choose_intents(true);
        if let Some(trigger) = extra_trigger {
            self.fire(trigger);
        }
        self.fire(Trigger::Turn);
        self.after_row_change();
    }

    fn draw(&mut self, cards: i32) {
        let mut rng = self.game.next_rng();
        let Some(fight) = self.fight() else { return };
        let before = fight.hand.len();
        for _ in 0..cards {
            if fight.draw.is_empty() {
                fight.draw = std::mem::take(&mut fight.discards);
            }
            if !fight.draw.is_empty() {
                fight.hand.push(fight.draw.remove(rng.below(fight.draw.len())));
            }
        }
        fight.hand.sort();
        let drawn = fight.hand.len() - before;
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
            let stance = enemy.stance(place, row);
            if replan_all || !still_suits(kind, enemy.intent, stance) {
                let mut low_health = self.game.low_health(&enemy);
                let usable = usable_skills(kind, stance);
                let effects = || usable.iter().map(|&skill| kind.skills[skill].effect);
                // Thorns are a threat too, so an enemy that has them picks freely.
                if attacks_first
                    && effects().any(SkillEffect::is_aggressive)
                    && !effects().any(|effect| effect == SkillEffect::Thorns)
                {
                    // Enemies attack a player who is low on health, so pretend that this one is.
                    low_health.player = true;
                }
                let intent = choose_intent(kind, stance, low_health, &mut self.game.next_rng());
                self.change_enemy(place, |enemy| enemy.intent = intent);
                if !replan_all {
                    self.events.push(Event::Reconsidered(kind.name.clone()));
                }
            }
        }
    }

    fn change_enemy(&mut self, place: usize, change: impl FnOnce(&mut Enemy)) {
        if let Some(fight) = self.fight()
            && let Some(enemy) = fight.enemies.get_mut(place)
        {
            change(enemy);
        }
    }

    pub fn play_card(&mut self, place: usize, kind: usize) {
        let card = self.game.tables.cards[kind].clone();
        let row = self.enemies().len();
        let is_limited = self.game.tables.numbers.plays.is_some();
        let Some(fight) = self.fight() else { return };
        if is_limited {
            fight.plays += 1;
        }
        let played = fight.hand.remove(place);
        if card.consumable {
            self.consume(kind);
        } else if card.works_once_a_fight() {
            fight.spent.push(played);
        } else {
            fight.played.push(played);
        }
        self.events.push(Event::Cast(card.name));
        let effects = self.game.effects(kind);
        for &effect in &effects {
            let thorns = self.game.thorns_met_by(effect.verb);
            self.mark_harmed(effect.verb);
            self.apply(effect);
            if thorns > 0 {
                let lost = self.lose_health(thorns);
                self.events.push(Event::Pricked(lost));
            }
        }
        let kills = row - self.enemies().len();
        for _ in 0..kills {
            self.fire(Trigger::Kill);
        }
        let shifts = effects.iter().any(|effect| matches!(effect.verb, Verb::Drag | Verb::Push));
        if shifts {
            self.spoil_aim();
        }
        if shifts && row > 1 {
            self.fire(Trigger::Shift);
        }
        self.fire(Trigger::Cast);
        self.after_row_change();
    }

    /// Only tables whose thorns strike keep the mark, so that the saves of others are unchanged.
    fn mark_harmed(&mut self, verb: Verb) {
        if self.game.tables.numbers.thorns_strike > 0 {
            for place in self.game.places_harmed_by(verb) {
                self.change_enemy(place, |enemy| enemy.is_harmed = true);
            }
        }
    }

    /// Only tables with such a skill keep the mark, so that the saves of others are unchanged.
    fn spoil_aim(&mut self) {
        let mut skills = self.game.tables.enemies.iter().flat_map(|kind| &kind.skills);
        if skills.any(|skill| skill.effect == SkillEffect::Aim)
            && let Some(fight) = self.fight()
        {
            fight.is_aim_spoilt = true;
        }
    }

    /// Takes health, but never the last point. Returns how much was lost.
    fn lose_health(&mut self, amount: i32) -> i32 {
        let state = &mut self.game.state;
        let lost = amount.min(state.health - 1);
        state.health -= lost;
        lost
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
        for index in 0..self.game.state.relics.len() {
            let (kind, charges) = self.game.state.relics[index];
            let relic = &tables.relics[kind];
            if relic.trigger != trigger || charges <= 0 {
                continue;
            }
            let is_idle = |&effect: &Effect| self.game.would_do_nothing(effect);
            if tables.numbers.relics_wait && relic.effects.iter().all(is_idle) {
                continue;
            }
            self.game.state.relics[index].1 -= 1;
            if trigger != Trigger::Step {
                self.events.push(Event::RelicFired(relic.name.clone()));
            }
            for &effect in &relic.effects {
                self.apply(effect);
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
                let lost = self.lose_health(amount);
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
                if scouted || amount > 1 {
                    self.events.push(Event::Scouted);
                }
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
            Verb::Sweep => {
                // Back to front, so that a death does not move the enemies still to be hit.
                for place in (0..=last).rev() {
                    self.hit(place, blow);
                }
            }
            Verb::Bash => {
                if spends_block {
                    fight.block = 0;
                }
                self.hit(0, blow + (i64::from(block) * i64::from(percent) / 100) as i32);
            }
            Verb::Hoard => self.hit(0, amount * loot + might),
            Verb::Venom => raise(&mut nearest.venom, amount),
            Verb::Fumes => {
                for enemy in &mut fight.enemies {
                    raise(&mut enemy.venom, amount);
                }
            }
            Verb::Fester => nearest.venom = (nearest.venom * amount).min(LARGEST_NUMBER),
            Verb::Weaken => raise(&mut nearest.weakness, amount),
            Verb::Drag => {
                fight.enemies.rotate_right(1);
                self.report_shift(0);
            }
            Verb::Push => {
                fight.enemies.rotate_left(1);
                self.report_shift(self.enemies().len() - 1);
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
    fn wound(&mut self, place: usize, damage: i32, venom: bool) {
        let Some(enemy) = self.enemies().get(place) else { return };
        let name = self.game.enemy_name(enemy).to_owned();
        let falls = enemy.health <= damage;
        let enrages = enemy.stage == Stage::Calm
            && enemy.health - damage <= enemy.half_health()
            && self.game.tables.enemies[enemy.kind].can_enrage();
        self.events.push(Event::Hit { enemy: name.clone(), damage, venom });
        self.change_enemy(place, |enemy| enemy.health -= damage);
        if falls && let Some(fight) = self.fight() {
            fight.enemies.remove(place);
            self.events.push(Event::Slain(name));
        } else if enrages {
            self.change_enemy(place, |enemy| enemy.stage = Stage::Enraged);
            self.events.push(Event::Enraged(name));
        }
    }

    /// Ends the fight if no enemy is left, and otherwise updates the intents that no longer suit.
    fn after_row_change(&mut self) {
        match self.game.fight() {
            Some(fight) if fight.enemies.is_empty() => {
                self.win_fight(fight.boss, fight.is_rewarded)
            }
            _ => self.choose_intents(false),
        }
    }

    /// Skills come first, then moves, then venom, so that every intent is carried out as shown.
    pub fn end_turn(&mut self) {
        let before = self.game.clone();
        let (Some(shown), Some(fight)) = (before.fight(), self.fight()) else { return };
        fight.discards.append(&mut fight.hand);
        fight.discards.append(&mut fight.played);
        fight.discards.sort();
        for enemy in &mut fight.enemies {
            enemy.block = 0;
            enemy.weakness = 0;
        }
        for (place, enemy) in shown.enemies.iter().enumerate() {
            if let Some((skill, amount)) = before.intent(enemy) {
                let (effect, amount) = match (skill.effect, before.blow(enemy, skill)) {
                    (SkillEffect::Thorns, blow @ 1..) => (SkillEffect::Strike, blow),
                    (effect, _) => (effect, amount),
                };
                self.use_skill(place, before.enemy_name(enemy), &skill.name, effect, amount);
            }
        }
        let dark_damage = before.dark_damage(shown);
        if dark_damage > 0 && self.game.fight().is_some() {
            self.events.push(Event::DarkClosedIn(dark_damage));
            self.hurt_player(dark_damage, "The dark");
        }
        self.reposition();
        self.apply_row_changes(&before);
        for place in (0..self.enemies().len()).rev() {
            let venom = self.enemies()[place].venom;
            if venom > 0 {
                self.change_enemy(place, |enemy| enemy.venom -= 1);
                self.wound(place, venom, true);
            }
        }
        if self.enemies().is_empty() { self.after_row_change() } else { self.begin_turn(None) }
    }

    fn use_skill(
        &mut self,
        place: usize,
        name: &str,
        skill: &str,
        effect: SkillEffect,
        amount: i32,
    ) {
        let Some(fight) = self.fight() else { return };
        let enemy = name.to_owned();
        let skill = skill.to_owned();
        match effect {
            SkillEffect::Strike
            | SkillEffect::Drain
            | SkillEffect::Pierce
            | SkillEffect::Aim
            | SkillEffect::Charge
            | SkillEffect::Withdraw => {
                let blocked = if effect.pierces() { 0 } else { fight.block.min(amount) };
                fight.block -= blocked;
                let damage = amount - blocked;
                let drained = if effect == SkillEffect::Drain { damage } else { 0 };
                fight.enemies[place].heal(drained);
                self.events.push(Event::Attacked { enemy, skill, damage, blocked });
                self.hurt_player(damage, name);
                return;
            }
            SkillEffect::Guard => raise(&mut fight.enemies[place].block, amount),
            SkillEffect::Ward => {
                for enemy in &mut fight.enemies {
                    raise(&mut enemy.block, amount);
                }
            }
            // A summons changes the row, so it waits for `apply_row_changes`.
            SkillEffect::Summon => {}
            // They did their work during the player's turn.
            SkillEffect::Thorns => {}
            SkillEffect::Mend => fight.enemies[place].heal(amount),
            SkillEffect::Rally => {
                for enemy in &mut fight.enemies {
                    raise(&mut enemy.might, amount);
                }
            }
            SkillEffect::Hex => raise(&mut fight.hex, amount),
        }
        self.events.push(Event::Used { enemy, skill });
    }

    fn hurt_player(&mut self, damage: i32, cause: &str) {
        let state = &mut self.game.state;
        state.health = (state.health - damage).max(0);
        if state.health == 0 {
            state.phase = Phase::Over { status: Status::Lost, cause: Some(cause.to_owned()) };
            self.events.push(Event::Died);
        }
    }

    /// Carries out charges, withdrawals and summons. They change the row, so they wait until every
    /// enemy has acted.
    fn apply_row_changes(&mut self, before: &Expedition) {
        for actor in before.fight().iter().flat_map(|fight| &fight.enemies) {
            let (Some((skill, amount)), Some(fight)) = (before.intent(actor), self.fight()) else {
                continue;
            };
            let Some(place) = fight.enemies.iter().position(|it| it.number == actor.number) else {
                continue;
            };
            match skill.effect {
                SkillEffect::Charge => fight.enemies[..=place].rotate_right(1),
                SkillEffect::Withdraw => fight.enemies[place..].rotate_left(1),
                SkillEffect::Summon => self.summon(amount),
                _ => {}
            }
        }
    }

    /// Adds an ordinary enemy at the front, with this percentage of its usual health.
    fn summon(&mut self, percent: i32) {
        let mut rng = self.game.next_rng();
        let (tables, rank) = (self.game.tables.clone(), self.game.state.rank);
        let Some(&kind) = rng.pick(&tables.enemy_kinds(rank, false)) else { return };
        let Some(fight) = self.fight().filter(|it| it.enemies.len() < MOST_ENEMIES as usize) else {
            return;
        };
        let number =
            (0..).find(|&free| fight.enemies.iter().all(|it| it.number != free)).unwrap_or(0);
        let whole = Enemy::new(number, kind, &tables.enemies[kind], tables.rank(rank));
        let health = (i64::from(whole.health) * i64::from(percent.min(100)) / 100).max(1) as i32;
        fight.enemies.insert(0, Enemy { health, full_health: health, ..whole });
        self.events.push(Event::Summoned(tables.enemies[kind].name.clone()));
    }

    /// Each enemy that meant to move takes one step toward the nearest place where it has a skill.
    fn reposition(&mut self) {
        let tables = self.game.tables.clone();
        let row = self.enemies().len();
        let mut moved = vec![false; row];
        for place in 0..row {
            let enemy = &self.enemies()[place];
            if enemy.intent != Intent::Move || moved[place] {
                continue;
            }
            let kind = &tables.enemies[enemy.kind];
            let next = better_place(kind, enemy.stance(place, row));
            self.events.push(Event::Shuffled(kind.name.clone()));
            if let (Some(next), Some(fight)) = (next, self.fight()) {
                fight.enemies.swap(place, next);
                moved[next] = true;
            }
        }
    }
}
