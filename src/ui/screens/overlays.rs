//! Help, pause, questions and the name field.

use tuirealm::event::Key as Code;
use tuirealm::ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::app::command::{Command, Scope};
use crate::app::intent::Question;
use crate::app::key::Key;
use crate::app::msg::Msg;
use crate::app::nav::{Edit, Nav};
use crate::app::overlay::{Help, Rename};
use crate::app::session::Session;
use crate::ui::kit::canvas::{
    Canvas, below, beyond, columns, fit, inset, last_rows, middle, row, wrap,
};
use crate::ui::kit::theme::Tone;
use crate::ui::kit::view::View;
use crate::ui::kit::widgets::{dialog, more_marks, page, tabs};

impl View for Help {
    fn draw(&self, _: &Session, canvas: &mut Canvas, area: Rect) {
        let inside = page(canvas, area, "Help");
        tabs(
            canvas,
            inside,
            &self.pages.iter().map(|page| page.title.clone()).collect::<Vec<_>>(),
            self.page,
        );
        let Some(page) = self.pages.get(self.page) else { return };
        let body = below(inside, if inside.height > 12 { 2 } else { 1 });
        // On a narrow terminal each text goes under its term.
        let beside = body.width >= 56;
        let indent = if beside {
            page.rows.iter().map(|(term, _)| term.width()).max().unwrap_or(0).min(22) as u16 + 2
        } else {
            1
        };
        let height =
            |text| wrap(text, body.width.saturating_sub(indent)).len() as u16 + u16::from(!beside);
        let total: u16 = page.rows.iter().map(|(_, text)| height(text)).sum();
        let gap = u16::from(total + page.rows.len() as u16 <= body.height + 1);
        let first = if total <= body.height { 0 } else { self.scroll };
        let (mut y, mut whole) = (0, first);
        for (term, text) in page.rows.iter().skip(first) {
            canvas.text(row(body, y), Tone::Accent.bold(term));
            canvas.paragraph(
                beyond(below(body, y + u16::from(!beside)), indent),
                Tone::Plain,
                text,
            );
            y += height(text);
            whole += usize::from(y <= body.height);
            y += gap;
        }
        more_marks(canvas, body, &(first..whole), page.rows.len());
    }
}

pub struct Pause;

impl View for Pause {
    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        canvas.clear(area);
        let inside = dialog(canvas, middle(area, 40, 7), Tone::Dim, "Paused");
        let key = session.settings.keys.label(Scope::Pause, Command::Pause);
        canvas.centered(row(inside, 1), Tone::Plain.span("The dungeon waits."));
        canvas.centered(row(inside, 2), Tone::Plain.span("The clock is stopped."));
        canvas.centered(row(inside, 4), Tone::Dim.span(format!("Press {key} to play on.")));
        canvas.on_click(area, Msg::Pause);
    }
}

impl View for Question {
    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        let width = area.width.min(76);
        let height = wrap(&self.text, width.saturating_sub(4)).len() as u16 + 4;
        // At the foot, so that the cards in question stay in sight.
        let place = last_rows(middle(area, width, 33), height);
        canvas.clear(Rect { x: area.x, width: area.width, ..place });
        let inside = dialog(canvas, place, Tone::Bad, &self.title);
        canvas.paragraph(inside, Tone::Plain, &self.text);
        let answers = middle(last_rows(inside, 1), 36, 1);
        let (yes, no) = self.answers();
        for (x, command, label, msg) in
            [(0, Command::Confirm, yes, Msg::Confirm), (18, Command::Cancel, no, Msg::Back)]
        {
            let (place, key) =
                (columns(answers, x, 18), session.settings.keys.label(Scope::Question, command));
            canvas.centered(
                place,
                vec![Tone::Accent.bold(format!("[{key}] ")), Tone::Plain.span(label)],
            );
            canvas.on_click(place, msg);
        }
    }
}

impl View for Rename {
    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        let place = middle(area, 46, 7);
        canvas.clear(area);
        let inside = inset(dialog(canvas, place, Tone::Accent, "Your name"), 1, 1);
        let (field, typed) = (row(inside, 0), Tone::Plain.bold(format!("{}_", self.typed)));
        // A long name scrolls, so that its end is always in sight.
        if typed.width() > field.width.into() {
            canvas.right(field, typed)
        } else {
            canvas.text(field, typed)
        }
        let now = format!("Type a new name. It is now {}.", session.settings.name);
        canvas.text(row(inside, 2), Tone::Dim.span(fit(&now, inside.width.into())));
    }

    fn key(&self, key: Key) -> Option<Msg> {
        match key.bare()? {
            Code::Char(c) => Some(Msg::Edit(Edit::Insert(c.into()))),
            Code::Backspace => Some(Msg::Edit(Edit::Erase)),
            Code::Delete => Some(Msg::Edit(Edit::Clear)),
            Code::Enter => Some(Msg::Nav(Nav::Choose)),
            Code::Esc => Some(Msg::Back),
            _ => None,
        }
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn fixed_keys(&self) -> Option<&'static [(&'static str, &'static str)]> {
        Some(&[("Enter", "save"), ("Esc", "cancel")])
    }
}
