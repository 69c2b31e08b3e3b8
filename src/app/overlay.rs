//! What may lie over a screen, and take its keys.

use super::command::Command;
use super::intent::{Intent, Question};
use super::manual::Page;
use super::nav::{Edit, Nav};
use super::picker::Picker;
use super::settings::{Name, Setting};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Overlay {
    Help(Help),
    Pause,
    Question(Question),
    Rename(Rename),
    Capture(Capture),
    Picker(Picker),
}

/// Waits for the key to give to a command.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Capture(pub Command);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Help {
    pub pages: Vec<Page>,
    pub page: usize,
    /// The first row shown, on a terminal too small for them all.
    pub scroll: usize,
}

impl Help {
    pub fn new(pages: Vec<Page>) -> Self {
        Self { pages, page: 0, scroll: 0 }
    }

    pub fn update(self, nav: Nav) -> Self {
        let rows = self.pages.get(self.page).map_or(0, |page| page.rows.len());
        let (page, scroll) = nav.in_tabs((self.page, self.scroll), self.pages.len(), rows);
        Self { page, scroll, ..self }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Rename {
    pub typed: String,
}

impl Rename {
    pub fn edit(self, edit: Edit) -> Self {
        Self { typed: edit.apply(&self.typed, Name::LONGEST) }
    }

    pub fn submit(&self) -> Vec<Intent> {
        match self.typed.parse() {
            Ok(name) => vec![Intent::Back, Intent::Change(Setting::Name(name))],
            Err(why) => vec![Intent::warn(format!("Not changed: {why}."))],
        }
    }
}
