//! The overlay that waits for the key to give to an action.

use tuirealm::event::Key as Code;

use crate::shell::{Action, Cmd, Key, Keys, Screen, Session, Setting};
use crate::widgets::{Canvas, Rect, Tone, dialog, fit, middle, row};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Capture {
    pub action: Action,
    /// The keys that it keeps beside the new one.
    pub kept: Vec<Key>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    Bind(Key),
    Cancel,
}

impl Screen for Capture {
    type Msg = Msg;

    fn update(self, msg: Msg, _: &Session) -> (Self, Vec<Cmd>) {
        let cmds = match msg {
            Msg::Bind(key) => {
                let keys = self.kept.iter().copied().filter(|&kept| kept != key).chain([key]);
                vec![Cmd::back(), Cmd::change(Setting::Keys(self.action, Some(keys.collect())))]
            }
            Msg::Cancel => vec![Cmd::back()],
        };
        (self, cmds)
    }

    fn view(&self, _: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let inside = dialog(
            canvas,
            middle(area, 56, 6),
            Tone::Accent,
            if self.kept.is_empty() { "Press the new key" } else { "Press one more key" },
        );
        canvas.select(inside);
        canvas.centered(row(inside, 1), Tone::Plain.bold(self.action.name));
        canvas.centered(
            row(inside, 2),
            Tone::Dim.span(fit(self.action.meaning, inside.width.into())),
        );
    }

    fn keys(&self) -> Keys<Msg> {
        Keys::fixed(&[("Esc", "cancel")])
    }

    fn on_key(&self, key: Key) -> Option<Msg> {
        // A key that the config file has no name for could not be read back.
        let has_name = key.to_string().parse() == Ok(key);
        if key.bare() == Some(Code::Esc) {
            Some(Msg::Cancel)
        } else {
            has_name.then_some(Msg::Bind(key))
        }
    }
}
