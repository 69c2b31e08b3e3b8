//! The settings screen.

use strum::{Display, VariantArray};

use super::capture::Capture;
use super::rename::Rename;
use crate::engine::{Hue, Word, joined};
use crate::shell::action::{
    ADD_KEY, CHOOSE, DOWN, EXIT, HELP, LEFT, NEXT_TAB, PAGE_DOWN, PAGE_UP, PREVIOUS_TAB, RESET,
    RIGHT, UP,
};
use crate::shell::{Action, Ascii, Cmd, Keys, Screen, Session, Setting, Settings};
use crate::widgets::{Canvas, Depth, Nav, Rect, Theme, Tone, last_rows, menu, page, rows, tabs};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SettingsScreen {
    tab: Tab,
    cursor: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray)]
pub enum Tab {
    #[default]
    Preferences,
    Keys,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Tab(Nav),
    /// Give the action at the cursor its default keys again.
    Reset,
    AddKey,
    Back,
    Help,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    Name,
    Theme,
    Colours,
    Ascii,
    Animations,
    Mouse,
    Hero,
    ViKeys,
    Keys(Action),
}

pub fn keys(tab: Tab) -> Keys<Msg> {
    let for_keys = |label| if tab == Tab::Keys { label } else { "" };
    let for_general = |label| if tab == Tab::Keys { "" } else { label };
    Keys::on(
        "the settings screen",
        [
            (NEXT_TAB, "next tab", Msg::Tab(Nav::Right)),
            (PREVIOUS_TAB, "", Msg::Tab(Nav::Left)),
            (UP, "move", Msg::Nav(Nav::Up)),
            (DOWN, "move", Msg::Nav(Nav::Down)),
            (CHOOSE, "change", Msg::Nav(Nav::Choose)),
            (LEFT, for_general("value"), Msg::Nav(Nav::Left)),
            (RIGHT, for_general("value"), Msg::Nav(Nav::Right)),
            (ADD_KEY, for_keys("add"), Msg::AddKey),
            (RESET, for_keys("reset"), Msg::Reset),
            (PAGE_UP, "", Msg::Nav(Nav::PageUp)),
            (PAGE_DOWN, "", Msg::Nav(Nav::PageDown)),
            (EXIT, "back", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl Screen for SettingsScreen {
    type Msg = Msg;

    fn update(mut self, msg: Msg, session: &Session) -> (Self, Vec<Cmd>) {
        let rows = self.tab.rows(&session.settings);
        let cmd = match msg {
            Msg::Nav(nav) => {
                self.cursor = nav.in_menu(self.cursor, rows.len());
                change(rows[self.cursor], nav, &session.settings)
            }
            Msg::Tab(nav) => {
                self.tab = Tab::VARIANTS[nav.across(self.tab as usize, Tab::VARIANTS.len())];
                self.cursor = 0;
                None
            }
            Msg::Reset if let Row::Keys(action) = rows[self.cursor] => {
                Some(Cmd::change(Setting::Keys(action, None)))
            }
            Msg::AddKey if let Row::Keys(action) = rows[self.cursor] => {
                Some(Cmd::overlay(Capture {
                    action,
                    kept: session.settings.keys.keys_everywhere(action),
                }))
            }
            Msg::Reset | Msg::AddKey => {
                Some(Cmd::warn("That is for the commands under the Keys tab."))
            }
            Msg::Back => Some(Cmd::back()),
            Msg::Help => Some(Cmd::help()),
        };
        (self, Vec::from_iter(cmd))
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let inside = page(canvas, area, "Settings");
        let titles: Vec<_> = Tab::VARIANTS.iter().map(Tab::to_string).collect();
        canvas.nest(Msg::Tab, |canvas| tabs(canvas, inside, &titles, self.tab as usize));
        let described: Vec<_> = self
            .tab
            .rows(&session.settings)
            .into_iter()
            .map(|row| describe(row, session))
            .collect();
        let items: Vec<_> =
            described.iter().map(|(label, value, _)| (label.clone(), value.clone())).collect();
        let spacing = u16::from(inside.height >= 14);
        let list = rows(inside, 1 + spacing, inside.height.saturating_sub(3 + 2 * spacing));
        let column = if self.tab == Tab::Keys { (inside.width * 3 / 4).min(56) } else { 18 };
        menu(canvas, list, &items, Some(self.cursor), column);
        if let Some((_, _, about)) = described.get(self.cursor) {
            canvas.paragraph(last_rows(inside, 2), Tone::Plain, about);
        }
    }

    fn keys(&self) -> Keys<Msg> {
        keys(self.tab)
    }
}

impl Tab {
    fn rows(self, settings: &Settings) -> Vec<Row> {
        match self {
            Self::Preferences => vec![
                Row::Name,
                Row::Theme,
                Row::Colours,
                Row::Ascii,
                Row::Animations,
                Row::Mouse,
                Row::Hero,
                Row::ViKeys,
            ],
            Self::Keys => settings.keys.actions().map(Row::Keys).collect(),
        }
    }
}

fn change(row: Row, nav: Nav, settings: &Settings) -> Option<Cmd> {
    let setting = match row {
        Row::Name => return nav.chooses().then(|| Cmd::overlay(Rename::default())),
        Row::Keys(action) => {
            return nav.chooses().then(|| Cmd::overlay(Capture { action, kept: Vec::new() }));
        }
        Row::Theme => Setting::Theme(nav.cycle(Theme::DISTINCT, settings.theme)),
        Row::Colours => {
            let depths = [None, Some(Depth::True), Some(Depth::Indexed), Some(Depth::Basic)];
            Setting::Colours(nav.cycle(&depths, settings.colours))
        }
        Row::Ascii => Setting::Ascii(nav.cycle(Ascii::ALL, settings.ascii)),
        Row::Animations => Setting::Animations(!settings.animations),
        Row::Mouse => Setting::Mouse(!settings.mouse),
        Row::ViKeys => Setting::ViKeys(!settings.keys.vi),
        Row::Hero => Setting::Hero(nav.cycle(Hue::ALL, settings.hero)),
    };
    (nav.chooses() || matches!(nav, Nav::Left | Nav::Right)).then(|| Cmd::change(setting))
}

/// A row's label, its value, and a line about it.
fn describe(row: Row, session: &Session) -> (String, String, String) {
    let settings = &session.settings;
    let switch = |on| if on { "on" } else { "off" }.to_owned();
    let (label, value, about) = match row {
        Row::Name => {
            ("Name", settings.name.to_string(), "Shown on the table and in the high scores.")
        }
        Row::Theme if session.terminal.no_colour => {
            ("Theme", settings.theme.to_string(), "NO_COLOR is set, so no theme has colour.")
        }
        Row::Theme => (
            "Theme",
            settings.theme.to_string(),
            "default is pixel art. line, high-contrast and monochrome are line art.",
        ),
        Row::Colours => (
            "Colours",
            settings
                .colours
                .map_or(format!("auto: {} colour", session.terminal.depth), |it| it.to_string()),
            "How many the terminal can show. Pixel art needs 256 or true colour.",
        ),
        Row::Ascii => (
            "ASCII only",
            settings.ascii.to_string(),
            "No suit symbols or box lines. auto follows the locale.",
        ),
        Row::Animations => (
            "Animations",
            switch(settings.animations),
            "For dealing, hits and healing. They never hold up a key.",
        ),
        Row::Mouse => {
            ("Mouse", switch(settings.mouse), "Click cards and menus. Turn it off to select text.")
        }
        Row::Hero => ("Hero's colour", settings.hero.to_string(), "The @ in the roguelikes."),
        Row::ViKeys => (
            "Vi keys",
            switch(settings.keys.vi),
            "h j k l move as the arrows do. What h and l did is then on H and L.",
        ),
        Row::Keys(action) => {
            let keys = joined(settings.keys.keys_everywhere(action), ", ");
            let keys = if keys.is_empty() { "(no key)".to_owned() } else { keys };
            return (
                action.meaning.to_owned(),
                keys,
                format!("`{}` under [keys] in the config file.", action.name),
            );
        }
    };
    (label.to_owned(), value, about.to_owned())
}
