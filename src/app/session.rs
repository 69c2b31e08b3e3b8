//! What every screen may read: the settings, the time, and what is stored.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::settings::{Ascii, Settings, Theme};
use crate::engine::any::{AnySetup, GameId};
use crate::engine::content::Content;
use crate::engine::journal::{Header, Slot};
use crate::engine::record::Record;
use crate::engine::text::joined;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Session {
    pub settings: Settings,
    pub now: Now,
    /// Columns and rows.
    pub size: (u16, u16),
    /// The unfinished runs that no running copy holds, the one played last first.
    pub saves: Vec<Save>,
    /// The games in which a run has ever been finished.
    pub played: Vec<GameId>,
    pub edited: Option<Edited>,
    pub terminal: Terminal,
}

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
    pub no_colour: bool,
    pub ascii_asked: bool,
    pub lacks_unicode: bool,
    /// Lines of words, and no screen.
    pub is_plain: bool,
}

impl Session {
    /// The tables that a new run of this setup is played with.
    pub fn content(&self, setup: &AnySetup) -> Content {
        self.edited.iter().fold(setup.content(), |content, edited| content.edited(&edited.tables))
    }

    pub fn theme(&self) -> Theme {
        if self.terminal.no_colour { Theme::Monochrome } else { self.settings.theme }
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

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Save {
    pub header: Header,
    /// Known if the player left in good order.
    pub whereabouts: Option<String>,
}

impl Save {
    /// Tells it from the other unfinished runs, as in `Scoundrel practice`.
    pub fn kind(&self) -> String {
        match self.header.slot() {
            Slot::Earnest(game) => game.title().to_owned(),
            Slot::Practice(game) => format!("{} practice", game.title()),
            Slot::Daily => self.header.deal(),
            Slot::Tutorial => "tutorial".to_owned(),
        }
    }

    /// Such as `Scoundrel, classic, room 6, life 14`.
    pub fn summary(&self) -> String {
        joined([self.kind(), self.header.setup.mode()].iter().chain(&self.whereabouts), ", ")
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
