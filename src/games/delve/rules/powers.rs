//! All the powers that are in force on a floor, and what a card does under them.
//!
//! Nothing that a power does sets off another, so each acts at most once in a move.

use itertools::Itertools;
use strum::EnumCount;

use super::delver::{Delver, InRoom, Moment};
use super::event::{Event, Firing, Log};
use super::power::{Effect, Power, Rule, Trigger};
use crate::rules::{self, Card, Kind, MAX_LIFE, Weapon};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Powers {
    by_trigger: [Vec<InForce>; Trigger::COUNT],
    /// No kill pays more than this.
    longest_paid_chain: u8,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct InForce {
    name: String,
    power: Power,
    /// The power of an edge or a helper acts only for its card.
    card: Option<Card>,
}

/// Where a card goes once it has been chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Faced,
    UnderTheDeck,
}

impl InForce {
    fn acts(&self, delver: &Delver, moment: &Moment) -> bool {
        let is_about_its_card =
            self.card.is_none() || self.card == moment.card || self.card == delver.extras.wielded;
        is_about_its_card && delver.meets(&self.power, moment)
    }

    fn tell(&self, amount: i32, log: &mut Log) {
        let effect = self.power.effect;
        log.tell(|| Event::Fired(Firing { name: self.name.clone(), effect, amount }));
    }
}

impl Powers {
    pub fn none(longest_paid_chain: u8) -> Self {
        Self { by_trigger: Default::default(), longest_paid_chain }
    }

    /// Powers act in the order in which they were added.
    pub fn add(&mut self, rule: &Rule, card: Option<Card>) {
        let in_force = InForce { name: rule.name.clone(), power: rule.power, card };
        self.by_trigger[rule.power.trigger as usize].push(in_force);
    }

    /// What the kill at this place in a chain pays.
    pub fn chain_pay(&self, chain: u8) -> i32 {
        chain.min(self.longest_paid_chain).into()
    }

    /// How far above its rating the weapon strikes any monster.
    pub fn reach(&self, delver: &Delver) -> i32 {
        let moment = Moment::default();
        let powers = self.acting(Trigger::Kill, Effect::Reach, delver, &moment);
        powers.map(|it| delver.amount(&it.power, &moment)).sum()
    }

    /// The name of whatever forbids a skip.
    pub fn bar(&self, delver: &Delver) -> Option<&str> {
        let moment = Moment::default();
        let bar = self.acting(Trigger::Skip, Effect::Bar, delver, &moment).next()?;
        Some(&bar.name)
    }

    pub fn hides_a_card(&self, delver: &Delver) -> bool {
        self.acting(Trigger::Room, Effect::Hide, delver, &Moment::default()).next().is_some()
    }

    /// Whether the weapon can strike this monster.
    pub fn can_strike(&self, delver: &Delver, monster: Card) -> bool {
        self.strikes(delver, monster, &mut Log::ignored())
    }

    pub fn begin_floor(&self, delver: &mut Delver, log: &mut Log) {
        self.follow(Trigger::Start, delver, &Moment::default(), log);
    }

    pub fn skip(&self, delver: &mut Delver, log: &mut Log) {
        self.follow(Trigger::Skip, delver, &Moment::default(), log);
        delver.extras.done.skips += 1;
    }

    pub fn enter_room(
        &self,
        delver: &mut Delver,
        carried: Option<Card>,
        follows_skip: bool,
        log: &mut Log,
    ) {
        let carried = carried.map(|card| (card, delver.waits(carried) + 1));
        delver.extras.here = InRoom { carried, follows_skip, ..InRoom::default() };
        self.follow(Trigger::Room, delver, &Moment::default(), log);
    }

