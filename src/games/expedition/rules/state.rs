//! An expedition under way, and what can be read from it.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::campaign::{Haul, Setback, Setup, is_default, starting_deck};
use super::effect::{Effect, Verb};
use super::enemy::{Enemy, Intent, LowHealth, Skill, SkillEffect, Temper, preferred_skills};
use super::numbers::{Rank, Terms};
use super::rooms::{Contents, ENTRANCE, Room, generate_rooms};
use super::tables::{HIGHEST_LEVEL, Tables};
use crate::engine::{Place, Rng, Seed, Status};

const FATIGUE_PER_CARD: i32 = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Expedition {
    pub tables: Arc<Tables>,
    /// These follow from the setup, so they are not saved.
    pub terms: Terms,
    pub state: State,
}

/// Everything about an expedition that is saved.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    seed: Seed,
    /// How many random streams have been used. The count selects the next one.
    rolls: u32,
    pub rank: usize,
    pub health: i32,
    pub full_health: i32,
    pub fatigue: i32,
    pub(super) rooms: Vec<Room>,
    /// The index of the room that the player is in.
    pub(super) at: usize,
    /// Every card carried, sorted, whichever pile a fight has it in.
    pub deck: Vec<Card>,
    /// The level of each kind of card.
    pub levels: Vec<i32>,
    /// The kind of each card that has been cast on the map.
    pub cast: Vec<usize>,
    /// The kind of each card that has been used up.
    pub consumed: Vec<usize>,
    /// The kind of each relic held, and the charges that it has left.
    pub relics: Vec<(usize, i32)>,
    /// The events that have happened, so that none happens twice.
    pub met: Vec<usize>,
    pub phase: Phase,
    /// The kind of each card won from the boss, which the campaign will keep.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub won: Vec<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Card {
    Kind(usize),
    Loot(Loot),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Display, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Loot {
    Coin,
    Crystal,
}

/// Equal cards, shown as one.
#[derive(Debug, Clone, Copy)]
pub struct Stack {
    pub card: Card,
    pub copies: usize,
    /// The index of the first copy in the pile.
    pub place: usize,
}

