//! What every screen may read: the settings, the time, and what is stored.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::action::Action;
use super::bindings::Keys;
use super::settings::{Ascii, Settings};
use crate::engine::{Content, GameId, Header, Json, Record, RunId, Slot, joined};
use crate::widgets::{Depth, Look, Theme};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Session {
    pub settings: Settings,
    pub now: Now,
    /// Columns and rows.
    pub size: (u16, u16),
    /// The unfinished runs that no running copy holds, the one played last first.
    pub saves: Vec<Save>,
    /// The games in which a run has ever been finished.
    pub played: Vec<GameId>,
    /// What was last chosen on each game's new-game form.
    pub choices: BTreeMap<GameId, Choices>,
    /// What the history adds up to in the main game, as last worked out. Only that game reads it.
    pub progress: Option<Json>,
    pub edited: Option<Arc<Edited>>,
    pub terminal: Terminal,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SessionChange {
    Resized(u16, u16),
    Saves(Vec<Save>),
    /// This run is in play or has been abandoned, and so is no longer among the saves.
    RunTaken(RunId),
    RunLeft(Box<Save>),
    RunFinished(GameId),
    Chose(GameId, Choices),
    Progress(Json),
}

/// The values on a form, by the labels of its rows.
pub type Choices = BTreeMap<String, String>;

/// Content tables of the player's own.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edited {
    /// The name of the campaign that goes with them.
    pub campaign: String,
    pub tables: Content,
}

/// What the command line and the environment say about the terminal.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Terminal {
    pub depth: Depth,
    pub no_colour: bool,
    pub ascii_asked: bool,
    pub lacks_unicode: bool,
    /// Lines of words, and no screen.
    pub is_plain: bool,
}

impl Session {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            now: Now::default(),
            size: (80, 24),
            saves: Vec::new(),
            played: Vec::new(),
            choices: BTreeMap::new(),
            progress: None,
            edited: None,
            terminal: Terminal::default(),
        }
    }

    pub fn with(mut self, change: SessionChange) -> Self {
        match change {
            SessionChange::Resized(columns, rows) => self.size = (columns, rows),
            SessionChange::Saves(saves) => self.saves = saves,
            SessionChange::RunTaken(id) => self.saves.retain(|save| save.header.id != id),
            SessionChange::RunLeft(save) => self.saves.insert(0, *save),
            SessionChange::RunFinished(game) if self.played.contains(&game) => {}
            SessionChange::RunFinished(game) => self.played.push(game),
            SessionChange::Chose(game, choices) => drop(self.choices.insert(game, choices)),
            SessionChange::Progress(progress) => self.progress = Some(progress),
        }
        self
    }

    /// These built-in tables, with the player's edits.
    pub fn content(&self, built_in: Content) -> Content {
        self.edited.iter().fold(built_in, |content, edited| content.edited(&edited.tables))
    }

    /// The key to name in a sentence about an action.
    pub fn key<Msg>(&self, screen: &Keys<Msg>, action: Action) -> String {
        self.settings.keys.label(&screen.scope(), action)
    }

    pub fn look(&self) -> Look {
        Look {
            theme: if self.terminal.no_colour { Theme::Monochrome } else { self.settings.theme },
            depth: self.settings.colours.unwrap_or(self.terminal.depth),
            is_ascii: self.is_ascii(),
        }
    }

    pub fn animates(&self) -> bool {
        self.settings.animations && !self.terminal.is_plain
    }

    pub fn is_ascii(&self) -> bool {
        let auto = self.settings.ascii == Ascii::Auto && self.terminal.lacks_unicode;
        self.terminal.ascii_asked || self.settings.ascii == Ascii::On || auto
    }

    pub fn today(&self) -> Date {
        TimeZone::UTC.to_datetime(self.now.date).date()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Now {
    /// Since the program began. Unlike `date`, it never jumps.
    pub millis: u64,
    pub date: Timestamp,
}

/// An unfinished run, as the menu lists it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Save {
    pub header: Header,
    /// The title of its game.
    pub title: &'static str,
    pub mode: String,
    /// Unknown if the program was killed during play.
    pub whereabouts: Option<String>,
}

impl Save {
    /// Tells it from the other unfinished runs, as in `Scoundrel practice`.
    pub fn kind(&self) -> String {
        match self.header.slot() {
            Slot::Ranked(_) => self.title.to_owned(),
            Slot::Practice(_) => format!("{} practice", self.title),
            Slot::Daily => format!("daily {}", joined(self.header.daily, "")),
            Slot::Tutorial => "tutorial".to_owned(),
            Slot::Puzzle => self.mode.clone(),
        }
    }

    /// Such as `Scoundrel, classic, room 6, life 14`.
    pub fn summary(&self) -> String {
        joined([&self.kind(), &self.mode].into_iter().dedup().chain(&self.whereabouts), ", ")
    }
}

/// Every finished run, oldest first, and the time zone in which to date them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct History {
    pub records: Arc<Vec<Record>>,
    pub zone: TimeZone,
}

impl History {
    pub fn day(&self, record: &Record) -> String {
        record.day(&self.zone).to_string()
    }
}
