//! The settings screen, and the overlay that waits for a new key.

use tuirealm::event::Key as Code;
use tuirealm::ratatui::layout::Rect;

use crate::app::command::Command;
use crate::app::key::Key;
use crate::app::msg::Msg;
use crate::app::overlay::Capture;
use crate::app::screens::options::{Options, Row};
use crate::app::session::Session;
use crate::engine::text::joined;
use crate::ui::kit::canvas::{Canvas, fit, last_rows, middle, row, rows};
use crate::ui::kit::theme::Tone;
use crate::ui::kit::view::View;
use crate::ui::kit::widgets::{dialog, menu, page};

impl View for Options {
    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        let inside = page(canvas, area, "Settings");
        let described: Vec<_> =
            Self::rows().into_iter().map(|row| describe(row, session)).collect();
        let items: Vec<_> =
            described.iter().map(|(label, value, _)| (label.clone(), value.clone())).collect();
        let list = rows(inside, 0, inside.height.saturating_sub(2));
        menu(canvas, list, &items, Some(self.cursor), (inside.width * 2 / 3).min(50));
        if let Some((_, _, about)) = described.get(self.cursor) {
            canvas.text(last_rows(inside, 1), Tone::Plain.span(fit(about, inside.width.into())));
        }
    }

    fn command(&self, command: Command) -> Option<Msg> {
        (command == Command::Reset).then_some(Msg::ResetKeys)
    }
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
            "default, high-contrast, monochrome, or rich for true colour.",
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
        Row::Hero => {
            ("Hero's colour", settings.hero.to_string(), "The @ in the Caverns and the Keep.")
        }
        Row::Keys(command) => {
            let keys = joined(settings.keys.keys_everywhere(command), ", ");
            let keys = if keys.is_empty() { "(no key)".to_owned() } else { keys };
            return (
                command.meaning().to_owned(),
                keys,
                format!("`{}` under [keys] in the config file.", command.setting()),
            );
        }
    };
    (label.to_owned(), value, about.to_owned())
}

impl View for Capture {
    fn draw(&self, _: &Session, canvas: &mut Canvas, area: Rect) {
        let inside = dialog(canvas, middle(area, 56, 6), Tone::Accent, "Press the new key");
        canvas.centered(row(inside, 1), Tone::Plain.bold(self.0.setting()));
        canvas.centered(row(inside, 2), Tone::Dim.span(fit(self.0.meaning(), inside.width.into())));
    }

    fn key(&self, key: Key) -> Option<Msg> {
        // A key that the config file has no name for could not be read back.
        let has_name = key.to_string().parse() == Ok(key);
        if key.bare() == Some(Code::Esc) {
            Some(Msg::Back)
        } else {
            has_name.then_some(Msg::Bind(key))
        }
    }

    fn fixed_keys(&self) -> Option<&'static [(&'static str, &'static str)]> {
        Some(&[("Esc", "cancel")])
    }
}
