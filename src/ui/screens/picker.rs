//! Lists laid over a board.

use tuirealm::event::Key as Code;
use tuirealm::ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::app::command::{Command, Scope};
use crate::app::key::Key;
use crate::app::msg::Msg;
use crate::app::nav::Nav;
use crate::app::picker::{Item, Picker};
use crate::app::session::Session;
use crate::ui::kit::canvas::{Canvas, below, inset, last_rows, middle, rows};
use crate::ui::kit::theme::Tone;
use crate::ui::kit::view::View;
use crate::ui::kit::widgets::{menu, tabs};

impl Picker {
    /// A short list of nothing but moves has a digit for each.
    fn is_numbered(&self) -> bool {
        self.items().len() < 10 && self.items().iter().all(|item| item.mv.is_some())
    }
}

impl View for Picker {
    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        canvas.clear(area);
        let inside = canvas.frame(middle(area, 100, 30), Tone::Dim, false);
        let inside = inset(inside, 1, 0);
        tabs(
            canvas,
            inside,
            &self.lists.iter().map(|list| list.title.clone()).collect::<Vec<_>>(),
            self.list,
        );
        let air = u16::from(inside.height >= 14);
        let body = below(inside, 1 + air);
        let Some(selected) = self.items().get(self.cursor) else {
            return canvas.text(body, Tone::Dim.span("Nothing here."));
        };
        let label = |(item, number): (&Item, u32)| match (self.is_numbered(), item.mv) {
            (true, _) => (format!("{number}  {}", item.label), item.note.clone()),
            (false, Some(_)) => (format!("{} *", item.label), item.note.clone()),
            (false, None) => (item.label.clone(), item.note.clone()),
        };
        let items: Vec<_> = self.items().iter().zip(1..).map(label).collect();
        let widest = items.iter().map(|(label, _)| label.width()).max().unwrap_or(0) as u16;
        menu(
            canvas,
            rows(body, 0, body.height.saturating_sub(2 + air)),
            &items,
            Some(self.cursor),
            (widest + 4).min(body.width * 2 / 3),
        );
        let choose = session.settings.keys.label(Scope::Picker, Command::Choose);
        let offer = match (self.is_numbered(), selected.mv) {
            (false, Some(_)) => format!(" * {choose} does it."),
            _ => String::new(),
        };
        canvas.paragraph(last_rows(body, 2), Tone::Plain, &format!("{}{offer}", selected.note));
    }

    fn key(&self, key: Key) -> Option<Msg> {
        let Code::Char(digit @ '1'..='9') = key.bare()? else { return None };
        self.is_numbered().then_some(Msg::Nav(Nav::To(digit as usize - '1' as usize)))
    }
}
