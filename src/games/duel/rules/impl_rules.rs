//! Duel's implementation of [`Rules`].

use std::sync::Arc;

use super::event::Event;
use super::field::Field;
use super::moves::{Move, Refusal};
use super::setup::Setup;
use super::state::Duel;
use super::tables::Tables;
use crate::engine::{Content, Ending, Faults, GameId, Impossible, Rules, Seed, Status, Term};

impl Rules for Duel {
    const ID: GameId = GameId::new("duel");
    const TITLE: &'static str = "Duel";

    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Saved = Field;

    fn mode(setup: &Setup) -> String {
        setup.computer.map_or("two players".to_owned(), |level| level.to_string())
    }

    fn content(_: &Setup) -> Content {
        Tables::built_in_content()
    }

    fn awaits_computer(&self) -> bool {
        self.computer_to_move().is_some()
    }

    fn forbids_undo(&self) -> Option<&'static str> {
        self.setup.computer.is_none().then_some("There is no undo across a hand-over.")
    }

    fn start(setup: &Setup, seed: Seed, content: &Content) -> Result<Self, Faults> {
        Ok(Self::new(setup, seed, Arc::new(Tables::read(content)?)))
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.field.legal_moves().collect()
    }

    fn play(&self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        let mut next = self.clone();
        let mut events = Vec::new();
        next.field.play(mv, &self.tables, &mut |step, _| events.extend(self.event_for(step)))?;
        Ok((next, events))
    }

    fn outcome(&self) -> Option<Ending> {
        let status = match (self.field.has_lost(0), self.field.has_lost(1)) {
            (false, false) => return None,
            (false, true) => Status::Won,
            (true, false) => Status::Lost,
            (true, true) => Status::Drawn,
        };
        let (deck, _) = self.tables.deck(self.setup.decks[1]);
        let cause = (status == Status::Lost).then(|| format!("The {deck} deck"));
        Some(Ending { status, cause })
    }

    fn tally(&self) -> Vec<Term> {
        let term = |seat: usize, sign: i32| {
            let discards = self.field.sides[seat].discards.len() as i32;
            Term::new(format!("Discards: {}", self.seat_name(seat)), sign * discards)
        };
        vec![term(1, 1), term(0, -1)]
    }

    fn whereabouts(&self) -> String {
        let [ours, theirs] = self.field.sides.each_ref().map(|side| side.discards.len());
        format!("discards {ours} to {theirs}")
    }

    fn save(&self) -> Field {
        self.field.clone()
    }

    fn load(&self, field: Field) -> Result<Self, Impossible> {
        Impossible::unless(field.turn < 2, "it is nobody's turn")?;
        for (seat, (side, known)) in field.sides.iter().zip(&self.field.sides).enumerate() {
            let same_cards = side.cards() == known.cards();
            Impossible::unless(same_cards, "the cards are not those of the deck")?;
            let creatures_are_valid = side.lanes.iter().flatten().all(|creature| {
                (0..1000).contains(&creature.strength) && (1..1000).contains(&creature.health)
            });
            let smallest_hand = if seat == field.turn && !field.is_over() { 4 } else { 3 };
            let hand_is_valid = (smallest_hand..=5).contains(&side.hand.len());
            Impossible::unless(
                creatures_are_valid && hand_is_valid,
                "no such hand or creature could be",
            )?;
        }
        Ok(Self { field, ..self.clone() })
    }
}
