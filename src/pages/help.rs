//! The help: chapters of rules and of keys. It lies over a page, and stops the clock.

use unicode_width::UnicodeWidthStr;

use crate::ui::action::{
    DOWN, EXIT, HELP, LEFT, NEXT_TAB, PAGE_DOWN, PAGE_UP, PREVIOUS_TAB, RIGHT, UP,
};
use crate::ui::widgets::{
    Canvas, Nav, Rect, Tone, below, beyond, page, row, scrollbar, tabs, wrap,
};
use crate::ui::{Chapter, Keys, Out, Route};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Help {
    chapters: Vec<Chapter>,
    open: usize,
    /// The first row shown, on a terminal too small for them all.
    scroll: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Close,
}

impl Help {
    pub fn new(chapters: Vec<Chapter>) -> Self {
        Self { chapters, open: 0, scroll: 0 }
    }
}

pub fn keys() -> Keys<Msg> {
    Keys::on(
        "the help",
        [
            (LEFT, "page", Nav::Left.into()),
            (RIGHT, "page", Nav::Right.into()),
            (UP, "scroll", Nav::Up.into()),
            (DOWN, "scroll", Nav::Down.into()),
            (PAGE_UP, "", Nav::PageUp.into()),
            (PAGE_DOWN, "", Nav::PageDown.into()),
            (NEXT_TAB, "", Nav::Right.into()),
            (PREVIOUS_TAB, "", Nav::Left.into()),
            (HELP, "", Msg::Close),
            (EXIT, "back", Msg::Close),
        ],
    )
}

impl Help {
    pub fn update(mut self, msg: Msg) -> (Self, Out<Msg>) {
        let Msg::Nav(nav) = msg else { return (self, Out::go(Route::Back)) };
        let rows = self.chapters.get(self.open).map_or(0, |chapter| chapter.rows.len());
        (self.open, self.scroll) = nav.in_tabs((self.open, self.scroll), self.chapters.len(), rows);
        (self, Out::none())
    }

    pub fn view(&self, canvas: &mut Canvas<Msg>, area: Rect) {
        let inside = page(canvas, area, "Help");
        tabs(
            canvas,
            inside,
            &self.chapters.iter().map(|chapter| chapter.title.clone()).collect::<Vec<_>>(),
            self.open,
        );
        let Some(chapter) = self.chapters.get(self.open) else { return };
        let body = below(inside, if inside.height > 12 { 2 } else { 1 });
        // On a narrow terminal each text goes under its term.
        let beside = body.width >= 56;
        let indent = if beside {
            chapter.rows.iter().map(|(term, _)| term.width()).max().unwrap_or(0).min(22) as u16 + 2
        } else {
            1
        };
        let height =
            |text| wrap(text, body.width.saturating_sub(indent)).len() as u16 + u16::from(!beside);
        let total: u16 = chapter.rows.iter().map(|(_, text)| height(text)).sum();
        let gap = u16::from(total + chapter.rows.len() as u16 <= body.height + 1);
        let first = if total <= body.height { 0 } else { self.scroll };
        let mut y = 0;
        let mut whole = first;
        for (term, text) in chapter.rows.iter().skip(first) {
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
        canvas.on_wheel(Msg::Nav);
        scrollbar(canvas, body, &(first..whole), chapter.rows.len());
    }
}
