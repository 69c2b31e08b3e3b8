//! A game of Scoundrel, from the first room to the last.

use serde::{Deserialize, Serialize};

use super::card::{Card, Kind};
use super::event::{Event, Preview};
use super::hero::{Hero, Weapon};
use super::merchant::{Bargain, BargainTable};
use super::moves::{Move, Refusal};
use super::setup::{MAX_LIFE, RuleSet, Setup};
use crate::engine::{Rng, Seed};

/// The number of cards in a full room.
pub const ROOM_SIZE: usize = 4;

const LAP_STREAM: u64 = 1;
const MERCHANT_STREAM: u64 = 2;

/// A position. It never changes: [`play`](Self::play) returns the next one.
///
/// It holds the seed and the order of the deck, so give a bot a [`View`](crate::View) of it. Save
/// it with [`to_json`](Self::to_json), or with serde.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dungeon {
    pub(super) state: State,
    pub(super) bargains: BargainTable,
}

/// The part of a position that is saved: all but the table of bargains.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub(super) rules: RuleSet,
    pub(super) endless: bool,
    pub(super) seed: Seed,
    pub(super) hero: Hero,
    /// A faced card leaves a gap, so that the others keep their places.
    pub(super) room: [Option<Card>; ROOM_SIZE],
    /// The top of the deck, top first.
    pub(super) unseen: Vec<Card>,
    /// The bottom of the deck, in the order in which it will return.
    pub(super) skipped: Vec<Card>,
    /// The cards faced in this lap, oldest first.
    pub(super) faced: Vec<Card>,
    pub(super) room_begun: bool,
    pub(super) drank_here: bool,
    pub(super) skipped_last: bool,
    pub(super) room_number: u32,
    pub(super) lap: u32,
    /// The total value of the monsters slain.
    pub(super) slain: u32,
}

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The last card was faced alive.
    Won,
    /// Life fell to zero or below.
    Lost,
}

