//! The overlay in which the player's name is typed.

use tuirealm::event::Key as Code;

use crate::ui::widgets::{Canvas, Edit, Rect, Tone, beyond, dialog, fit, inset, middle, row};
use crate::ui::{Key, Keys, Name, Out, Route, Session, Setting};

const WIDTH: u16 = 46;
const HEIGHT: u16 = 7;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Rename {
    typed: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    Edit(Edit),
    Save,
    Cancel,
}

impl Rename {
    pub fn keys(&self) -> Keys<Msg> {
        Keys::fixed(&[("Enter", "save"), ("Esc", "cancel")])
    }

    pub fn on_key(&self, key: Key) -> Option<Msg> {
        match key.bare() {
            Some(Code::Enter) => Some(Msg::Save),
            Some(Code::Esc) => Some(Msg::Cancel),
            _ => key.edit().map(Msg::Edit),
        }
    }

    pub fn update(mut self, msg: Msg) -> (Self, Out<Msg>) {
        let out = match msg {
            Msg::Edit(edit) => {
                self.typed = edit.apply(&self.typed, Name::LONGEST);
                Out::none()
            }
            Msg::Save => match self.typed.parse() {
                Ok(name) => Out::go(Route::Change(Setting::Name(name))),
                Err(why) => Out::warn(format!("Not changed: {why}.")),
            },
            Msg::Cancel => Out::go(Route::Back),
        };
        (self, out)
    }

    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let place = middle(area, WIDTH, HEIGHT);
        canvas.clear(area);
        let inside = inset(dialog(canvas, place, Tone::Accent, "Your name"), 1, 1);
        let field = row(inside, 0);
        let typed = Tone::Plain.bold(format!("{}_", self.typed));
        canvas.select(beyond(field, (typed.width() as u16).min(field.width).saturating_sub(1)));
        // A long name scrolls, so that its end is always in sight.
        if typed.width() > field.width.into() {
            canvas.right(field, typed)
        } else {
            canvas.text(field, typed)
        }
        let now = format!("Type a new name. It is now {}.", session.settings.name);
        canvas.text(row(inside, 2), Tone::Dim.span(fit(&now, inside.width.into())));
    }
}
