//! An expedition under way, and what can be read from it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::effect::Effect;
use super::enemy::{Enemy, Intent};
use super::kinds::{Rank, Skill, SkillEffect};
use super::map::{Holds, Room};
use super::moves::Loot;
use super::tables::Tables;
use crate::engine::grid::Place;
use crate::engine::rng::{Rng, Seed};
use crate::engine::rules::Status;

const FATIGUE_A_CARD: i32 = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Expedition {
    pub tables: Arc<Tables>,
    pub state: State,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub(super) seed: Seed,
    /// How many times chance has been called on. It names the next stream.
    pub(super) rolls: u32,
    pub rank: usize,
    pub health: i32,
    pub full_health: i32,
    pub fatigue: i32,
    pub(super) rooms: Vec<Room>,
    pub(super) at: usize,
    /// Every card carried, sorted, whichever pile a fight has it in.
    pub deck: Vec<Card>,
    /// By kind of card.
    pub levels: Vec<i32>,
    /// A kind for each card that has been cast on the map, and for each that was used up.
    pub cast: Vec<usize>,
    pub consumed: Vec<usize>,
    /// Each kind, with the charges that it has left.
    pub relics: Vec<(usize, i32)>,
    pub met: Vec<usize>,
    pub phase: Phase,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Card {
    Kind(usize),
    Loot(Loot),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Exploring,
    Event(usize),
    Fight(Fight),
    Over { status: Status, cause: Option<String> },
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    /// The nearest first.
    pub enemies: Vec<Enemy>,
    /// Sorted. A card is drawn from it at random, so it has no order to hide.
    pub draw: Vec<Card>,
    pub hand: Vec<Card>,
    /// Out until the turn ends.
    pub played: Vec<Card>,
    pub discards: Vec<Card>,
    /// Out until the fight ends.
    pub spent: Vec<Card>,
    pub block: i32,
    pub might: i32,
    /// Cards that the next hand will be short of.
    pub hex: i32,
    pub turn: i32,
    /// Whether winning it clears the dungeon.
    pub boss: bool,
}

/// What loot turns into in town.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Payout {
    pub coins: u32,
    pub crystals: u32,
    /// The multiplier, in halves.
    pub halves: u32,
}

impl Payout {
    pub fn multiplier(self) -> String {
        format!("×{}{}", self.halves / 2, if self.halves % 2 == 1 { ".5" } else { "" })
    }

    /// Coins, and crystals if there are any.
    pub fn brief(self) -> String {
        if self.crystals == 0 {
            format!("${}", self.coins)
        } else {
            format!("${}+{}◆", self.coins, self.crystals)
        }
    }
}

impl Expedition {
    pub fn rank(&self) -> &Rank {
        self.tables.rank(self.state.rank)
    }

    pub fn room(&self) -> &Room {
        &self.state.rooms[self.state.at]
    }

    pub fn fight(&self) -> Option<&Fight> {
        if let Phase::Fight(fight) = &self.state.phase { Some(fight) } else { None }
    }

    /// The rooms that the player knows of. One that is not yet known holds nothing, or the boss.
    pub fn map(&self) -> Vec<Room> {
        let rooms = &self.state.rooms;
        let has_door = |room: &Room| {
            rooms.iter().any(|other| other.visited && other.place.distance(room.place) == 1)
        };
        let disguise = |room: &Room| match room {
            _ if room.is_known() => room.clone(),
            _ => Room {
                holds: if room.has_boss() { Holds::Boss(Vec::new()) } else { Holds::Nothing },
                coins: 0,
                crystals: 0,
                ..room.clone()
            },
        };
        rooms.iter().filter(|room| room.is_known() || has_door(room)).map(disguise).collect()
    }

    pub fn room_count(&self) -> usize {
        self.state.rooms.len()
    }

    pub(super) fn room_at(&self, place: Place) -> Option<usize> {
        self.state.rooms.iter().position(|room| room.place == place)
    }

    pub fn hand_size(&self) -> usize {
        (self.tables.numbers.base_hand - self.state.fatigue / FATIGUE_A_CARD).max(1) as usize
    }

