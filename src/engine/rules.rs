//! The list of games, and the `Rules` trait that each implements. Saving, undo, replays and the
//! history are written once on top of it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::content::{Content, Faults};
use super::rng::Seed;
use super::text::excerpt;

/// A plain value, which can be part of the Model or be sent to another thread.
pub trait Data: Clone + PartialEq + Debug + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Debug + Send + Sync + 'static> Data for T {}

/// Every game that the program has, in the order of the menu. Files and the command line name each
/// by its word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Scoundrel,
    Delve,
    Expedition,
    Duel,
    Caverns,
    Keep,
}

impl Game {
    pub fn title(self) -> &'static str {
        match self {
            Self::Scoundrel => "Scoundrel",
            Self::Delve => "Delve",
            Self::Expedition => "Expedition",
            Self::Duel => "Duel",
            Self::Caverns => "Caverns",
            Self::Keep => "Keep",
        }
    }
}

/// A position of a game. It never changes: `play` returns the next one.
pub trait Rules: Data {
    /// The moves between a run's checkpoints, which is also how far back its log goes.
    const CHECKPOINT_INTERVAL: usize = 32;
    /// Whether even a move without events shows the player something that was hidden.
    const EVERY_MOVE_REVEALS: bool = false;

    /// What the player chose before the first move.
    type Setup: Data + Serialize;
    /// Written as one word, the same in saves, exports and plain mode.
    type Move: Data + Copy + Display + FromStr<Err: Error>;
    type Event: Data + GameEvent;
    type Refusal: Error;
    /// The state without its content tables, which are stored apart.
    type Saved: Serialize + DeserializeOwned;

    fn game(setup: &Self::Setup) -> Game;
    /// Names the high-score table that a run of this setup competes in.
    fn mode(setup: &Self::Setup) -> String;
    /// The built-in tables that a run of this setup needs.
    fn content(setup: &Self::Setup) -> Content;
    /// Why no run of this setup is ranked, if none is.
    fn practice(_setup: &Self::Setup) -> Option<Practice> {
        None
    }

    fn start(setup: &Self::Setup, seed: Seed, content: &Content) -> Result<Self, Faults>;
    fn legal_moves(&self) -> Vec<Self::Move>;
    fn play(&self, mv: Self::Move) -> Result<(Self, Vec<Self::Event>), Self::Refusal>;
    fn outcome(&self) -> Option<Ending>;
    /// The score if the run stopped here, term by term.
    fn tally(&self) -> Vec<Term>;
    /// Where the run stands, in a few words.
    fn whereabouts(&self) -> String;
    fn save(&self) -> Self::Saved;
    /// Restores a saved state with this one's tables. Refuses a state that play could not reach.
    fn load(&self, saved: Self::Saved) -> Result<Self, Impossible>;

    /// The edition of the tables. It rises when scores can no longer be compared with older ones.
    fn edition(&self) -> i32 {
        1
    }

    /// Whether the computer moves next. Undo passes over such positions.
    fn awaits_computer(&self) -> bool {
        false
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
    /// Obvious on the screen, so only plain mode reports it.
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

/// Why a run stays out of the high scores.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Display, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Practice {
    Chosen,
    Repeat,
    Tutorial,
    Content,
    Undo,
    Hint,
    Locked,
    Puzzle,
    Friend,
}

impl Practice {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Chosen => "the deal was chosen",
            Self::Repeat => "the deal had been played before",
            Self::Tutorial => "it was the tutorial or a lesson",
            Self::Content => "the tables were edited",
            Self::Undo => "a move was taken back",
            Self::Hint => "a hint was taken",
            Self::Locked => "it was still locked",
            Self::Puzzle => "it was a puzzle",
            Self::Friend => "two people played",
        }
    }

    /// Whether the run was ranked when it began, and became practice later.
    pub fn began_ranked(self) -> bool {
        matches!(self, Self::Undo | Self::Hint)
    }
}

/// The colours that content tables and the config file can name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Hue {
    White,
    Grey,
    Gold,
    Green,
    Orange,
    Blue,
    Purple,
    Red,
    Pink,
    Lime,
}
