//! One floor: a dungeon of Scoundrel, played under the powers that are in force.

use std::sync::Arc;

use super::delver::{Delver, Extras};
use super::event::{Event, Log};
use super::moves::Refusal;
use super::powers::{Fate, Powers};
use crate::engine::Rng;
use crate::rules::{self, Card, Deck, Dungeon, Move, Outcome, Setup};

/// A card that lies face down is turned up once the room has no more cards than this.
pub const TURNED_UP_AMONG: usize = 2;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Floor {
    dungeon: Dungeon,
    extras: Extras,
    face_down: Option<Card>,
    powers: Arc<Powers>,
}

/// Exactly what a move will do, without the cards that it will show.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Preview {
    pub events: Vec<Event>,
    pub after: Delver,
}

impl Floor {
    /// Deals these cards, top first. There is no floor without cards, or with one of them twice.
    pub fn deal(cards: Vec<Card>, gold: i32, powers: Arc<Powers>, log: &mut Log) -> Option<Self> {
        let dungeon = Dungeon::new(&Setup::default().with_deck(Deck::new(cards).ok()?), 0);
        let entered =
            rules::Event::Entered { room: 1, dealt: dungeon.room().collect(), unseen: true };
        let mut floor =
            Self { dungeon, extras: Extras { gold, ..Extras::default() }, face_down: None, powers };
        let mut delver = floor.delver();
        floor.powers.begin_floor(&mut delver, log);
        floor.set_delver(delver);
        floor.enter_room(entered, false, log);
        Some(floor)
    }

    /// It holds the order of the deck, and the card that lies face down.
    pub fn dungeon(&self) -> &Dungeon {
        &self.dungeon
    }

    pub fn extras(&self) -> &Extras {
        &self.extras
    }

    pub fn powers(&self) -> &Powers {
        &self.powers
    }

    pub fn face_down(&self) -> Option<Card> {
        self.face_down
    }

    /// The cards of the room that lie face up.
    pub fn cards_in_sight(&self) -> impl Iterator<Item = Card> {
        self.dungeon.room().filter(|&card| Some(card) != self.face_down)
    }

    /// The cards whose places a player does not know, sorted.
    pub fn unseen(&self) -> Vec<Card> {
        let mut unseen = self.dungeon.unseen().to_vec();
        unseen.extend(self.face_down);
        unseen.sort();
        unseen
    }

    pub fn delver(&self) -> Delver {
        Delver { hero: self.dungeon.hero().clone(), extras: self.extras }
    }

    pub fn set_delver(&mut self, delver: Delver) {
        self.dungeon.set_hero(delver.hero);
        self.extras = delver.extras;
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.dungeon.outcome()
    }

    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        // It is refused as a card that is elsewhere would be, so that guessing tells nothing.
        if let Some(card) = mv.card()
            && Some(card) == self.face_down
        {
            return Err(Refusal::Table(rules::Refusal::NotInRoom(card)));
        }
        self.dungeon.check(mv).map_err(Refusal::Table)?;
        if mv == Move::Skip
            && let Some(bar) = self.powers.bar(&self.delver())
        {
            return Err(Refusal::Barred(bar.to_owned()));
        }
        Ok(())
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = self.dungeon.legal_moves();
        moves.retain(|&mv| self.check(mv).is_ok());
        moves
    }

    pub fn preview(&self, mv: Move) -> Result<Preview, Refusal> {
        let (mut next, mut log) = (self.clone(), Log::kept());
        next.play(mv, &mut log)?;
        let mut events = log.events();
        events.retain(|event| {
            !matches!(event, Event::TurnedUp(_) | Event::Table(rules::Event::Entered { .. }))
        });
        Ok(Preview { events, after: next.delver() })
    }

    pub fn play(&mut self, mv: Move, log: &mut Log) -> Result<(), Refusal> {
        self.check(mv)?;
        let mut delver = self.delver();
        let Some(card) = mv.card() else {
            log.tell(|| Event::Table(rules::Event::Skipped));
            self.turn_up(log);
            self.powers.skip(&mut delver, log);
            self.set_delver(delver);
            let entered = self.dungeon.skip_room();
            self.enter_room(entered, true, log);
            return Ok(());
        };
        let fate = self.powers.face(&mut delver, card, matches!(mv, Move::Barehanded(_)), log);
        self.set_delver(delver);
        let followed = match fate {
            Fate::Faced => self.dungeon.discard(card),
            Fate::UnderTheDeck => self.dungeon.put_under(card),
        };
        for event in followed {
            self.enter_room(event, false, log);
        }
        if self.dungeon.room().count() <= TURNED_UP_AMONG {
            self.turn_up(log);
        }
        Ok(())
    }

    /// A floor that looks the same to a player, with all that is hidden from them shuffled.
    pub fn sample(&self, rng: &mut Rng) -> Self {
        let mut floor = self.clone();
        floor.face_down = floor.dungeon.shuffle_unseen(self.face_down, rng);
        floor
    }

    /// Follows the dealing of a room. Any other event of the dungeon's is ignored.
    fn enter_room(&mut self, event: rules::Event, follows_skip: bool, log: &mut Log) {
        let rules::Event::Entered { room, mut dealt, unseen } = event else { return };
        let mut delver = self.delver();
        let carried = self.dungeon.room().find(|card| !dealt.contains(card));
        // The unseen cards are dealt first, and a card that has been seen cannot be hidden.
        let can_hide = unseen && self.dungeon.room().count() > TURNED_UP_AMONG;
        if can_hide && self.powers.hides_a_card(&delver) {
            self.face_down = Some(dealt.remove(0));
        }
        log.tell(|| Event::Table(rules::Event::Entered { room, dealt, unseen }));
        self.powers.enter_room(&mut delver, carried, follows_skip, log);
        self.set_delver(delver);
    }

    fn turn_up(&mut self, log: &mut Log) {
        if let Some(card) = self.face_down.take() {
            log.tell(|| Event::TurnedUp(card));
        }
    }
}
