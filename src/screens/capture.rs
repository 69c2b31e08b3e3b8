//! The overlay that waits for the key to give to an action.

use tuirealm::event::Key as Code;

use crate::shell::{Action, Cmd, Key, Keys, Screen, Session, Setting};
use crate::widgets::{Canvas, Rect, Tone, dialog, fit, middle, row};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Capture(pub Action);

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
                vec![Cmd::back(), Cmd::change(Setting::Keys(self.0, Some(vec![key])))]
            }
            Msg::Cancel => vec![Cmd::back()],
        };
        (self, cmds)
    }

    fn view(&self, _: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let inside = dialog(canvas, middle(area, 56, 6), Tone::Accent, "Press the new key");
        canvas.centered(row(inside, 1), Tone::Plain.bold(self.0.name));
        canvas.centered(row(inside, 2), Tone::Dim.span(fit(self.0.meaning, inside.width.into())));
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