impl Dungeon {
    /// Deals the first room. The same setup and seed give the same game in every version.
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let bargains =
            if setup.has_merchants() { BargainTable::built_in() } else { BargainTable::default() };
        Self::with_bargains(setup, Seed(seed), bargains)
    }

    pub(super) fn with_bargains(setup: &Setup, seed: Seed, bargains: BargainTable) -> Self {
        let mut state = State {
            rules: setup.rules,
            endless: setup.endless,
            seed,
            hero: Hero { life: setup.starting_life(), weapon: None },
            room: [None; ROOM_SIZE],
            unseen: setup.cards(seed),
            skipped: Vec::new(),
            faced: Vec::new(),
            room_begun: false,
            drank_here: false,
            skipped_last: false,
            room_number: 0,
            lap: 1,
            slain: 0,
        };
        state.enter_room();
        Self { state, bargains }
    }

    /// Shows the player the order of the whole deck, by treating every card in it as skipped.
    pub(crate) fn with_order_shown(mut self) -> Self {
        let unseen = std::mem::take(&mut self.state.unseen);
        self.state.skipped.splice(..0, unseen);
        self
    }

    /// Makes a move, and returns the next position with what happened on the way.
    pub fn play(&self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        self.check(mv)?;
        let mut state = self.state.clone();
        let mut events = Vec::new();
        if let Some(card) = mv.card() {
            events.extend(state.face(card, matches!(mv, Move::Barehanded(_)), &self.bargains));
            events.extend(state.advance());
        } else {
            events.extend([Event::Skipped, state.skip()]);
        }
        Ok((Self { state, bargains: self.bargains.clone() }, events))
    }

    /// What a move would do. It tells nothing that is hidden from the player.
    pub fn preview(&self, mv: Move) -> Result<Preview, Refusal> {
        let (next, events) = self.play(mv)?;
        Ok(match events.into_iter().next() {
            Some(Event::Traded { .. }) | None => {
                Preview::Gamble { boon_percent: self.bargains.boon_percent() }
            }
            Some(event) => Preview::Certain { event, life: next.life() },
        })
    }

    /// Says why a move is not allowed, if it is not.
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        match mv {
            _ if self.outcome().is_some() => Err(Refusal::GameOver),
            Move::Face(card) | Move::Barehanded(card) if !self.state.room.contains(&Some(card)) => {
                Err(Refusal::NotInRoom(card))
            }
            Move::Barehanded(card) if !matches!(card.kind(), Kind::Monster | Kind::Helper) => {
                Err(Refusal::NotAMonster(card))
            }
            Move::Skip if self.state.room_begun => Err(Refusal::RoomBegun),
            Move::Skip if self.deck_size() == 0 => Err(Refusal::DeckEmpty),
            Move::Skip if self.state.skipped_last => Err(Refusal::SkippedLastRoom),
            Move::Face(_) | Move::Barehanded(_) | Move::Skip => Ok(()),
        }
    }

    /// Every move that is allowed, from left to right and then the skip.
    pub fn legal_moves(&self) -> Vec<Move> {
        let moves = self.room().flat_map(|card| [Move::Face(card), Move::Barehanded(card)]);
        moves.chain([Move::Skip]).filter(|&mv| self.check(mv).is_ok()).collect()
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.life() <= 0 {
            Some(Outcome::Lost)
        } else if self.room().next().is_none() {
            Some(Outcome::Won)
        } else {
            None
        }
    }

    /// The final score, once there is one.
    pub fn score(&self) -> Option<i64> {
        match self.outcome() {
            None => None,
            Some(_) if self.is_endless() => Some(self.state.slain.into()),
            Some(_) => Some((self.life() - self.monsters_left() + self.bonus()).into()),
        }
    }

    /// The total value of the unfought monsters in the room and the deck.
    pub(crate) fn monsters_left(&self) -> i32 {
        let left = self.room().chain(self.deck()).filter(|card| card.kind() == Kind::Monster);
        left.map(|card| i32::from(card.value())).sum()
    }

    /// The points for ending on a potion at full life.
    pub(super) fn bonus(&self) -> i32 {
        let earned = self.rules().last_potion_scores()
            && self.life() == MAX_LIFE
            && self.outcome().is_some();
        match self.state.faced.last() {
            Some(card) if earned && card.kind() == Kind::Potion => card.value().into(),
            _ => 0,
        }
    }

    /// The rule set in force.
    pub fn rules(&self) -> RuleSet {
        self.state.rules
    }

    /// Whether a cleared dungeon is dealt again.
    pub fn is_endless(&self) -> bool {
        self.state.endless
    }

    /// The player's life, at most 20. The last blow may take it below zero.
    pub fn life(&self) -> i32 {
        self.state.hero.life
    }

    /// The weapon in hand.
    pub fn weapon(&self) -> Option<&Weapon> {
        self.state.hero.weapon.as_ref()
    }

    /// The cards on the table, from left to right.
    pub fn room(&self) -> impl Iterator<Item = Card> + use<> {
        self.state.room.into_iter().flatten()
    }

    /// The room by place, from left to right. A faced card leaves a gap until the next room.
    pub fn places(&self) -> [Option<Card>; ROOM_SIZE] {
        self.state.room
    }

    /// The cards still to come, top first. A player does not know this order.
    pub fn deck(&self) -> impl Iterator<Item = Card> {
        self.state.unseen.iter().chain(&self.state.skipped).copied()
    }

    /// How many cards are still to come.
    pub fn deck_size(&self) -> usize {
        self.state.unseen.len() + self.state.skipped.len()
    }

    /// The cards not yet dealt, in an order that a player does not know.
    pub(crate) fn unseen(&self) -> &[Card] {
        &self.state.unseen
    }

    /// The skipped cards at the bottom of the deck, in the order in which they will return.
    pub fn skipped(&self) -> &[Card] {
        &self.state.skipped
    }

    /// The cards faced in this lap, oldest first.
    pub fn faced(&self) -> &[Card] {
        &self.state.faced
    }

    /// The number of this room, from 1. Skipped rooms count.
    pub fn room_number(&self) -> u32 {
        self.state.room_number
    }

    /// The number of this lap, from 1. Only an endless game has a second.
    pub fn lap(&self) -> u32 {
        self.state.lap
    }

    /// What a merchant may do, each with its chance in percent. Empty without jokers.
    pub fn bargains(&self) -> impl Iterator<Item = (&Bargain, u8)> {
        self.bargains.odds()
    }

    /// Whether a potion has been drunk in this room.
    pub fn drank_here(&self) -> bool {
        self.state.drank_here
    }

    pub(crate) fn slain_total(&self) -> u32 {
        self.state.slain
    }
}

/// For Delve, whose charms and twists decide what a card does to the hero. Which moves are allowed,
/// and how the rooms follow one another, is still decided here. Each step must have passed `check`.
impl Dungeon {
    pub(crate) fn hero(&self) -> &Hero {
        &self.state.hero
    }

    pub(crate) fn set_hero(&mut self, hero: Hero) {
        self.state.hero = hero;
    }

