//! The [`Rules`] trait for Scoundrel, through which the program runs, saves and scores a game.

use std::fmt::Display;

use super::dungeon::{Dungeon, Outcome, State};
use super::event::Event;
use super::merchant::BargainTable;
use super::moves::{Move, Refusal};
use super::save::PositionError;
use super::setup::{Goal, Mode, Setup};
use crate::engine::{
    Content, Ending, Fault, Faults, Game, GameEvent, Impossible, Mood, Practice, Rules, Seed,
    Status, Term,
};

impl Rules for Dungeon {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Saved = State;

    fn game(_: &Setup) -> Game {
        Game::Scoundrel
    }

    fn mode(setup: &Setup) -> String {
        Mode::of(setup).to_string()
    }

    fn content(setup: &Setup) -> Content {
        if setup.has_merchants() { BargainTable::built_in_content() } else { Content::default() }
    }

    fn practice(setup: &Setup) -> Option<Practice> {
        match (&setup.task, &setup.deck) {
            (Some(_), _) => Some(Practice::Puzzle),
            (None, Some(_)) => Some(Practice::Chosen),
            (None, None) => None,
        }
    }

    fn start(setup: &Setup, seed: Seed, content: &Content) -> Result<Self, Faults> {
        let bargains = if setup.has_merchants() {
            BargainTable::read(content)?
        } else {
            BargainTable::default()
        };
        let fault = |why: &dyn Display| Fault::in_file("the setup", why);
        let dealt = Self::with_bargains(setup, seed, bargains);
        if dealt.outcome().is_some() {
            return Err(fault(&"it takes every card out of the deck").into());
        }
        let Some(task) = &setup.task else { return Ok(dealt) };
        let position = task.moves.iter().try_fold(dealt, |dungeon, &mv| {
            dungeon.play(mv).map(|(next, _)| next).map_err(|why| fault(&why))
        })?;
        Ok(match task.goal {
            Goal::Win { .. } => position.with_order_shown(),
            Goal::Improve { .. } | Goal::Finish { .. } => position,
        })
    }

    fn legal_moves(&self) -> Vec<Move> {
        Dungeon::legal_moves(self)
    }

    fn play(&self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        Dungeon::play(self, mv)
    }

    fn outcome(&self) -> Option<Ending> {
        let killer = || self.faced().last().map(|card| card.name().to_owned());
        Dungeon::outcome(self).map(|outcome| match outcome {
            Outcome::Won => Ending { status: Status::Won, cause: None },
            Outcome::Lost => Ending { status: Status::Lost, cause: killer() },
        })
    }

    fn tally(&self) -> Vec<Term> {
        if self.is_endless() {
            return vec![Term::new("Value of the monsters slain", self.slain_total())];
        }
        let life = if self.life() > 0 { "Life left" } else { "Life after the last blow" };
        let others = [
            Term::new("Value of the unfought monsters", -self.monsters_left()),
            Term::new("Last potion, at full life", self.bonus()),
        ];
        [Term::new(life, self.life())]
            .into_iter()
            .chain(others.into_iter().filter(|term| term.points != 0))
            .collect()
    }

    fn whereabouts(&self) -> String {
        let lap = if self.is_endless() { format!("lap {}, ", self.lap()) } else { String::new() };
        format!("{lap}room {}, life {}", self.room_number(), self.life())
    }

    fn save(&self) -> State {
        self.state.clone()
    }

    fn load(&self, state: State) -> Result<Self, Impossible> {
        state.validate()?;
        let has_bargains = self.bargains().next().is_some();
        Impossible::unless(has_bargains || !state.has_jokers(), "it has jokers but no merchants")?;
        Ok(Self { state, bargains: self.bargains.clone() })
    }
}

impl GameEvent for Event {
    fn mood(&self) -> Mood {
        match self {
            Self::Fought { damage: 1.., .. } => Mood::Bad,
            Self::Traded { bargain, .. } if !bargain.is_boon() => Mood::Bad,
            Self::Traded { .. }
            | Self::Drank { healed: 1.., .. }
            | Self::LapBegan(_)
            | Self::Won => Mood::Good,
            Self::Fought { .. } | Self::Drank { .. } | Self::Equipped { .. } | Self::Skipped => {
                Mood::Neutral
            }
            Self::Entered { .. } => Mood::Routine,
        }
    }

    fn reveals(&self) -> bool {
        matches!(self, Self::Entered { unseen: true, .. } | Self::Traded { .. })
    }
}

impl From<PositionError> for Impossible {
    fn from(error: PositionError) -> Self {
        let (PositionError::Unreadable(why) | PositionError::Impossible(why)) = error;
        Self(why)
    }
}
