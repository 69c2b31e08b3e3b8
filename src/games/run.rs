//! A setup or a run of whichever game, for the store, the replay and the end screen.

use std::sync::Arc;

use derive_more::From;
use jiff::Timestamp;

use super::crawl::rules::{self as crawl, Crawl, Realm};
use super::delve::rules::{self as delve, Delve};
use super::duel::rules::{self as duel, Duel};
use super::expedition::rules::{self as expedition, Expedition};
use crate::engine::{
    Content, Ending, Entry, Game, GameEvent, Header, Impossible, Journal, Json, Line, Mood,
    Practice, Record, Refused, ReplayFile, Rules, Run, Salvaged, Status, Term, export, salvage,
};
use crate::progress::puzzles;
use crate::progress::review::{Review, Unreviewable};
use crate::rules::{Dungeon, Setup};

#[derive(Debug, Clone, PartialEq, Eq, From)]
pub enum GameSetup {
    Scoundrel(Setup),
    Delve(delve::Setup),
    Expedition(expedition::Setup),
    Duel(duel::Setup),
    Crawl(crawl::Setup),
}

#[derive(Debug, Clone, PartialEq, From)]
pub enum GameRun {
    Scoundrel(Run<Dungeon>),
    Delve(Run<Delve>),
    Expedition(Run<Expedition>),
    Duel(Run<Duel>),
    Crawl(Run<Crawl>),
}

/// A match whose arms differ only in their types. `$R` stands for the arm's rules.
macro_rules! with_setup {
    ($any:expr, |$setup:ident, $R:ident| $body:expr) => {
        match $any {
            GameSetup::Scoundrel($setup) => {
                type $R = Dungeon;
                $body
            }
            GameSetup::Delve($setup) => {
                type $R = Delve;
                $body
            }
            GameSetup::Expedition($setup) => {
                type $R = Expedition;
                $body
            }
            GameSetup::Duel($setup) => {
                type $R = Duel;
                $body
            }
            GameSetup::Crawl($setup) => {
                type $R = Crawl;
                $body
            }
        }
    };
}

/// A match whose arms differ only in their types.
macro_rules! with_run {
    ($any:expr, |$run:ident| $body:expr) => {
        match $any {
            GameRun::Scoundrel($run) => $body,
            GameRun::Delve($run) => $body,
            GameRun::Expedition($run) => $body,
            GameRun::Duel($run) => $body,
            GameRun::Crawl($run) => $body,
        }
    };
}

impl GameSetup {
    pub fn usual(game: Game) -> Self {
        match game {
            Game::Scoundrel => Self::Scoundrel(Setup::default()),
            Game::Delve => Self::Delve(delve::Setup::default()),
            Game::Expedition => Self::Expedition(expedition::Setup::default()),
            Game::Duel => Self::Duel(duel::Setup::default()),
            Game::Caverns => Self::Crawl(crawl::Setup::new(Realm::Caverns)),
            Game::Keep => Self::Crawl(crawl::Setup::new(Realm::Keep)),
        }
    }

    /// Reads what a file has stored beside the name of a game.
    pub fn read(game: Game, stored: &Json) -> serde_json::Result<Self> {
        Ok(match game {
            Game::Scoundrel => Self::Scoundrel(stored.read()?),
            Game::Delve => Self::Delve(stored.read()?),
            Game::Expedition => Self::Expedition(stored.read()?),
            Game::Duel => Self::Duel(stored.read()?),
            Game::Caverns => Self::Crawl(crawl::Setup { realm: Realm::Caverns, ..stored.read()? }),
            Game::Keep => Self::Crawl(crawl::Setup { realm: Realm::Keep, ..stored.read()? }),
        })
    }

    pub fn to_json(&self) -> Json {
        match self {
            Self::Scoundrel(setup) => Json::of(setup),
            Self::Delve(setup) => Json::of(setup),
            Self::Expedition(setup) => Json::of(setup),
            Self::Duel(setup) => Json::of(setup),
            Self::Crawl(setup) => Json::of(setup),
        }
    }

    pub fn game(&self) -> Game {
        with_setup!(self, |setup, R| R::game(setup))
    }

    pub fn mode(&self) -> String {
        with_setup!(self, |setup, R| R::mode(setup))
    }

    /// The built-in tables that it needs.
    pub fn content(&self) -> Content {
        with_setup!(self, |setup, R| R::content(setup))
    }

    /// Why no run of it is ranked, if none is.
    pub fn practice(&self) -> Option<Practice> {
        with_setup!(self, |setup, R| R::practice(setup))
    }

    pub fn restore(self, journal: Journal) -> Result<GameRun, Impossible> {
        with_setup!(self, |setup, R| Ok(Run::<R>::restore(setup, journal)?.into()))
    }

    pub fn salvage(
        &self,
        header: &Header,
        content: &Arc<Content>,
        lines: &[Line],
    ) -> Result<Salvaged, Impossible> {
        with_setup!(self, |setup, R| salvage::<R>(setup, header, content, lines))
    }
}

