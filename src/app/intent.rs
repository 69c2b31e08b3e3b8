//! What a screen asks of the app. Screens know neither the Model nor each other.

use jiff::civil::Date;

use super::command::Command;
use super::effect::Effect;
use super::picker::Picker;
use super::settings::Setting;
use crate::engine::any::{AnyMove, AnySetup, GameId};
use crate::engine::record::{Practice, RunId};
use crate::engine::rng::Seed;
use crate::engine::run::Run;
use crate::games::scoundrel::rules::Setup;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Intent {
    Open(Route),
    Back,
    Quit,
    Start(Order),
    StartWinnable(Setup),
    Resume(RunId),
    /// The run in play is over.
    Finish,
    Ask(Question),
    Tell(Notice),
    Change(Setting),
    /// A change that the player has been warned about.
    Insist(Setting),
    Do(Effect),
}

impl Intent {
    pub fn warn(text: impl ToString) -> Self {
        Self::Tell(Notice::Warning(text.to_string()))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Route {
    NewGame(GameId),
    /// At the table of this game and mode, or else that of the latest run.
    Scores(Option<(GameId, String)>),
    /// With `play`, straight into today's run.
    Daily {
        play: bool,
    },
    History,
    /// After so many moves.
    Replay(Box<Run>, usize),
    Review(Box<Run>),
    Stats,
    Settings,
    Town,
    Picker(Picker),
    Capture(Command),
    Rename,
    Help,
}

/// A run to be started.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Order {
    pub setup: AnySetup,
    /// A fresh one is drawn if there is none.
    pub seed: Option<Seed>,
    pub practice: Option<Practice>,
    pub daily: Option<Date>,
    /// A run whose moves so far the new one takes over.
    pub branch: Option<Box<Run>>,
}

impl Order {
    /// Practice that goes on from where a run stands.
    pub fn from_here(run: Run) -> Self {
        let (setup, seed, daily) =
            (run.header().setup.clone(), run.header().seed, run.header().daily);
        Self {
            setup,
            seed: Some(seed),
            practice: Some(Practice::Repeat),
            daily,
            branch: Some(Box::new(run)),
        }
    }

    /// A chosen seed or deck makes it practice.
    pub fn new(setup: AnySetup, seed: Option<Seed>) -> Self {
        let chosen = seed.is_some() || setup.is_stacked();
        Self {
            setup,
            seed,
            practice: chosen.then_some(Practice::Chosen),
            daily: None,
            branch: None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    pub title: String,
    pub text: String,
    pub on_yes: Consent,
}

impl Question {
    /// What yes and no would do.
    pub fn answers(&self) -> (&'static str, &'static str) {
        match self.on_yes {
            Consent::Move(_) => ("Do it", "Think again"),
            Consent::Undo | Consent::Start(_) => ("Take it back", "Leave it"),
            Consent::Change(_) => ("Take it", "Leave it"),
            Consent::Hint => ("Show me", "Play alone"),
            Consent::Abandon(..) => ("Abandon it", "Keep it"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Consent {
    Move(AnyMove),
    Undo,
    Hint,
    Change(Setting),
    Start(Box<Order>),
    Abandon(RunId, Box<Order>),
}

/// A line for the player, shown until their next key.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    News(String),
    Warning(String),
}