    /// Takes a card that has had its effect out of the room.
    pub(crate) fn discard(&mut self, card: Card) -> Vec<Event> {
        self.state.take(card);
        self.state.faced.push(card);
        self.state.advance()
    }

    /// Moves a card from the room to the bottom of the deck.
    pub(crate) fn put_under(&mut self, card: Card) -> Vec<Event> {
        self.state.take(card);
        self.state.skipped.push(card);
        self.state.advance()
    }

    /// Returns the event of the room that follows.
    pub(crate) fn skip_room(&mut self) -> Event {
        self.state.skip()
    }

    /// Shuffles all that a player cannot see, whatever its order was. Returns the card that now lies
    /// in the place of the one face down.
    pub(crate) fn shuffle_unseen(
        &mut self,
        face_down: Option<Card>,
        rng: &mut Rng,
    ) -> Option<Card> {
        let State { unseen, room, .. } = &mut self.state;
        unseen.extend(face_down);
        unseen.sort_unstable();
        rng.shuffle(unseen);
        let place = room.iter_mut().find(|place| place.is_some() && **place == face_down)?;
        *place = unseen.pop();
        *place
    }
}

impl State {
    fn take(&mut self, card: Card) {
        self.room = self.room.map(|place| place.filter(|&other| other != card));
        self.room_begun = true;
    }

    fn face(&mut self, card: Card, barehanded: bool, bargains: &BargainTable) -> Option<Event> {
        self.take(card);
        self.faced.push(card);
        Some(match card.kind() {
            Kind::Monster => {
                let (weapon, damage) = self.hero.fight(card, barehanded, self.rules);
                let fatal = self.hero.life <= 0;
                if !fatal {
                    self.slain = self.slain.saturating_add(card.value().into());
                }
                Event::Fought { monster: card, weapon, damage, fatal }
            }
            Kind::Weapon => {
                Event::Equipped { weapon: card, replaced: self.hero.equip(card.value()) }
            }
            Kind::Potion => {
                let second = self.drank_here && self.rules.one_potion_a_room();
                self.drank_here = true;
                let healed = if second { 0 } else { self.hero.heal(card.value()) };
                Event::Drank { potion: card, healed, second }
            }
            Kind::Merchant => {
                let stream = [MERCHANT_STREAM, self.lap.into(), card.value().into()];
                let bargain = bargains.roll(Rng::stream(self.seed, &stream))?.clone();
                Event::Traded { result: bargain.apply(&mut self.hero), bargain }
            }
            Kind::Helper => return None,
        })
    }

    /// After a card is faced, deals the next room, begins the next lap or wins, if one is due.
    fn advance(&mut self) -> Vec<Event> {
        let deck_is_empty = self.unseen.is_empty() && self.skipped.is_empty();
        match self.room.iter().flatten().count() {
            _ if self.hero.life <= 0 => Vec::new(),
            0 | 1 if !deck_is_empty => vec![self.enter_room()],
            0 if self.endless => vec![self.begin_lap(), self.enter_room()],
            0 => vec![Event::Won],
            _ => Vec::new(),
        }
    }

    fn skip(&mut self) -> Event {
        self.skipped.extend(std::mem::take(&mut self.room).into_iter().flatten());
        let entered = self.enter_room();
        self.skipped_last = true;
        entered
    }

    fn begin_lap(&mut self) -> Event {
        self.lap = self.lap.saturating_add(1);
        self.unseen = std::mem::take(&mut self.faced);
        // Sorting makes the new order depend on the seed alone, and not on the last lap's play.
        self.unseen.sort();
        Rng::stream(self.seed, &[LAP_STREAM, self.lap.into()]).shuffle(&mut self.unseen);
        Event::LapBegan(self.lap)
    }

    fn enter_room(&mut self) -> Event {
        let carried = self.room.into_iter().flatten().next();
        let unseen = !self.unseen.is_empty();
        let mut dealt = Vec::new();
        for pile in [&mut self.unseen, &mut self.skipped] {
            let wanted = ROOM_SIZE - usize::from(carried.is_some()) - dealt.len();
            dealt.extend(pile.drain(..wanted.min(pile.len())));
        }
        let mut cards = carried.into_iter().chain(dealt.iter().copied());
        self.room = std::array::from_fn(|_| cards.next());
        self.room_begun = false;
        self.drank_here = false;
        self.skipped_last = false;
        self.room_number = self.room_number.saturating_add(1);
        Event::Entered { room: self.room_number, dealt, unseen }
    }
}
