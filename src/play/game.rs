//! The trait that ties the parts of a game together.

use clap::ArgMatches;
use jiff::Timestamp;

use super::board::Board;
use super::bots::Bots;
use super::form::Form;
use super::new_game::NewGame;
use super::recap::{Finding, Recap};
use super::text::Text;
use crate::engine::{Content, Fault, Faults, Json, Record, Rules, Run, Seed, Status};
use crate::shell::{AnyScreen, Cmd, NewRun, Session};

pub const NO_REVIEW: &str = "Only Scoundrel without variants can be reviewed.";

/// It is implemented on the type of a position, beside [`Rules`], [`Text`] and [`Bots`].
pub trait Game: Rules + Text + Bots {
    type Board: Board<Rules = Self>;
    type Form: Form<Game = Self>;

    const MENU: MenuEntry;

    /// Where the game's row of the menu leads.
    fn open(session: &Session) -> Cmd {
        Cmd::open(NewGame::<Self::Form>::new(session))
    }

    /// Where asking for another game like one of this setup leads.
    fn new_game(setup: &Self::Setup, _session: &Session) -> Cmd {
        Cmd::start(NewRun::new::<Self>(setup, None))
    }

    /// Adds the game's own options to `scoundrel play`, and to plain mode's `new`.
    fn add_play_options(play: clap::Command) -> clap::Command {
        play
    }

    /// The setup that those options choose, if any of them was given.
    fn chosen_setup(_given: &ArgMatches, _edited: &Content) -> Option<Result<Self::Setup, String>> {
        None
    }

    /// Every built-in table that a run of this game may need.
    fn all_content() -> Content {
        Self::content(&Self::Setup::default())
    }

    /// Reads every table as a run would.
    fn check_content(content: &Content) -> Result<(), Faults> {
        Self::start(&Self::Setup::default(), Seed(0), content).map(drop)
    }

    /// What is allowed in sound tables, but is probably a slip.
    fn content_warnings(_content: &Content) -> Vec<Fault> {
        Vec::new()
    }

    /// Some modes always end in death.
    fn can_be_won(_mode: &str) -> bool {
        true
    }

    /// How a run has been decided, if that is known before its rules end it.
    fn early_end(_run: &Run<Self>) -> Option<Status> {
        None
    }

    /// The screen that a finished run gets in place of the usual one.
    fn own_end_screen(_run: &Run<Self>, _record: &Record) -> Option<AnyScreen> {
        None
    }

    /// What follows `scoundrel play` in a command that deals this run again, if one can.
    fn arguments(run: &Run<Self>, _record: &Record) -> Option<String> {
        let is_usual = *run.setup() == Self::Setup::default();
        is_usual.then(|| format!("{} --seed {}", Self::ID, run.header().seed))
    }

    /// What a finished run has earned or unlocked, going by the session's progress.
    fn honours(_record: &Record, _session: &Session) -> Vec<String> {
        Vec::new()
    }

    fn end_text(_run: &Run<Self>, record: &Record) -> EndText {
        EndText::usual(record)
    }

    fn recap(_run: &Run<Self>) -> Option<Recap> {
        None
    }

    /// The findings about a finished run that are too slow to come with its recap.
    fn assess(_run: &Run<Self>) -> Vec<Finding> {
        Vec::new()
    }

    /// The screen that reviews a finished run, if this one can be reviewed.
    fn review(_run: &Run<Self>) -> Option<AnyScreen> {
        None
    }

    /// The screen on which a result can be shared, if this one can be.
    fn share(_record: &Record, _session: &Session) -> Option<AnyScreen> {
        None
    }

    /// Says what is wrong with a stored campaign.
    fn check_campaign(_stored: &Json) -> serde_json::Result<()> {
        Ok(())
    }

    /// What a finished run adds to its campaign.
    fn payment(_record: &Record) -> Option<Payment> {
        None
    }
}

pub fn is_over<G: Game>(run: &Run<G>) -> bool {
    run.game().outcome().is_some() || G::early_end(run).is_some()
}

pub fn record_of<G: Game>(run: &Run<G>, date: Timestamp) -> Record {
    let record = run.record(date);
    Record { status: G::early_end(run).unwrap_or(record.status), ..record }
}

pub struct MenuEntry {
    /// Its name in `config/art/`.
    pub picture: &'static str,
    pub note: &'static str,
    pub about: &'static str,
}

/// The words of the end screen that differ between games.
#[derive(Debug, Clone, PartialEq)]
pub struct EndText {
    /// The headline of a game between two people, which is no one's defeat.
    pub winner: Option<&'static str>,
    /// How many of the last moves have their events told.
    pub moves_told: usize,
    pub reward: Option<String>,
    pub deal: String,
    pub new_game: &'static str,
    /// Where that row leads, if not to another game of the same kind.
    pub next: Option<AnyScreen>,
    pub same_again: &'static str,
}

impl EndText {
    pub fn usual(record: &Record) -> Self {
        Self {
            winner: None,
            moves_told: 1,
            reward: None,
            deal: format!("Seed: {}", record.seed),
            new_game: "New game",
            next: None,
            same_again: "Same seed again",
        }
    }
}

/// A haul on its way into a campaign. The store pays it in, so that a crash cannot lose it.
pub struct Payment {
    pub campaign: String,
    /// From the stored campaign, if there is one, to the campaign with the haul in it.
    pub pay: Box<dyn FnOnce(Option<Json>) -> Option<Json>>,
}
