//! The screens as one enum, and the messages that each of them takes.

use super::boards;
use super::command::Scope;
use super::intent::Intent;
use super::nav::Nav;
use super::screens::Deed;
use super::screens::daily::{self, Daily};
use super::screens::end::End;
use super::screens::history::Runs;
use super::screens::menu::Menu;
use super::screens::new_game::NewGame;
use super::screens::options::Options;
use super::screens::play::{self, Play};
use super::screens::replay::Replay;
use super::screens::review::Reviewing;
use super::screens::scores::Scores;
use super::screens::stats::Stats;
use super::screens::town::{Street, Town};
use super::session::{History, Session};
use crate::engine::any::{AnySetup, GameId};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Screen {
    Menu(Menu),
    NewGame(NewGame),
    Play(Box<Play>),
    End(Box<End>),
    Scores(Scores),
    Daily(Daily),
    History(Runs),
    Replay(Box<Replay>),
    Review(Box<Reviewing>),
    Stats(Stats),
    Settings(Options),
    Town(Box<Town>),
}

impl Default for Screen {
    fn default() -> Self {
        Self::Menu(Menu::default())
    }
}

/// Wraps what a screen's own `update` returned.
pub fn lift<T>(
    wrap: impl FnOnce(T) -> Screen,
    (page, intents): (T, Vec<Intent>),
) -> (Screen, Vec<Intent>) {
    (wrap(page), intents)
}

impl Screen {
    pub fn play(play: Play) -> Self {
        Self::Play(Box::new(play))
    }

    pub fn end(end: End) -> Self {
        Self::End(Box::new(end))
    }

    pub fn scope(&self) -> Scope {
        match self {
            Self::Menu(_) => Scope::Menu,
            Self::NewGame(_) => Scope::Form,
            Self::Play(play) => play.scope(),
            Self::End(_) => Scope::End,
            Self::Scores(_) | Self::Stats(_) => Scope::Pages,
            Self::Daily(_) => Scope::Daily,
            Self::History(_) => Scope::List,
            Self::Replay(_) => Scope::Replay,
            Self::Review(_) => Scope::Review,
            Self::Town(town) if town.street == Street::Cards => Scope::Shop,
            Self::Town(_) => Scope::Town,
            Self::Settings(_) => Scope::Settings,
        }
    }

    /// The game that this screen is about, if it is about one.
    pub fn setup(&self) -> Option<AnySetup> {
        match self {
            Self::NewGame(form) => Some(form.setup.clone()),
            Self::Play(play) => Some(play.run.header().setup.clone()),
            Self::End(end) => Some(end.run.header().setup.clone()),
            Self::Replay(replay) => Some(replay.run.header().setup.clone()),
            Self::Town(_) => Some(AnySetup::usual(GameId::Expedition)),
            _ => None,
        }
    }

    pub fn navigate(self, nav: Nav, session: &Session) -> (Self, Vec<Intent>) {
        match self {
            Self::Menu(menu) => lift(Self::Menu, menu.update(nav, session)),
            Self::NewGame(form) => lift(Self::NewGame, form.update(nav)),
            Self::Play(play) => {
                lift(Self::play, play.update(play::Msg::Board(boards::Msg::Nav(nav)), session))
            }
            Self::End(end) => lift(Self::end, end.update(nav)),
            Self::Scores(scores) => (Self::Scores(scores.update(nav)), Vec::new()),
            Self::Daily(page) if nav == Nav::Choose => {
                lift(Self::Daily, page.update(&daily::Msg::Play, session))
            }
            Self::Daily(_) => (self, Vec::new()),
            Self::History(runs) => lift(Self::History, runs.update(nav)),
            Self::Replay(replay) => {
                lift(|replay| Self::Replay(Box::new(replay)), replay.navigate(nav))
            }
            Self::Review(page) => lift(|page| Self::Review(Box::new(page)), page.update(nav)),
            Self::Town(town) => lift(|town| Self::Town(Box::new(town)), town.navigate(nav)),
            Self::Stats(stats) => (Self::Stats(stats.update(nav)), Vec::new()),
            Self::Settings(options) => lift(Self::Settings, options.update(nav, &session.settings)),
        }
    }

    pub fn act(&self, deed: Deed) -> Vec<Intent> {
        match (self, deed) {
            (Self::History(runs), Deed::Review) => runs.open(true),
            (Self::Replay(replay), Deed::Review) => vec![replay.review()],
            (Self::Replay(replay), Deed::TakeOver) => vec![replay.take_over()],
            (Self::Replay(replay), Deed::Export) => vec![replay.export()],
            (Self::Review(page), Deed::TakeOver) => vec![page.take_over()],
            (Self::Review(page), Deed::WinningLine) => vec![page.winning_line()],
            _ => Vec::new(),
        }
    }

    pub fn with_history(self, history: &History) -> Self {
        match self {
            Self::End(end) => Self::end(end.with_history(history)),
            Self::Scores(scores) => Self::Scores(scores.with_history(history)),
            Self::History(runs) => Self::History(Runs { history: Some(history.clone()), ..runs }),
            Self::Stats(stats) => Self::Stats(stats.with_history(history)),
            _ => self,
        }
    }
}