    pub fn face(&self, delver: &mut Delver, card: Card, barehanded: bool, log: &mut Log) -> Fate {
        let mut fate = Fate::Faced;
        let moment = Moment { card: Some(card), ..Moment::default() };
        match card.kind() {
            _ if delver.extras.has_porter && !barehanded => {
                delver.extras.has_porter = false;
                log.tell(|| Event::TakenByPorter(card));
                fate = Fate::UnderTheDeck;
            }
            Kind::Monster if delver.extras.has_ally && !barehanded => {
                delver.extras.has_ally = false;
                log.tell(|| Event::TakenByAlly(card));
            }
            Kind::Monster => self.fight(delver, card, barehanded, log),
            Kind::Potion => self.drink(delver, card, log),
            Kind::Weapon => self.equip(delver, card, log),
            Kind::Helper if !barehanded => {
                log.tell(|| Event::Helped(card));
                self.follow(Trigger::Helper, delver, &moment, log);
            }
            Kind::Helper | Kind::Merchant => log.tell(|| Event::SentAway(card)),
        }
        delver.extras.here.is_begun = true;
        fate
    }

    fn fight(&self, delver: &mut Delver, monster: Card, barehanded: bool, log: &mut Log) {
        let strikes = !barehanded && self.strikes(delver, monster, log);
        let weapon = if strikes { delver.weapon().map(Weapon::value) } else { None };
        let way = if strikes { Trigger::Kill } else { Trigger::Bare };
        let mut moment = Moment { card: Some(monster), ..Moment::default() };
        if strikes {
            moment.is_first_kill = delver.weapon().is_some_and(|it| it.slain().is_empty());
            delver.extras.chain += 1;
        }

        let blow = self.blow(delver, weapon, &moment, log);
        let shielded = blow.min(delver.extras.shield);
        if shielded > 0 {
            delver.extras.shield -= shielded;
            log.tell(|| Event::Shielded(shielded));
        }
        if strikes {
            self.record_kill(delver, monster, &moment, log);
        }
        let damage = blow - shielded;
        delver.hero.life -= damage;
        let fatal = delver.life() <= 0;
        let damage = u8::try_from(damage).unwrap_or(u8::MAX);
        log.tell(|| Event::Table(rules::Event::Fought { monster, weapon, damage, fatal }));

        // A search plays on past a death, to learn how much life was lacking.
        if !fatal {
            moment.is_unharmed = damage == 0;
            if strikes {
                self.pay_chain(delver, log);
            }
            self.follow(Trigger::Fight, delver, &moment, log);
            self.follow(way, delver, &moment, log);
        }
        if !strikes {
            self.break_chain(Trigger::Bare, delver, &moment, log);
            delver.extras.done.bare_fights += 1;
        }
        delver.extras.here.fights += 1;
        delver.extras.done.fights += 1;
    }

    fn strikes(&self, delver: &Delver, monster: Card, log: &mut Log) -> bool {
        let Some(weapon) = delver.weapon() else { return false };
        let Some(rating) = weapon.rating() else { return true };
        let moment = Moment { card: Some(monster), ..Moment::default() };
        let reaches = || self.acting(Trigger::Kill, Effect::Reach, delver, &moment);
        let amount = |it: &InForce| delver.amount(&it.power, &moment);
        let reach = i32::from(rating) + reaches().map(amount).sum::<i32>();
        let strikes = i32::from(monster.value()) <= reach;
        if strikes != (monster.value() <= rating) {
            for cause in reaches().filter(|it| (amount(it) > 0) == strikes) {
                cause.tell(amount(cause), log);
            }
        }
        strikes
    }

    /// What is left of a monster's blow after the weapon and every power.
    fn blow(&self, delver: &Delver, weapon: Option<u8>, moment: &Moment, log: &mut Log) -> i32 {
        let way = if weapon.is_some() { Trigger::Kill } else { Trigger::Bare };
        let weapon = i32::from(weapon.unwrap_or(0));
        let plain = moment.card.map_or(0, |monster| i32::from(monster.value())) - weapon;
        let amount = |block: &InForce| match delver.amount(&block.power, moment) {
            // What only weakens the weapon cannot make it worse than none.
            amount if block.power.trigger == Trigger::Kill => amount.max(-weapon),
            amount => amount,
        };
        let blocks = || {
            let of_any_fight = self.acting(Trigger::Fight, Effect::Block, delver, moment);
            of_any_fight.chain(self.acting(way, Effect::Block, delver, moment))
        };
        if log.is_kept() {
            // Harm is told first, so that each charm is seen to take off what the twist added.
            let mut blow = plain;
            for block in blocks().sorted_by_key(|block| amount(block) > 0) {
                let saved = blow.max(0) - (blow - amount(block)).max(0);
                blow -= amount(block);
                if saved != 0 {
                    block.tell(saved, log);
                }
            }
        }
        (plain - blocks().map(amount).sum::<i32>()).max(0)
    }

