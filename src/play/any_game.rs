//! A game as a trait object, so that the games can stand in one list.

use std::marker::PhantomData;
use std::sync::Arc;

use clap::{ArgMatches, Args, FromArgMatches};

use super::any_run::AnyRun;
use super::board::Board;
use super::game::{Game, MenuEntry, Payment};
use super::simulation::{Series, Simulation};
use crate::engine::{
    Content, Fault, Faults, GameId, Header, Impossible, Journal, Json, Line, Record, ReplayFile,
    Run, Salvaged, Seed, Word, salvage,
};
use crate::shell::{Cmd, Manual, NewRun, Scope, Session};

/// Each method is one of [`Game`]'s, with the game's own types in their stored form.
pub trait AnyGame: Sync {
    fn id(&self) -> GameId;
    fn title(&self) -> &'static str;
    fn rules_version(&self) -> u32;
    fn menu_entry(&self) -> MenuEntry;
    fn scopes(&self) -> Vec<Scope>;
    /// The rules under the usual setup.
    fn manual(&self) -> Manual;
    fn open(&self, session: &Session) -> Cmd;
    /// A game with the usual setup.
    fn new_game(&self, seed: Option<Seed>, session: &Session) -> Cmd;
    fn add_play_options(&self, play: clap::Command) -> clap::Command;
    /// The run that those options ask for, if any of them was given.
    fn chosen_run(
        &self,
        given: &ArgMatches,
        seed: Option<Seed>,
        edited: &Content,
    ) -> Option<Result<NewRun, String>>;
    fn mode(&self, setup: &Json) -> serde_json::Result<String>;
    fn can_be_won(&self, mode: &str) -> bool;
    fn content(&self, setup: &Json) -> Content;
    fn all_content(&self) -> Content;
    fn check_content(&self, content: &Content) -> Result<(), Faults>;
    fn content_warnings(&self, content: &Content) -> Vec<Fault>;
    fn check_campaign(&self, stored: &Json) -> serde_json::Result<()>;
    fn payment(&self, record: &Record) -> Option<Payment>;
    fn restore(&self, journal: Journal) -> Result<Box<dyn AnyRun>, Impossible>;
    fn salvage(
        &self,
        header: &Header,
        content: &Arc<Content>,
        lines: &[Line],
    ) -> Result<Salvaged, Impossible>;
    fn import(&self, file: &ReplayFile) -> Result<Box<dyn AnyRun>, String>;
    fn players(&self) -> Vec<&'static str>;
    fn add_options(&self, simulate: clap::Command) -> clap::Command;
    /// Whether any of the options that `add_options` added was given.
    fn has_options(&self, given: &ArgMatches) -> bool;
    fn simulation(&self, series: Series<&str>, given: &ArgMatches) -> Result<Simulation, String>;
}

/// The entry of a game in a list of them.
pub const fn entry<G: Game>() -> &'static dyn AnyGame {
    &PhantomData::<G>
}

impl<G: Game> AnyGame for PhantomData<G> {
    fn id(&self) -> GameId {
        G::ID
    }

    fn title(&self) -> &'static str {
        G::TITLE
    }

    fn rules_version(&self) -> u32 {
        G::VERSION
    }

    fn menu_entry(&self) -> MenuEntry {
        G::MENU
    }

    fn scopes(&self) -> Vec<Scope> {
        G::Board::scopes()
    }

    fn manual(&self) -> Manual {
        G::manual(&G::Setup::default())
    }

    fn open(&self, session: &Session) -> Cmd {
        G::open(session)
    }

    fn new_game(&self, seed: Option<Seed>, session: &Session) -> Cmd {
        let setup = G::Setup::default();
        match seed {
            Some(_) => Cmd::start(NewRun::new::<G>(&setup, seed)),
            None => G::new_game(&setup, session),
        }
    }

    fn add_play_options(&self, play: clap::Command) -> clap::Command {
        G::add_play_options(play)
    }

    fn chosen_run(
        &self,
        given: &ArgMatches,
        seed: Option<Seed>,
        edited: &Content,
    ) -> Option<Result<NewRun, String>> {
        Some(G::chosen_setup(given, edited)?.map(|setup| NewRun::new::<G>(&setup, seed)))
    }

    fn mode(&self, setup: &Json) -> serde_json::Result<String> {
        Ok(G::mode(&setup.read()?))
    }

    fn can_be_won(&self, mode: &str) -> bool {
        G::can_be_won(mode)
    }

    fn content(&self, setup: &Json) -> Content {
        G::content(&setup.read().unwrap_or_default())
    }

    fn all_content(&self) -> Content {
        G::all_content()
    }

    fn check_content(&self, content: &Content) -> Result<(), Faults> {
        G::check_content(content)
    }

    fn content_warnings(&self, content: &Content) -> Vec<Fault> {
        G::content_warnings(content)
    }

    fn check_campaign(&self, stored: &Json) -> serde_json::Result<()> {
        G::check_campaign(stored)
    }

    fn payment(&self, record: &Record) -> Option<Payment> {
        G::payment(record)
    }

    fn restore(&self, journal: Journal) -> Result<Box<dyn AnyRun>, Impossible> {
        Ok(Box::new(Run::<G>::restore(journal)?))
    }

    fn salvage(
        &self,
        header: &Header,
        content: &Arc<Content>,
        lines: &[Line],
    ) -> Result<Salvaged, Impossible> {
        salvage::<G>(header, content, lines)
    }

    fn import(&self, file: &ReplayFile) -> Result<Box<dyn AnyRun>, String> {
        Ok(Box::new(file.play::<G>()?))
    }

    fn players(&self) -> Vec<&'static str> {
        G::Player::words()
    }

    fn add_options(&self, simulate: clap::Command) -> clap::Command {
        G::Options::augment_args(simulate.next_help_heading(G::TITLE))
    }

    fn has_options(&self, given: &ArgMatches) -> bool {
        G::Options::from_arg_matches(given).is_ok_and(|options| options != G::Options::default())
    }

    fn simulation(&self, series: Series<&str>, given: &ArgMatches) -> Result<Simulation, String> {
        let player = G::Player::read(series.player).map_err(|why| why.to_string())?;
        let options = G::Options::from_arg_matches(given).map_err(|why| why.to_string())?;
        G::simulation(Series { player, seed: series.seed, edited: series.edited }, options)
    }
}
