//! The new-game form.

use tuirealm::event::Key as Code;
use tuirealm::ratatui::layout::Rect;

use crate::app::key::Key;
use crate::app::msg::Msg;
use crate::app::nav::{Edit, Nav};
use crate::app::screens::new_game::{Field, NewGame};
use crate::app::session::Session;
use crate::ui::kit::canvas::{Canvas, below, beyond, inset, middle};
use crate::ui::kit::theme::Tone;
use crate::ui::kit::view::View;
use crate::ui::kit::widgets::{dialog, pointed};

impl View for NewGame {
    fn draw(&self, _: &Session, canvas: &mut Canvas, area: Rect) {
        let fields = self.rows();
        let step = if area.height >= fields.len() as u16 * 2 + 8 { 2 } else { 1 };
        let list_height = fields.len() as u16 * step;
        let title = format!("New game of {}", self.setup.game().title());
        let inside = dialog(canvas, middle(area, 62, list_height + 7), Tone::Dim, &title);
        let inside = inset(below(inside, step - 1), step - 1, 0);
        for ((at, field), line) in fields.iter().enumerate().zip(inside.rows().step_by(step.into()))
        {
            let selected = at == self.cursor;
            let value = match field.field {
                Field::Start => Tone::Plain.span(""),
                Field::Seed if selected => Tone::Plain.bold(format!("  {}_", field.value)),
                Field::Seed if field.value.is_empty() => Tone::Dim.span("  random"),
                _ if selected => Tone::Plain.bold(format!("◂ {} ▸", field.value)),
                _ => Tone::Plain.span(format!("  {}", field.value)),
            };
            canvas.text(line, pointed(selected, field.label));
            canvas.text(beyond(line, 13), value);
            canvas.on_click(line, Msg::Nav(Nav::To(at)));
            if selected {
                canvas.paragraph(below(inside, list_height), Tone::Dim, &field.about);
            }
        }
    }

    fn key(&self, key: Key) -> Option<Msg> {
        match key.bare()? {
            Code::Char(digit @ '0'..='9') => Some(Msg::Edit(Edit::Insert(digit.into()))),
            Code::Backspace => Some(Msg::Edit(Edit::Erase)),
            Code::Delete => Some(Msg::Edit(Edit::Clear)),
            _ => None,
        }
    }

    fn takes_text(&self) -> bool {
        true
    }
}
