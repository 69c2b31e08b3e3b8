//! What every screen may read: the settings, the time, and what is stored.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::action::Action;
use super::key_table::Keys;
use super::settings::{Ascii, Settings};
use crate::engine::{Content, Game, Header, Record, Slot, joined};
use crate::games::run::GameSetup;
use crate::progress::Progress;
use crate::ui::widgets::{Depth, Look, Theme};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Session {
    pub settings: Settings,
    pub now: Now,
    /// Columns and rows.
    pub size: (u16, u16),
    /// The unfinished runs that no running copy holds, the one played last first.
    pub saves: Vec<Save>,
    /// The runs that other windows were playing when the saves were last listed.
    pub in_other_windows: Vec<Save>,
    /// The games in which a run has ever been finished.
    pub played: BTreeSet<Game>,
    /// What was last chosen on each game's new-game form.
    pub choices: BTreeMap<Game, GameSetup>,
    /// What the history added up to when it was last read.
    pub progress: Arc<Progress>,
    pub edited: Option<Arc<Edited>>,
    pub terminal: Terminal,
    /// Whether the key that is being handled is held down, and not tapped.
    pub is_key_held: bool,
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
    pub depth: Depth,
    pub no_colour: bool,
    pub ascii_asked: bool,
    pub lacks_unicode: bool,
    /// Some East Asian terminals draw suits and blocks two cells wide. Only measuring tells.
    pub may_draw_wide: bool,
    /// Lines of words, and no screen.
    pub is_plain: bool,
    /// The lines come from a file or a pipe, which has no fingers to slip.
    pub is_script: bool,
}

impl Session {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            now: Now::default(),
            size: (80, 24),
            saves: Vec::new(),
            in_other_windows: Vec::new(),
            played: BTreeSet::new(),
            choices: BTreeMap::new(),
            progress: Arc::default(),
            edited: None,
            terminal: Terminal::default(),
            is_key_held: false,
        }
    }

    /// The setup that a game's form was last left at.
    pub fn chosen_setup(&self, game: Game) -> GameSetup {
        self.choices.get(&game).cloned().unwrap_or_else(|| GameSetup::usual(game))
    }

    /// These built-in tables, with the player's edits.
    pub fn content(&self, built_in: Content) -> Content {
        match &self.edited {
            Some(edited) => built_in.edited(&edited.tables),
            None => built_in,
        }
    }

    /// The key to name in a sentence about an action.
    pub fn key<Msg>(&self, screen: &Keys<Msg>, action: Action) -> String {
        self.settings.keys.label(&screen.without_messages(), action)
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

    /// How long until the daily deal and the daily puzzle change.
    pub fn millis_to_midnight(&self) -> u64 {
        const DAY: i64 = 24 * 60 * 60 * 1000;
        (DAY - self.now.date.as_millisecond().rem_euclid(DAY)) as u64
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

/// The unfinished runs.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Saves {
    /// The one played last comes first.
    pub free: Vec<Save>,
    pub in_other_windows: Vec<Save>,
}

/// An unfinished run, as the menu lists it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Save {
    pub header: Header,
    pub setup: GameSetup,
    /// Unknown if the program was killed during play.
    pub whereabouts: Option<String>,
}

impl Save {
    /// Tells it from the other unfinished runs, as in `Scoundrel practice`.
    pub fn kind(&self) -> String {
        match self.header.slot() {
            Slot::Ranked(_) => self.header.game.title().to_owned(),
            Slot::Practice(_) => format!("{} practice", self.header.game.title()),
            Slot::Daily(Game::Scoundrel) => format!("daily {}", joined(self.header.daily, "")),
            Slot::Daily(game) => format!("daily {}", game.title()),
            Slot::Tutorial => "tutorial".to_owned(),
            Slot::Puzzle(..) => self.setup.mode(),
        }
    }

    /// Such as `Scoundrel, classic, room 6, life 14`.
    pub fn summary(&self) -> String {
        joined(
            [&self.kind(), &self.setup.mode()].into_iter().dedup().chain(&self.whereabouts),
            ", ",
        )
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