impl GameRun {
    /// Opens the text of an exported run. The error says what is wrong with it, and where.
    pub fn import(text: &str) -> Result<Self, String> {
        let file = ReplayFile::parse(text)?;
        let setup = GameSetup::read(file.game()?, &file.setup()?);
        let setup = setup.map_err(|why| format!("`setup`: {why}"))?;
        with_setup!(setup, |setup, R| Ok(file.play::<R>(setup)?.into()))
    }

    pub fn export(&self) -> Result<String, String> {
        with_run!(self, |run| export::write(run))
    }

    /// The journal of a new run that stands where this one does.
    pub fn journal(&self) -> Journal {
        let entries = with_run!(self, |run| run.opening());
        Journal { header: self.header().clone(), content: self.content().clone(), entries }
    }

    /// Its line in the history, if it ended at this time.
    pub fn record(&self, date: Timestamp) -> Record {
        match self {
            // A puzzle is decided before its last card.
            Self::Scoundrel(run) => {
                let record = run.record(date);
                Record { status: puzzles::verdict(run).unwrap_or(record.status), ..record }
            }
            Self::Delve(run) => delve::record(run, date),
            Self::Expedition(run) => {
                let haul = expedition::haul_of(run).map(|haul| Json::of(&haul));
                Record { haul, ..run.record(date) }
            }
            Self::Duel(run) => run.record(date),
            Self::Crawl(run) => run.record(date),
        }
    }

    /// Why the last move may not be taken back, if the game forbids that.
    pub fn forbids_undo(&self) -> Option<&'static str> {
        match self {
            Self::Expedition(run) => expedition::forbids_undo(run),
            Self::Duel(run) => duel::forbids_undo(run),
            Self::Scoundrel(_) | Self::Delve(_) | Self::Crawl(_) => None,
        }
    }

    /// The game of Scoundrel that it is, if the coach can review that.
    pub fn reviewable(&self) -> Result<&Run<Dungeon>, Unreviewable> {
        match self {
            Self::Scoundrel(run) if Review::is_possible(run.setup()) => Ok(run),
            _ => Err(Unreviewable),
        }
    }

    /// The start of a sentence on how it has ended, such as `You won`.
    pub fn result(&self, status: Status) -> String {
        match (self, status) {
            (Self::Duel(run), Status::Won | Status::Lost) if run.game().is_between_people() => {
                let winner = if status == Status::Won { 0 } else { 1 };
                format!("{} won", run.game().seat_name(winner))
            }
            _ => status.as_sentence(),
        }
    }

    pub fn setup(&self) -> GameSetup {
        with_run!(self, |run| run.setup().clone().into())
    }

    pub fn header(&self) -> &Header {
        with_run!(self, |run| run.header())
    }

    pub fn content(&self) -> &Arc<Content> {
        with_run!(self, |run| run.content())
    }

    pub fn practice(&self) -> Option<Practice> {
        with_run!(self, |run| run.practice())
    }

    pub fn deal(&self) -> String {
        with_run!(self, |run| run.deal())
    }

    pub fn deal_in_play(&self) -> String {
        with_run!(self, |run| run.deal_in_play())
    }

    pub fn outcome(&self) -> Option<Ending> {
        with_run!(self, |run| Rules::outcome(run.game()))
    }

    pub fn tally(&self) -> Vec<Term> {
        with_run!(self, |run| run.game().tally())
    }

    pub fn total(&self) -> i64 {
        with_run!(self, |run| run.game().total())
    }

    pub fn whereabouts(&self) -> String {
        with_run!(self, |run| run.game().whereabouts())
    }

    pub fn moves_made(&self) -> usize {
        with_run!(self, |run| run.moves().len())
    }

    /// The number of moves made and taken back.
    pub fn line_length(&self) -> usize {
        with_run!(self, |run| run.line().len())
    }

    /// The move that was taken back last, as it is written.
    pub fn next_move(&self) -> Option<String> {
        with_run!(self, |run| run.next_move().map(|mv| mv.to_string()))
    }

    /// What happened after the first so many moves, as far back as the log goes.
    pub fn events_since(&self, moves: usize) -> Vec<(Mood, String)> {
        with_run!(self, |run| {
            run.events_since(moves).map(|event| (event.mood(), event.to_string())).collect()
        })
    }

    /// The journal lines to write when the player leaves.
    pub fn rest(&mut self) -> Vec<Entry> {
        with_run!(self, |run| run.rest())
    }

    pub fn seek(&mut self, moves: usize) -> Result<(), Refused> {
        with_run!(self, |run| run.seek(moves))
    }

    /// Makes the move that was taken back last, if there is one.
    pub fn redo(&mut self) -> Result<(), Refused> {
        with_run!(self, |run| run.play_line(run.next_move().as_slice()))
    }

    pub fn undo(&mut self) -> Result<Vec<Entry>, Refused> {
        if let Some(why) = self.forbids_undo() {
            return Err(Refused(why.into()));
        }
        with_run!(self, |run| run.undo())
    }

    pub fn forget_undone(&mut self) {
        with_run!(self, |run| run.forget_undone());
    }
}
