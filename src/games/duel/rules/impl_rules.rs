//! A duel as the shell sees it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, IntoStaticStr, VariantArray};

use super::event::Event;
use super::field::{Beat, Field, Side};
use super::moves::{Lane, Move, Refusal};
use super::tables::{Kind, Tables};
use crate::engine::content::{Content, Faults};
use crate::engine::rng::{Rng, Seed};
use crate::engine::rules::{Ending, Impossible, Rules, Status, Term};
use crate::engine::text::{UnknownWord, Word};

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Display,
    IntoStaticStr,
    VariantArray,
    SerializeDisplay,
    DeserializeFromStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl std::str::FromStr for Level {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        Self::read(text)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Who has seat 1. With none, a friend at the same keyboard does.
    pub computer: Option<Level>,
    /// By seat, as places in the table of decks.
    pub decks: [usize; 2],
}

impl Default for Setup {
    fn default() -> Self {
        Self { computer: Some(Level::Normal), decks: [0, 1] }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Duel {
    pub tables: Arc<Tables>,
    pub setup: Setup,
    pub field: Field,
}

/// The field after the placement or after one lane's fight, with the events that led to it.
pub struct Stage {
    pub lane: Option<Lane>,
    pub field: Field,
    pub events: Vec<Event>,
}

impl Duel {
    pub fn new(setup: &Setup, seed: Seed, tables: Arc<Tables>) -> Self {
        let field = Field::deal(
            setup.decks.map(|deck| tables.deck(deck).1.as_slice()),
            &mut Rng::new(seed),
        );
        Self { tables, setup: setup.clone(), field }
    }

    pub fn seat_name(&self, seat: usize) -> &'static str {
        (if self.setup.computer.is_some() { ["You", "Computer"] } else { ["Player 1", "Player 2"] })
            [seat]
    }

    /// The seat whose hand may be shown.
    pub fn viewer(&self) -> usize {
        if self.setup.computer.is_some() { 0 } else { self.field.turn }
    }

    /// The computer's level, if it is to move.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.setup.computer.filter(|_| self.field.turn == 1 && !self.field.is_over())
    }

    fn tell(&self, beat: Beat) -> Option<Event> {
        Event::new(
            beat,
            &self.tables,
            if self.setup.computer.is_some() {
                ["Your", "Their"]
            } else {
                ["Player 1's", "Player 2's"]
            },
        )
    }

    /// A move lane by lane. There are no stages if it is not legal.
    pub fn stages(&self, mv: Move) -> Vec<Stage> {
        let (mut stages, mut events) = (Vec::new(), Vec::new());
        let mut watch = |beat, field: &Field| match beat {
            Beat::Settled(lane) => stages.push(Stage {
                lane,
                field: field.clone(),
                events: std::mem::take(&mut events),
            }),
            _ => events.extend(self.tell(beat)),
        };
        self.field.clone().play(mv, &self.tables, &mut watch).ok();
        stages
    }

    /// The lanes and the sizes of the piles after a move. The real rule is run on an imagined
    /// field, so that no hidden card can show.
    pub fn preview(&self, mv: Move) -> Result<Field, Refusal> {
        let mut field = self.field.imagine(self.field.turn, &mut Rng::new(Seed(0)));
        field.play(mv, &self.tables, &mut |_, _| {}).map(|()| field)
    }
}

impl Side {
    /// Every card that the side owns, sorted.
    pub fn cards(&self) -> Vec<Kind> {
        let in_play = self
            .lanes
            .iter()
            .flatten()
            .flat_map(|creature| [Some(creature.kind), creature.equipment])
            .flatten();
        let mut cards: Vec<_> = self
            .deck
            .iter()
            .chain(&self.hand)
            .chain(&self.discards)
            .copied()
            .chain(in_play)
            .collect();
        cards.sort_unstable();
        cards
    }
}

impl Rules for Duel {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Saved = Field;

    fn start(setup: &Setup, seed: Seed, content: &Content) -> Result<Self, Faults> {
        Ok(Self::new(setup, seed, Arc::new(Tables::read(content)?)))
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.field.legal_moves().collect()
    }

    fn play(&self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        let (mut next, mut events) = (self.clone(), Vec::new());
        next.field.play(mv, &self.tables, &mut |beat, _| events.extend(self.tell(beat)))?;
        Ok((next, events))
    }

    fn outcome(&self) -> Option<Ending> {
        let status = match (self.field.has_lost(0), self.field.has_lost(1)) {
            (false, false) => return None,
            (false, true) => Status::Won,
            (true, false) => Status::Lost,
            (true, true) => Status::Drawn,
        };
        Some(Ending {
            status,
            cause: (status == Status::Lost)
                .then(|| format!("The {} deck", self.tables.deck(self.setup.decks[1]).0)),
        })
    }

    fn tally(&self) -> Vec<Term> {
        let term = |seat: usize, sign: i32| {
            Term::new(
                format!("Discards: {}", self.seat_name(seat)),
                sign * self.field.sides[seat].discards.len() as i32,
            )
        };
        vec![term(1, 1), term(0, -1)]
    }

    fn whereabouts(&self) -> String {
        format!(
            "discards {} to {}",
            self.field.sides[0].discards.len(),
            self.field.sides[1].discards.len()
        )
    }

    fn save(&self) -> Field {
        self.field.clone()
    }

    fn load(&self, field: Field) -> Result<Self, Impossible> {
        Impossible::unless(field.turn < 2, "it is nobody's turn")?;
        for (seat, (side, known)) in field.sides.iter().zip(&self.field.sides).enumerate() {
            Impossible::unless(
                side.cards() == known.cards(),
                "the cards are not those of the deck",
            )?;
            let mut creatures = side.lanes.iter().flatten();
            let sound = creatures.all(|creature| {
                (0..1000).contains(&creature.strength) && (1..1000).contains(&creature.health)
            });
            let hand = usize::from(seat == field.turn && !field.is_over()) + 3..=5;
            Impossible::unless(
                sound && hand.contains(&side.hand.len()),
                "no such hand or creature could be",
            )?;
        }
        Ok(Self { field, ..self.clone() })
    }
}
