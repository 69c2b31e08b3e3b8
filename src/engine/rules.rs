//! The rules of a game. Saving, undo, replays and the history are written once on top of them.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::content::{Content, Faults};
use super::game_id::GameId;
use super::json::Json;
use super::rng::Seed;
use super::text::excerpt;

/// A plain value, which can be part of the Model or be sent to another thread.
pub trait Data: Clone + PartialEq + Debug + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Debug + Send + Sync + 'static> Data for T {}

/// A position of a game. It never changes: `play` returns the next one.
pub trait Rules: Data {
    const ID: GameId;
    const TITLE: &'static str;
    /// Goes up whenever the same moves would lead to another game.
    const VERSION: u32 = 1;
    /// The moves between a run's checkpoints, which is also how far back its log goes.
    const CHECKPOINT_INTERVAL: usize = 32;
    /// Whether even a move without events shows the player something that was hidden.
    const EVERY_MOVE_REVEALS: bool = false;

    /// What the player chose before the first move.
    type Setup: Data + Default + Serialize + DeserializeOwned;
    /// Written as one word, the same in saves, exports and plain mode.
    type Move: Data + Copy + Display + FromStr<Err: Error>;
    type Event: Data + GameEvent;
    type Refusal: Error;
    /// The state without its content tables, which are stored apart.
    type Saved: Serialize + DeserializeOwned;

    fn start(setup: &Self::Setup, seed: Seed, content: &Content) -> Result<Self, Faults>;
    fn legal_moves(&self) -> Vec<Self::Move>;
    fn play(&self, mv: Self::Move) -> Result<(Self, Vec<Self::Event>), Self::Refusal>;
    fn outcome(&self) -> Option<Ending>;
    /// The score if the run stopped here, term by term.
    fn tally(&self) -> Vec<Term>;
    /// Where the run stands, in a few words.
    fn whereabouts(&self) -> String;
    fn save(&self) -> Self::Saved;
    /// Another state of the same run, sharing its tables. Refuses one that play could not reach.
    fn load(&self, saved: Self::Saved) -> Result<Self, Impossible>;

    /// Names the high-score table that a run of this setup competes in.
    fn mode(setup: &Self::Setup) -> String;

    /// The built-in tables that a run of this setup needs.
    fn content(_setup: &Self::Setup) -> Content {
        Content::default()
    }

    /// Whether the player chose the order of the cards.
    fn is_stacked(_setup: &Self::Setup) -> bool {
        false
    }

    /// Whether a run of this setup is a set position to be solved, and not a whole game.
    fn is_puzzle(_setup: &Self::Setup) -> bool {
        false
    }

    /// Whether two people share the keyboard, so that the score is neither's own.
    fn has_two_people(_setup: &Self::Setup) -> bool {
        false
    }

    /// The campaign that a run of this setup belongs to.
    fn campaign(_setup: &Self::Setup) -> Option<&str> {
        None
    }

    /// What the run adds to its campaign if it stops here.
    fn haul(&self, _campaign: &str) -> Option<Json> {
        None
    }

    /// Tables under which scores do not compare with earlier ones say so by a higher edition.
    fn edition(&self) -> i32 {
        1
    }

    fn awaits_computer(&self) -> bool {
        false
    }

    /// Why no move can be taken back, if none can.
    fn forbids_undo(&self) -> Option<&'static str> {
        None
    }

    /// The sum of the tally.
    fn total(&self) -> i64 {
        self.tally().iter().map(|term| term.points).sum()
    }
}

/// Something that a move brought about. Its `Display` form is a sentence for the log.
pub trait GameEvent: Display {
    fn mood(&self) -> Mood;
    /// Whether it showed the player something hidden, so that taking it back would be peeking.
    fn reveals(&self) -> bool;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Good,
    Bad,
    Neutral,
    /// Plain to see on the screen, and told only where there is none.
    Routine,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Display, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Won,
    Lost,
    Drawn,
    Retreated,
    Abandoned,
}

impl Status {
    pub fn as_sentence(self) -> String {
        if self == Self::Drawn { "It is a draw".to_owned() } else { format!("You {self}") }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ending {
    pub status: Status,
    /// What killed the player, if anything did.
    pub cause: Option<String>,
}

/// One line of a score.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Term {
    pub label: String,
    pub points: i64,
}

impl Term {
    pub fn new(label: impl Into<String>, points: impl Into<i64>) -> Self {
        Self { label: label.into(), points: points.into() }
    }
}

/// Text that names no move of a game.
#[derive(Debug, thiserror::Error)]
#[error("`{text}` is not a move: write {advice}")]
pub struct UnknownMove {
    text: String,
    advice: &'static str,
}

impl UnknownMove {
    pub fn new(text: &str, advice: &'static str) -> Self {
        Self { text: excerpt(text), advice }
    }
}

/// One condition that a move must meet.
pub fn require<Refusal>(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("it describes an impossible game: {0}")]
pub struct Impossible(pub String);

impl Impossible {
    pub fn unless(holds: bool, fault: &str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self(fault.to_owned())) }
    }
}

impl From<Faults> for Impossible {
    fn from(faults: Faults) -> Self {
        Self(faults.to_string())
    }
}

impl From<serde_json::Error> for Impossible {
    fn from(why: serde_json::Error) -> Self {
        Self(why.to_string())
    }
}