    /// Until the hand shrinks, if it still can.
    pub fn steps_to_spare(&self) -> Option<i32> {
        (self.hand_size() > 1).then(|| FATIGUE_A_CARD - self.state.fatigue % FATIGUE_A_CARD)
    }

    pub fn carried(&self, loot: Loot) -> u32 {
        self.state.deck.iter().filter(|&&card| card == Card::Loot(loot)).count() as u32
    }

    pub fn loot_cards(&self) -> u32 {
        self.carried(Loot::Coin) + self.carried(Loot::Crystal)
    }

    /// For the loot carried, and perhaps one more card.
    pub fn payout(&self, one_more: Option<Loot>) -> Payout {
        let [coins, crystals] = [Loot::Coin, Loot::Crystal]
            .map(|loot| self.carried(loot) + u32::from(one_more == Some(loot)));
        // 1 + (X / 2) × 0.5, with X / 2 a whole number.
        let halves = 2 + (coins + crystals) / 2;
        let pay = |cards: u32, worth: u32| {
            (u64::from(cards * worth) * u64::from(halves) / 2).min(u32::MAX.into()) as u32
        };
        Payout {
            coins: pay(coins, self.rank().coin),
            crystals: pay(crystals, self.rank().crystal),
            halves,
        }
    }

    /// In percent, for a step into a visited room.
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
            Card::Kind(kind) => self.tables.cards[kind].text(self.state.levels[kind]),
            Card::Loot(_) => "Loot. It does nothing until you are home.".to_owned(),
        }
    }

    pub fn enemy_name(&self, enemy: &Enemy) -> &str {
        &self.tables.enemies[enemy.kind].name
    }

    /// The skill that an enemy will use, and its exact number. With none, it will move.
    pub fn intent(&self, enemy: &Enemy) -> Option<(&Skill, i32)> {
        let Intent::Skill(skill) = enemy.intent else { return None };
        let skill = self.tables.enemies[enemy.kind].skills.get(skill)?;
        Some((skill, enemy.amount(skill, self.rank())))
    }

    /// An intent in words: the skill's name, what it will do, and whether that is an attack.
    pub fn plan_of(&self, enemy: &Enemy) -> (&str, String, bool) {
        let Some((skill, amount)) = self.intent(enemy) else {
            return ("Out of position", "will move".to_owned(), false);
        };
        let plan = match skill.effect {
            SkillEffect::Strike => format!("hits for {amount}"),
            SkillEffect::Drain => format!("drains {amount}"),
            SkillEffect::Guard => format!("blocks {amount}"),
            SkillEffect::Mend => format!("heals {amount}"),
            SkillEffect::Rally => format!("all +{amount} might"),
            SkillEffect::Hex => format!("you draw -{amount}"),
        };
        (&skill.name, plan, skill.effect.is_aggressive())
    }

    /// The health that ending the turn now would cost.
    pub fn incoming(&self) -> i32 {
        let Some(fight) = self.fight() else { return 0 };
        let intents = fight.enemies.iter().filter_map(|enemy| self.intent(enemy));
        let blows: i32 = intents
            .filter(|(skill, _)| skill.effect.is_aggressive())
            .map(|(_, amount)| amount)
            .sum();
        (blows - fight.block).max(0) + self.darkness(fight)
    }

    /// It grows with each turn of a long fight, so that every fight ends.
    pub(super) fn darkness(&self, fight: &Fight) -> i32 {
        (fight.turn - self.tables.numbers.long_fight).max(0)
    }

    pub(super) fn roll(&mut self) -> Rng {
        self.state.rolls = self.state.rolls.wrapping_add(1);
        Rng::stream(self.state.seed, &[self.state.rolls.into()])
    }

    /// This expedition as the player knows it, for a computer player to try moves on: the unknown
    /// rooms are blank or missing, and chance comes from `rng` and not from the real seed.
    pub fn imagine(&self, rng: Seed) -> Self {
        let rooms = self.map();
        let at = rooms.iter().position(|room| room.place == self.room().place).unwrap_or(0);
        Self {
            tables: self.tables.clone(),
            state: State { seed: rng, rolls: 0, rooms, at, ..self.state.clone() },
        }
    }
}
