//! The enemies' half of a turn.

use super::combat::{Turn, raise};
use super::enemy::{Enemy, Intent, better_place};
use super::event::Event;
use super::kinds::SkillEffect;
use super::state::{Expedition, Phase};
use super::tables::MOST_ENEMIES;
use crate::engine::Status;

impl Turn {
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
                self.use_skill(place, before.enemy_name(enemy), &skill.name, skill.effect, amount);
            }
        }
        if let dark_damage @ 1.. = before.dark_damage(shown)
            && self.game.fight().is_some()
        {
            self.events.push(Event::DarkClosedIn(dark_damage));
            self.hurt_player(dark_damage, "The dark");
        }
        self.reposition();
        self.follow_through(&before);
        for place in (0..self.enemies().len()).rev() {
            if let venom @ 1.. = self.enemies()[place].venom {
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
            | SkillEffect::Charge
            | SkillEffect::Withdraw => {
                let blocked =
                    if effect == SkillEffect::Pierce { 0 } else { fight.block.min(amount) };
                fight.block -= blocked;
                let damage = amount - blocked;
                let drained = if effect == SkillEffect::Drain { damage } else { 0 };
                fight.enemies[place].heal(drained);
                self.events.push(Event::Attacked { enemy, skill, damage, blocked });
                return self.hurt_player(damage, name);
            }
            SkillEffect::Guard => raise(&mut fight.enemies[place].block, amount),
            SkillEffect::Ward => {
                fight.enemies.iter_mut().for_each(|enemy| raise(&mut enemy.block, amount))
            }
            SkillEffect::Summon => {}
            SkillEffect::Mend => fight.enemies[place].heal(amount),
            SkillEffect::Rally => {
                fight.enemies.iter_mut().for_each(|enemy| raise(&mut enemy.might, amount))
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

    /// The parts of skills that change the row, which wait until every enemy has acted.
    fn follow_through(&mut self, before: &Expedition) {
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

    /// An ordinary enemy with this percentage of its health comes to the front.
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
            self.events.push(Event::Shuffled(kind.name.clone()));
            if let (Some(next), Some(fight)) = (better_place(kind, place, row), self.fight()) {
                fight.enemies.swap(place, next);
                moved[next] = true;
            }
        }
    }
}
