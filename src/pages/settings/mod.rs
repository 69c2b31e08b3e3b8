//! The settings page, and the overlays in which a name is typed and a key is chosen.

pub mod capture;
pub mod rename;

use strum::{Display, VariantArray};

use crate::engine::{Hue, Word, joined};
use crate::ui::action::{
    ADD_KEY, CHOOSE, DOWN, EXIT, HELP, LEFT, NEXT_TAB, PAGE_DOWN, PAGE_UP, PREVIOUS_TAB, RESET,
    RIGHT, UP,
};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{Canvas, Depth, Layout, Nav, Rect, Theme, Tone, menu, page, tabs};
use crate::ui::{Action, Ascii, Keys, Out, Route, Session, Setting, Settings};

const ABOUT_HEIGHT: u16 = 2;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SettingsPage {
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
enum Preference {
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

impl SettingsPage {
    pub fn update(mut self, msg: Msg, session: &Session) -> (Self, Out<Msg>) {
        let rows = self.tab.rows(&session.settings);
        let out = match msg {
            Msg::Nav(nav) => {
                self.cursor = nav.in_menu(self.cursor, rows.len());
                change(rows[self.cursor], nav, &session.settings).map_or_else(Out::none, Out::go)
            }
            Msg::Tab(nav) => {
                self.tab = Tab::VARIANTS[nav.across(self.tab as usize, Tab::VARIANTS.len())];
                self.cursor = 0;
                Out::none()
            }
            Msg::Reset if let Preference::Keys(action) = rows[self.cursor] => {
                Out::go(Route::Change(Setting::Keys(action, None)))
            }
            Msg::AddKey if let Preference::Keys(action) = rows[self.cursor] => {
                Out::go(Route::CaptureKey(action, session.settings.keys.keys_everywhere(action)))
            }
            Msg::Reset | Msg::AddKey => Out::warn("That is for the commands under the Keys tab."),
            Msg::Back => Out::go(Route::Back),
            Msg::Help => Out::go(Route::Help),
        };
        (self, out)
    }

    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let inside = page(canvas, area, "Settings");
        let gap = if inside.height >= 14 { 1 } else { 0 };
        let [tab_bar, list, foot] =
            Layout::vertical([Length(1), Fill(1), Length(ABOUT_HEIGHT)]).spacing(gap).areas(inside);
        let titles: Vec<_> = Tab::VARIANTS.iter().map(Tab::to_string).collect();
        canvas.nest(Msg::Tab, |canvas| tabs(canvas, tab_bar, &titles, self.tab as usize));
        let rows = self.tab.rows(&session.settings);
        let described: Vec<_> = rows.into_iter().map(|row| describe(row, session)).collect();
        let items: Vec<_> =
            described.iter().map(|(label, value, _)| (label.clone(), value.clone())).collect();
        let column = if self.tab == Tab::Keys { (inside.width * 3 / 4).min(56) } else { 18 };
        menu(canvas, list, &items, Some(self.cursor), column);
        if let Some((_, _, about)) = described.get(self.cursor) {
            canvas.paragraph(foot, Tone::Plain, about);
        }
    }

    pub fn keys(&self) -> Keys<Msg> {
        keys(self.tab)
    }
}

impl Tab {
    fn rows(self, settings: &Settings) -> Vec<Preference> {
        match self {
            Self::Preferences => vec![
                Preference::Name,
                Preference::Theme,
                Preference::Colours,
                Preference::Ascii,
                Preference::Animations,
                Preference::Mouse,
                Preference::Hero,
                Preference::ViKeys,
            ],
            Self::Keys => settings.keys.actions().map(Preference::Keys).collect(),
        }
    }
}

fn change(row: Preference, nav: Nav, settings: &Settings) -> Option<Route> {
    if !nav.chooses() && !matches!(nav, Nav::Left | Nav::Right) {
        return None;
    }
    let setting = match row {
        Preference::Name | Preference::Keys(_) if !nav.chooses() => return None,
        Preference::Name => return Some(Route::Rename),
        Preference::Keys(action) => return Some(Route::CaptureKey(action, Vec::new())),
        Preference::Theme => Setting::Theme(nav.cycle(Theme::DISTINCT, settings.theme)),
        Preference::Colours => {
            let depths = [None, Some(Depth::True), Some(Depth::Indexed), Some(Depth::Basic)];
            Setting::Colours(nav.cycle(&depths, settings.colours))
        }
        Preference::Ascii => Setting::Ascii(nav.cycle(Ascii::ALL, settings.ascii)),
        Preference::Animations => Setting::Animations(!settings.animations),
        Preference::Mouse => Setting::Mouse(!settings.mouse),
        Preference::ViKeys => Setting::ViKeys(!settings.keys.vi),
        Preference::Hero => Setting::Hero(nav.cycle(Hue::ALL, settings.hero)),
    };
    Some(Route::Change(setting))
}

/// A row's label, its value, and a line about it.
fn describe(row: Preference, session: &Session) -> (String, String, String) {
    let settings = &session.settings;
    let switch = |on| if on { "on" } else { "off" }.to_owned();
    let (label, value, about) = match row {
        Preference::Name => {
            ("Name", settings.name.to_string(), "Shown on the table and in the high scores.")
        }
        Preference::Theme if session.terminal.no_colour => {
            ("Theme", settings.theme.to_string(), "NO_COLOR is set, so no theme has colour.")
        }
        Preference::Theme => (
            "Theme",
            settings.theme.to_string(),
            "default is pixel art. line, high-contrast and monochrome are line art.",
        ),
        Preference::Colours => (
            "Colours",
            settings
                .colours
                .map_or(format!("auto: {} colour", session.terminal.depth), |it| it.to_string()),
            "How many the terminal can show. Pixel art needs 256 or true colour.",
        ),
        Preference::Ascii => (
            "ASCII only",
            settings.ascii.to_string(),
            "No suit symbols or box lines. auto follows the locale.",
        ),
        Preference::Animations => (
            "Animations",
            switch(settings.animations),
            "For dealing, hits and healing. They never hold up a key.",
        ),
        Preference::Mouse => {
            ("Mouse", switch(settings.mouse), "Click cards and menus. Turn it off to select text.")
        }
        Preference::Hero => {
            ("Hero's colour", settings.hero.to_string(), "The @ in the roguelikes.")
        }
        Preference::ViKeys => (
            "Vi keys",
            switch(settings.keys.vi),
            "h j k l move as the arrows do. What h and l did is then on H and L.",
        ),
        Preference::Keys(action) => {
            let keys = joined(settings.keys.keys_everywhere(action), ", ");
            let keys = if keys.is_empty() { "(no key)".to_owned() } else { keys };
            return (
                action.description.to_owned(),
                keys,
                format!("`{}` under [keys] in the config file.", action.name),
            );
        }
    };
    (label.to_owned(), value, about.to_owned())
}
