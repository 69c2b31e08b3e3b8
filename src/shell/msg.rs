//! The messages of the root. A screen sends them through the constructors at the foot.

use super::any_msg::{AnyMsg, Input};
use super::any_screen::AnyScreen;
use super::cmd::Cmd;
use super::new_run::NewRun;
use super::screen::Screen;
use super::session::{Now, SessionChange};
use super::settings::Setting;
use crate::engine::{GameId, RunId, Seed, clean_lines};

#[derive(Debug, Clone, PartialEq)]
pub enum AppMsg {
    /// From a component.
    Input(Input),
    /// A press that might have been a repeat has turned out to be meant.
    ReleaseKey,
    /// For the overlay or the screen, whichever has messages of this type.
    Screen(AnyMsg),

    /// Show a screen, from which `Back` returns to this one.
    Open(AnyScreen),
    /// Show a screen, from which `Back` leads to the menu.
    Replace(AnyScreen),
    Overlay(AnyScreen),
    /// Show the high scores, at the table of this game and mode or else of the latest run.
    Scores(Option<(GameId, String)>),
    Help,
    Pause,
    Back,
    Repaint,
    Suspend,
    Quit,

    /// Play this game with its usual setup.
    NewGame(GameId, Option<Seed>),
    Start(Box<NewRun>),
    /// The id and the seed of a new run have been drawn.
    Drawn {
        run: Box<NewRun>,
        id: RunId,
        seed: Seed,
    },
    /// Give up an unfinished run to make room for a new one.
    Abandon {
        old: RunId,
        new: Box<NewRun>,
    },
    Resume(RunId),

    /// Change a setting, but ask first if that would leave a command without a key.
    Change(Setting),
    ChangeConfirmed(Setting),

    Session(SessionChange),
    Notice(Notice),
    /// A warning that is shown even if there is one already.
    AddWarning(String),
    Tick(Now),
    /// It is time for the next frame of whatever moves.
    Frame,
}

/// A line for the player, shown until their next key.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    Info(String),
    Warning(String),
}

impl AppMsg {
    /// A message that is not the root's own is for a screen.
    pub fn from_any(msg: AnyMsg) -> Self {
        msg.get().cloned().unwrap_or(Self::Screen(msg))
    }
}

impl Cmd {
    pub fn open(screen: impl Screen) -> Self {
        Self::send(AppMsg::Open(AnyScreen::new(screen)))
    }

    pub fn replace(screen: impl Screen) -> Self {
        Self::send(AppMsg::Replace(AnyScreen::new(screen)))
    }

    pub fn overlay(screen: impl Screen) -> Self {
        Self::send(AppMsg::Overlay(AnyScreen::new(screen)))
    }

    pub fn scores(table: Option<(GameId, String)>) -> Self {
        Self::send(AppMsg::Scores(table))
    }

    pub fn help() -> Self {
        Self::send(AppMsg::Help)
    }

    pub fn pause() -> Self {
        Self::send(AppMsg::Pause)
    }

    pub fn back() -> Self {
        Self::send(AppMsg::Back)
    }

    pub fn start(run: NewRun) -> Self {
        Self::send(AppMsg::Start(Box::new(run)))
    }

    pub fn change(setting: Setting) -> Self {
        Self::send(AppMsg::Change(setting))
    }

    pub fn session(change: SessionChange) -> Self {
        Self::send(AppMsg::Session(change))
    }

    pub fn inform(text: impl ToString) -> Self {
        Self::send(AppMsg::Notice(Notice::Info(clean_lines(&text.to_string()))))
    }

    pub fn warn(text: impl ToString) -> Self {
        Self::send(AppMsg::Notice(Notice::Warning(clean_lines(&text.to_string()))))
    }
}
