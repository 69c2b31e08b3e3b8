//! Duel's implementation of [`Rules`].

use std::sync::Arc;

use itertools::iproduct;
use serde::{Deserialize, Serialize};

use super::field::Field;
use super::moves::{Event, Move, Refusal};
use super::series::status_of;
use super::setup::{Contest, Setup};
use super::state::{Duel, Series};
use super::tables::{LARGEST_DECK, LARGEST_HAND, Tables};
use crate::engine::{
    Content, Ending, Faults, Game, Impossible, Practice, Rules, Run, Seed, Status, Term,
};

const POINTS_A_WIN: i32 = 10;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    #[serde(flatten)]
    field: Field,
    #[serde(default)]
    series: Series,
}

impl Rules for Duel {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Saved = Saved;

    fn game(_: &Setup) -> Game {
        Game::Duel
    }

    fn mode(setup: &Setup) -> String {
        match setup.contest {
            Contest::Computer(level) => level.to_string(),
            Contest::Gauntlet => "gauntlet".to_owned(),
            Contest::Friend => "two players".to_owned(),
            Contest::Match => "match of three".to_owned(),
        }
    }

    fn content(setup: &Setup) -> Content {
        match setup.contest {
            Contest::Gauntlet => Tables::built_in_content().with(Tables::gauntlet_content()),
            _ => Tables::built_in_content(),
        }
    }

    fn practice(setup: &Setup) -> Option<Practice> {
        setup.contest.is_between_people().then_some(Practice::Friend)
    }

    fn edition(&self) -> i32 {
        match self.setup.contest {
            Contest::Computer(_) => self.tables.edition,
            Contest::Gauntlet => self.tables.gauntlet_edition,
            Contest::Friend | Contest::Match => 1,
        }
    }

    fn awaits_computer(&self) -> bool {
        self.computer_to_move().is_some()
    }

    fn start(setup: &Setup, seed: Seed, content: &Content) -> Result<Self, Faults> {
        let tables = match setup.contest {
            Contest::Gauntlet => Tables::read_for_gauntlet(content),
            _ => Tables::read(content),
        };
        Ok(Self::new(setup, seed, Arc::new(tables?)))
    }

    fn legal_moves(&self) -> Vec<Move> {
        if !self.is_between_duels() {
            return self.field.legal_moves().map(Move::Place).collect();
        }
        let swaps = iproduct!(0..self.offers().len(), 0..self.deck_list().len());
        swaps.map(|(offer, old)| Move::Swap { offer, old }).chain([Move::Next]).collect()
    }

    fn play(&self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        match mv {
            Move::Place(placement) => self.place(placement),
            Move::Swap { offer, old } => {
                self.next_duel(Some(self.swap(offer, old).ok_or(Refusal::NoSwap)?))
            }
            Move::Next => self.next_duel(None),
        }
    }

    fn outcome(&self) -> Option<Ending> {
        let status = self.status()?;
        let victor = || match self.opponent() {
            Some(opponent) => opponent.name.clone(),
            None => format!("The {} deck", self.tables.deck(self.setup.decks[1]).0),
        };
        Some(Ending { status, cause: (status == Status::Lost).then(victor) })
    }

    /// Between two people the score is the winner's.
    fn tally(&self) -> Vec<Term> {
        let seat = usize::from(self.is_between_people() && self.status() == Some(Status::Lost));
        let wins = self.wins()[seat] as i32;
        match self.setup.contest {
            Contest::Gauntlet => {
                let won = self.results().filter(|&result| status_of(result) == Some(Status::Won));
                let leads: usize = won.map(|[ours, theirs]| theirs - ours).sum();
                vec![
                    Term::new(format!("Wins: {wins}, at {POINTS_A_WIN} each"), wins * POINTS_A_WIN),
                    Term::new("Your lead in discards in them", leads as i32),
                ]
            }
            Contest::Match => vec![Term::new(format!("Duels won: {}", self.seat_name(seat)), wins)],
            Contest::Computer(_) | Contest::Friend => {
                let term = |seat: usize, sign: i32| {
                    let discards = self.field.discards()[seat] as i32;
                    Term::new(format!("Discards: {}", self.seat_name(seat)), sign * discards)
                };
                vec![term(1 - seat, 1), term(seat, -1)]
            }
        }
    }

    fn whereabouts(&self) -> String {
        let [ours, theirs] = self.field.discards();
        let standing = self.standing().map(|standing| standing + ", ").unwrap_or_default();
        format!("{standing}discards {ours} to {theirs}")
    }

    fn save(&self) -> Saved {
        Saved { field: self.field.clone(), series: self.series.clone() }
    }

    fn load(&self, Saved { field, series }: Saved) -> Result<Self, Impossible> {
        Impossible::unless(field.turn < 2, "it is nobody's turn")?;
        let is_result = |&result: &[usize; 2]| {
            status_of(result).is_some() && result.iter().all(|&count| count <= LARGEST_DECK)
        };
        let is_series = series.earlier.iter().all(is_result)
            && series.swaps.iter().all(|swap| self.tables.draft.contains(&swap.new));
        Impossible::unless(is_series, "no such series could be")?;
        let duel = Self { field, series, ..self.clone() };
        for (seat, side) in duel.field.sides.iter().enumerate() {
            let mut deck = duel.deck(seat);
            deck.sort_unstable();
            Impossible::unless(
                duel.field.cards(seat) == deck,
                "the cards are not those of the deck",
            )?;
            let creatures_are_valid = side.lanes.iter().flatten().all(|creature| {
                (0..1000).contains(&creature.strength) && (1..1000).contains(&creature.health)
            });
            Impossible::unless(
                creatures_are_valid && side.hand.len() <= LARGEST_HAND,
                "no such hand or creature could be",
            )?;
        }
        Ok(duel)
    }
}

/// Why the last move may not be taken back, if it may not.
pub fn forbids_undo(run: &Run<Duel>) -> Option<&'static str> {
    let has_handed_over = run.game().is_between_people() && !run.moves().is_empty();
    has_handed_over.then_some("There is no undo across a hand-over.")
}
