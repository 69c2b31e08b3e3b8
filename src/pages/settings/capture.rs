//! The overlay that waits for the key to give to an action.

use tuirealm::event::Key as Code;

use crate::ui::widgets::{Painter, Rect, Tone, dialog, fit, middle, row};
use crate::ui::{Action, Key, Keys, Route, Setting};

const WIDTH: u16 = 56;
const HEIGHT: u16 = 6;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Capture {
    pub action: Action,
    /// The keys that the action keeps beside the new one.
    pub kept: Vec<Key>,
}

pub fn keys() -> Keys<Route> {
    Keys::fixed(&[("Esc", "cancel")])
}

impl Capture {
    /// The first key closes the overlay, so it leads straight to a route.
    pub fn on_key(&self, key: Key) -> Option<Route> {
        if key.bare() == Some(Code::Esc) {
            return Some(Route::Back);
        }
        // A key that the config file has no name for could not be read back.
        if key.to_string().parse() != Ok(key) {
            return None;
        }
        let mut keys = self.kept.clone();
        keys.retain(|&kept| kept != key);
        keys.push(key);
        Some(Route::Change(Setting::Keys(self.action, Some(keys))))
    }

    pub fn view(&self, canvas: &mut Painter, area: Rect) {
        let title = if self.kept.is_empty() { "Press the new key" } else { "Press one more key" };
        let inside = dialog(canvas, middle(area, WIDTH, HEIGHT), Tone::Accent, title);
        canvas.select(inside);
        canvas.centered(row(inside, 1), Tone::Plain.bold(self.action.name));
        let description = fit(self.action.description, inside.width.into());
        canvas.centered(row(inside, 2), Tone::Dim.span(description));
    }
}
