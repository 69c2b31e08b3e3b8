//! The settings screen.

use crate::app::command::Command;
use crate::app::intent::{Intent, Route};
use crate::app::nav::Nav;
use crate::app::settings::{Ascii, Setting, Settings, Theme};
use crate::engine::hue::Hue;
use crate::engine::text::Word;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Options {
    pub cursor: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Name,
    Theme,
    Ascii,
    Animations,
    Mouse,
    Hero,
    Keys(Command),
}

impl Options {
    pub fn rows() -> Vec<Row> {
        let switches = [Row::Name, Row::Theme, Row::Ascii, Row::Animations, Row::Mouse, Row::Hero];
        switches.into_iter().chain(Command::ALL.iter().copied().map(Row::Keys)).collect()
    }

    pub fn update(self, nav: Nav, settings: &Settings) -> (Self, Vec<Intent>) {
        let rows = Self::rows();
        let cursor = nav.in_menu(self.cursor, rows.len());
        let chosen = matches!(nav, Nav::Choose | Nav::To(_));
        let changed = chosen || matches!(nav, Nav::Left | Nav::Right);
        let intent = match rows[cursor] {
            Row::Name => chosen.then_some(Intent::Open(Route::Rename)),
            Row::Keys(command) => chosen.then_some(Intent::Open(Route::Capture(command))),
            _ if !changed => None,
            Row::Theme => {
                Some(Intent::Change(Setting::Theme(nav.cycle(Theme::ALL, settings.theme))))
            }
            Row::Ascii => {
                Some(Intent::Change(Setting::Ascii(nav.cycle(Ascii::ALL, settings.ascii))))
            }
            Row::Animations => Some(Intent::Change(Setting::Animations(!settings.animations))),
            Row::Hero => Some(Intent::Change(Setting::Hero(nav.cycle(Hue::ALL, settings.hero)))),
            Row::Mouse => Some(Intent::Change(Setting::Mouse(!settings.mouse))),
        };
        (Self { cursor }, intent.into_iter().collect())
    }

    /// Gives the command at the cursor its default keys again.
    pub fn reset(&self) -> Vec<Intent> {
        match Self::rows().get(self.cursor) {
            Some(&Row::Keys(command)) => vec![Intent::Change(Setting::Keys(command, None))],
            _ => Vec::new(),
        }
    }
}