/// Groups the equal cards of a sorted pile.
pub fn stacks(pile: &[Card]) -> Vec<Stack> {
    let mut stacks = Vec::new();
    let mut place = 0;
    for same in pile.chunk_by(|a, b| a == b) {
        stacks.push(Stack { card: same[0], copies: same.len(), place });
        place += same.len();
    }
    stacks
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Exploring,
    Event(usize),
    Fight(Fight),
    /// A fight is won, and one of these is to be chosen.
    Reward {
        offers: Vec<Offer>,
        boss: bool,
    },
    Over {
        status: Status,
        cause: Option<String>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Offer {
    /// A row of the table of rewards.
    Reward(usize),
    /// A kind of card, to be kept for good.
    Card(usize),
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    /// The row of enemies, nearest first.
    pub enemies: Vec<Enemy>,
    /// The draw pile is kept sorted and drawn from at random, so it has no hidden order.
    pub draw: Vec<Card>,
    pub hand: Vec<Card>,
    /// These cards cannot be drawn again until the turn ends.
    pub played: Vec<Card>,
    pub discards: Vec<Card>,
    /// These cards cannot be drawn again in this fight.
    pub spent: Vec<Card>,
    pub block: i32,
    pub might: i32,
    /// How many cards fewer the next hand will have.
    pub hex: i32,
    pub turn: i32,
    /// Whether winning it clears the dungeon.
    pub boss: bool,
    /// How many cards have been played this turn, where that is limited.
    #[serde(default, skip_serializing_if = "is_default")]
    pub plays: i32,
    /// False for an ambush. Otherwise the player could earn rewards by walking back and forth.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_rewarded: bool,
    /// Whether the player has dragged or pushed this turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_aim_spoilt: bool,
}

/// What loot turns into in town.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Payout {
    pub coins: u32,
    pub crystals: u32,
    /// The multiplier, in halves.
    pub halves: u32,
    /// The percentage of the full pay that this is.
    pub percent: u32,
}

impl Payout {
    pub fn multiplier(self) -> String {
        format!("×{}{}", self.halves / 2, if self.halves % 2 == 1 { ".5" } else { "" })
    }

    /// Formats the coins and the crystals, leaving out a kind of which there are none.
    pub fn brief(self) -> String {
        match (self.coins, self.crystals) {
            (coins, 0) => format!("${coins}"),
            (0, crystals) => format!("{crystals}◆"),
            (coins, crystals) => format!("${coins}+{crystals}◆"),
        }
    }
}

impl Expedition {
    pub fn new(setup: &Setup, seed: Seed, tables: Arc<Tables>) -> Self {
        let rank = setup.rank.clamp(1, tables.ranks.len());
        let tables =
            Arc::new(Arc::unwrap_or_clone(tables).hardened(setup.hardness).with_finds_of(rank));
        let copies = setup.deck.clone().unwrap_or_else(|| starting_deck(&tables));
        let deck = tables.cards.iter().enumerate().flat_map(|(kind, card)| {
            let count = copies.get(&card.id).map_or(0, |&count| count.min(99));
            vec![Card::Kind(kind); count as usize]
        });
        let level = |id| setup.levels.get(id).map_or(1, |&level| level.clamp(1, HIGHEST_LEVEL));
        let size = setup.size.max(tables.rank(rank).smallest);
        let health = tables.rank(setup.player_rank).health;
        let state = State {
            seed,
            rolls: 0,
            rank,
            health,
            full_health: health,
            fatigue: 0,
            rooms: generate_rooms(&tables, rank, size, &mut Rng::new(seed)),
            at: 0,
            deck: deck.collect(),
            levels: tables.cards.iter().map(|card| level(&card.id)).collect(),
            cast: Vec::new(),
            consumed: Vec::new(),
            relics: Vec::new(),
            met: Vec::new(),
            phase: Phase::Exploring,
            won: Vec::new(),
        };
        let terms = tables.numbers.terms(rank, setup.player_rank.min(tables.ranks.len()));
        Self { tables, terms, state }
    }

    pub fn rank(&self) -> &Rank {
        self.tables.rank(self.state.rank)
    }

    pub fn room(&self) -> &Room {
        &self.state.rooms[self.state.at]
    }

    pub fn fight(&self) -> Option<&Fight> {
        if let Phase::Fight(fight) = &self.state.phase { Some(fight) } else { None }
    }

    /// The rooms on the player's map. An unexplored room shows only whether the boss is in it.
    pub fn map(&self) -> Vec<Room> {
        let rooms = &self.state.rooms;
        let has_door = |room: &Room| {
            rooms.iter().any(|other| other.visited && other.place.distance(room.place) == 1)
        };
        let hide_contents = |room: &Room| {
            if room.is_known() {
                return room.clone();
            }
            let holds =
                if room.has_boss() { Contents::Boss(Vec::new()) } else { Contents::Nothing };
            Room { holds, coins: 0, crystals: 0, ..room.clone() }
        };
        rooms.iter().filter(|room| room.is_known() || has_door(room)).map(hide_contents).collect()
    }

    pub fn room_count(&self) -> usize {
        self.state.rooms.len()
    }

    pub(super) fn room_at(&self, place: Place) -> Option<usize> {
        self.state.rooms.iter().position(|room| room.place == place)
    }

    pub fn hand_size(&self) -> usize {
        (self.tables.numbers.base_hand - self.state.fatigue / FATIGUE_PER_CARD).max(1) as usize
    }

    /// The steps left until the hand shrinks, or `None` if it is already down to one card.
    pub fn steps_to_spare(&self) -> Option<i32> {
        (self.hand_size() > 1).then(|| FATIGUE_PER_CARD - self.state.fatigue % FATIGUE_PER_CARD)
    }

    pub fn carried(&self, loot: Loot) -> u32 {
        self.state.deck.iter().filter(|&&card| card == Card::Loot(loot)).count() as u32
    }

    pub fn loot_cards(&self) -> u32 {
        self.carried(Loot::Coin) + self.carried(Loot::Crystal)
    }

    /// What the loot carried would pay after the boss, with `one_more` card added if given.
    pub fn payout(&self, one_more: Option<Loot>) -> Payout {
        let [coins, crystals] = [Loot::Coin, Loot::Crystal]
            .map(|loot| self.carried(loot) + u32::from(one_more == Some(loot)));
        self.payout_of(coins, crystals, self.terms.pay)
    }

    /// What the loot carried would pay if the player left by the exit.
    pub fn payout_on_leaving(&self) -> Payout {
        let [coins, crystals] = [Loot::Coin, Loot::Crystal].map(|loot| self.carried(loot));
        self.payout_of(coins, crystals, self.terms.retreat_pay)
    }

    /// A percentage of what so many cards of each kind would pay in town.
    pub(super) fn payout_of(&self, coins: u32, crystals: u32, percent: u32) -> Payout {
        // The multiplier starts at 1, and each full pair of loot cards adds a half.
        let halves = 2 + (coins + crystals) / 2;
        let pay = |cards: u32, worth: u32| {
            let full = u128::from(cards) * u128::from(worth) * u128::from(halves) / 2;
            u32::try_from(full * u128::from(percent) / 100).unwrap_or(u32::MAX)
        };
        Payout {
            coins: pay(coins, self.rank().coin),
            crystals: pay(crystals, self.rank().crystal),
            halves,
            percent,
        }
    }

    /// The percentage chance of an ambush on stepping into a visited room.
    pub fn ambush_risk(&self) -> i32 {
        (self.loot_cards() as i32 * self.tables.numbers.ambush).min(100)
    }

    pub fn effects(&self, kind: usize) -> Vec<Effect> {
        self.tables.cards[kind].effects(self.state.levels[kind])
    }

    pub fn card_name(&self, card: Card) -> &str {
        match card {
            Card::Kind(kind) => &self.tables.cards[kind].name,
            Card::Loot(Loot::Coin) => "Coin",
            Card::Loot(Loot::Crystal) => "Crystal",
        }
    }

    pub fn card_text(&self, card: Card) -> String {
        match card {
            Card::Kind(kind) => {
                self.tables.cards[kind].text(self.state.levels[kind], &self.tables.numbers)
            }
            Card::Loot(_) => "This is loot. It does nothing until you are home.".to_owned(),
        }
    }

    /// How many more cards can be played this turn, if that is limited.
    pub fn plays_left(&self) -> Option<i32> {
        Some(self.tables.numbers.plays? - self.fight()?.plays)
    }

    pub(super) fn low_health(&self, enemy: &Enemy) -> LowHealth {
        let is_low = |health: i32, full: i32| {
            i64::from(health) * 100 <= i64::from(full) * i64::from(self.tables.numbers.low_health)
        };
        let player = is_low(self.state.health, self.state.full_health);
        LowHealth { itself: is_low(enemy.health, enemy.full_health), player }
    }

    pub fn temper(&self, enemy: &Enemy) -> Option<Temper> {
        self.low_health(enemy).temper(&self.tables.enemies[enemy.kind], enemy.stage)
    }

    pub fn enemy_name(&self, enemy: &Enemy) -> &str {
        &self.tables.enemies[enemy.kind].name
    }

    /// The skill that an enemy will use and its exact amount, or `None` if the enemy will move.
    pub fn intent(&self, enemy: &Enemy) -> Option<(&Skill, i32)> {
        let Intent::Skill(skill) = enemy.intent else { return None };
        let skill = self.tables.enemies[enemy.kind].skills.get(skill)?;
        Some((skill, self.amount_now(enemy, skill)))
    }

    /// What the enemy would pick among, if it had to think again in this place.
    pub fn possible_intents(&self, enemy: &Enemy, place: usize) -> Vec<(&Skill, i32)> {
        let kind = &self.tables.enemies[enemy.kind];
        let stance = enemy.stance(place, self.fight().map_or(1, |fight| fight.enemies.len()));
        let skills = preferred_skills(kind, stance, self.low_health(enemy)).into_iter();
        skills.map(|it| (&kind.skills[it], self.amount_now(enemy, &kind.skills[it]))).collect()
    }

    fn amount_now(&self, enemy: &Enemy, skill: &Skill) -> i32 {
        let is_aim_spoilt = self.fight().is_some_and(|fight| fight.is_aim_spoilt);
        let misses = skill.effect == SkillEffect::Aim && is_aim_spoilt;
        if misses { 0 } else { enemy.amount(skill, self.rank()) }
    }

    /// The damage that a skill would deal if the turn ended now, before the player's block.
    pub fn blow(&self, enemy: &Enemy, skill: &Skill) -> i32 {
        let (amount, percent) = (self.amount_now(enemy, skill), self.tables.numbers.thorns_strike);
        match skill.effect {
            SkillEffect::Thorns if percent > 0 && !enemy.is_harmed => {
                enemy.with_might((i64::from(amount) * i64::from(percent) / 100) as i32)
            }
            effect if effect.is_aggressive() => amount,
            _ => 0,
        }
    }

    /// The places in the row that one effect of a card would hit or poison.
    pub(super) fn places_harmed_by(&self, verb: Verb) -> Range<usize> {
        let row = self.fight().map_or(0, |fight| fight.enemies.len());
        match verb {
            Verb::Sweep | Verb::Fumes => 0..row,
            Verb::Far => row.saturating_sub(1)..row,
            _ if verb.harms() => 0..row.min(1),
            _ => 0..0,
        }
    }

    /// The health that one effect of a card would lose to the thorns of the enemies that it harms.
    pub fn thorns_met_by(&self, verb: Verb) -> i32 {
        let row = self.fight().map_or(&[][..], |fight| &fight.enemies);
        let thorns = |enemy: &Enemy| match self.intent(enemy) {
            Some((skill, amount)) if skill.effect == SkillEffect::Thorns => amount,
            _ => 0,
        };
        row[self.places_harmed_by(verb)].iter().map(thorns).sum()
    }

    /// Whether an effect has nothing to work on, as healing has at full health.
    pub(super) fn would_do_nothing(&self, Effect { verb, amount }: Effect) -> bool {
        let state = &self.state;
        match (verb, self.fight()) {
            (Verb::Heal, _) => state.health == state.full_health,
            (Verb::Rest, _) => state.fatigue == 0,
            (Verb::Scout, _) => {
                let is_near = |room: &Room| room.place.distance(self.room().place) <= amount as u32;
                state.rooms.iter().all(|room| room.is_known() || !is_near(room))
            }
            (Verb::Draw, Some(fight)) if fight.draw.is_empty() && fight.discards.is_empty() => true,
            (_, Some(fight)) => verb.needs_a_fight() && fight.enemies.is_empty(),
            (_, None) => false,
        }
    }

    /// The health that ending the turn now would cost.
    pub fn incoming(&self) -> i32 {
        let Some(fight) = self.fight() else { return 0 };
        let (mut blows, mut piercing) = (0, 0);
        for enemy in &fight.enemies {
            let Some((skill, _)) = self.intent(enemy) else { continue };
            if skill.effect.pierces() {
                piercing += self.blow(enemy, skill);
            } else {
                blows += self.blow(enemy, skill);
            }
        }
        (blows - fight.block).max(0) + piercing + self.dark_damage(fight)
    }

    /// The damage that the dark deals this turn. It grows in a long fight, so every fight ends.
    pub fn dark_damage(&self, fight: &Fight) -> i32 {
        (fight.turn - self.tables.numbers.long_fight).max(0)
    }

    pub(super) fn next_rng(&mut self) -> Rng {
        self.state.rolls = self.state.rolls.wrapping_add(1);
        Rng::stream(self.state.seed, &[self.state.rolls.into()])
    }

    /// A copy that holds only what the player knows, for trying moves on. Unknown rooms are blank
    /// or missing, and `seed` replaces the real seed.
    pub fn player_view(&self, seed: Seed) -> Self {
        // The bot copies a fight many times a move, so leave out the map, which it does not need.
        let rooms = if self.fight().is_some() { vec![self.room().clone()] } else { self.map() };
        let at = rooms.iter().position(|room| room.place == self.room().place).unwrap_or(0);
        Self {
            tables: self.tables.clone(),
            terms: self.terms,
            state: State { seed, rolls: 0, rooms, at, ..self.state.clone() },
        }
    }

    fn status(&self) -> Option<Status> {
        if let Phase::Over { status, .. } = self.state.phase { Some(status) } else { None }
    }

    /// The payout, if the player got home. Loot is worth nothing otherwise.
    pub(super) fn brought_home(&self) -> Option<Payout> {
        match self.status()? {
            Status::Won => Some(self.payout(None)),
            Status::Retreated => Some(self.payout_on_leaving()),
            _ => None,
        }
    }

    /// The kinds of card that would lose a level if the player left by the exit. Without this
    /// cost, going home for another map would be free. It begins with the first step.
    pub fn lowered_by_leaving(&self) -> Vec<usize> {
        let has_stepped =
            self.state.rooms.iter().any(|room| room.visited && room.place != ENTRANCE);
        if has_stepped { self.best_trained(self.tables.numbers.retreat_levels) } else { Vec::new() }
    }

    /// Up to this many of the trained kinds in the deck, by level and then by copies.
    fn best_trained(&self, kinds: i32) -> Vec<usize> {
        let mut trained = Vec::new();
        for Stack { card, copies, .. } in stacks(&self.state.deck) {
            if let Card::Kind(kind) = card
                && self.state.levels[kind] > 1
            {
                trained.push((kind, copies));
            }
        }
        trained.sort_by_key(|&(kind, copies)| Reverse((self.state.levels[kind], copies)));
        trained.into_iter().take(kinds as usize).map(|(kind, _)| kind).collect()
    }

    /// Giving up costs what leaving does at the exit, and what death does anywhere else. Otherwise
    /// nobody would walk out, or stay to die.
    fn setback(&self) -> Option<Setback> {
        let is_retreat = match self.status() {
            Some(Status::Won) => return None,
            Some(status) => status == Status::Retreated,
            None => self.state.phase == Phase::Exploring && self.room().place == ENTRANCE,
        };
        let defeat = self.tables.numbers.defeat;
        let kinds = if is_retreat { self.lowered_by_leaving() } else { self.best_trained(defeat) };
        let is_free = if is_retreat { kinds.is_empty() } else { defeat == 0 };
        let cards = kinds.iter().map(|&kind| self.tables.cards[kind].id.clone()).collect();
        (!is_free).then_some(Setback { cards, is_retreat })
    }

    pub fn haul(&self, campaign: &str) -> Haul {
        let Payout { coins, crystals, .. } = self.brought_home().unwrap_or_default();
        let cleared = self.status() == Some(Status::Won);
        let Tables { cards, ranks, .. } = &*self.tables;
        let all_but_last = &ranks[..ranks.len().saturating_sub(1)];
        Haul {
            campaign: campaign.to_owned(),
            coins,
            crystals,
            experience: if cleared { self.terms.experience } else { 0 },
            consumed: self.state.consumed.iter().map(|&kind| cards[kind].id.clone()).collect(),
            won: self.state.won.iter().map(|&kind| cards[kind].id.clone()).collect(),
            setback: self.setback(),
            thresholds: all_but_last.iter().map(|rank| rank.threshold).collect(),
            last_dungeon: cleared && self.state.rank == ranks.len(),
        }
    }
}