    fn record_kill(&self, delver: &mut Delver, monster: Card, moment: &Moment, log: &mut Log) {
        let spare = self.acting(Trigger::Kill, Effect::Spare, delver, moment).next();
        let Some(weapon) = &mut delver.hero.weapon else { return };
        match spare {
            Some(spare) if weapon.rating().is_none_or(|rating| monster.value() < rating) => {
                weapon.record_kill_keeping_rating(monster);
                spare.tell(0, log);
            }
            _ => weapon.record_kill(monster),
        }
    }

    fn pay_chain(&self, delver: &mut Delver, log: &mut Log) {
        if let Some(gold) = delver.undergo(Effect::Gold, self.chain_pay(delver.extras.chain)) {
            log.tell(|| Event::ChainPaid(gold));
        }
    }

    fn break_chain(&self, trigger: Trigger, delver: &mut Delver, moment: &Moment, log: &mut Log) {
        let keep = self.acting(trigger, Effect::Keep, delver, moment).next();
        match keep {
            Some(keep) if delver.extras.chain > 0 => keep.tell(0, log),
            _ => delver.extras.chain = 0,
        }
    }

    fn drink(&self, delver: &mut Delver, potion: Card, log: &mut Log) {
        let mut moment = Moment { card: Some(potion), ..Moment::default() };
        let healing_of = |dose: i32| dose.clamp(0, MAX_LIFE - delver.life());
        let mut dose = i32::from(potion.value());
        for change in self.acting(Trigger::Potion, Effect::Dose, delver, &moment) {
            let before = dose;
            dose += delver.amount(&change.power, &moment);
            if healing_of(dose) != healing_of(before) {
                change.tell(healing_of(dose) - healing_of(before), log);
            }
        }
        let healed = delver.hero.heal(dose.clamp(0, u8::MAX.into()) as u8);
        moment.wasted = dose.max(0) - i32::from(healed);
        log.tell(|| match dose {
            ..=0 => Event::DrankInVain(potion),
            1.. => Event::Table(rules::Event::Drank { potion, healed, second: false }),
        });
        self.follow(Trigger::Potion, delver, &moment, log);
        delver.extras.here.has_drunk = true;
        delver.extras.done.potions += 1;
    }

    fn equip(&self, delver: &mut Delver, weapon: Card, log: &mut Log) {
        let moment = Moment { card: Some(weapon), ..Moment::default() };
        let replaced = delver.hero.equip(weapon.value());
        delver.extras.wielded = Some(weapon);
        log.tell(|| Event::Table(rules::Event::Equipped { weapon, replaced }));
        // The old weapon's chain still stands, for the powers that count it.
        self.follow(Trigger::Weapon, delver, &moment, log);
        self.break_chain(Trigger::Weapon, delver, &moment, log);
        delver.extras.done.weapons += 1;
    }

    /// Carries out the effects that follow a trigger.
    fn follow(&self, trigger: Trigger, delver: &mut Delver, moment: &Moment, log: &mut Log) {
        for in_force in &self.by_trigger[trigger as usize] {
            if in_force.acts(delver, moment) {
                let amount = delver.amount(&in_force.power, moment);
                if let Some(change) = delver.undergo(in_force.power.effect, amount) {
                    in_force.tell(change, log);
                }
            }
        }
    }

    fn acting<'a>(
        &'a self,
        trigger: Trigger,
        effect: Effect,
        delver: &Delver,
        moment: &Moment,
    ) -> impl Iterator<Item = &'a InForce> {
        let powers = self.by_trigger[trigger as usize].iter();
        powers.filter(move |it| it.power.effect == effect && it.acts(delver, moment))
    }
}
