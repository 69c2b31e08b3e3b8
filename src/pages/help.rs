//! The help: chapters of rules and of keys. It lies over a page, and stops the clock.

use unicode_width::UnicodeWidthStr;

use crate::ui::action::{
    DOWN, EXIT, HELP, LEFT, NEXT_TAB, PAGE_DOWN, PAGE_UP, PREVIOUS_TAB, RIGHT, UP,
};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Layout, Nav, Rect, Tone, below, beyond, page, row, scrollbar, tabs, wrap,
};
use crate::ui::{Chapter, Keys, Out, Route};

const WIDEST_TERM: usize = 22;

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
    pub fn new(chapters: Vec<Chapter>) -> Self {
        Self { chapters, open: 0, scroll: 0 }
    }

    pub fn update(mut self, msg: Msg) -> (Self, Out<Msg>) {
        let Msg::Nav(nav) = msg else { return (self, Out::go(Route::Back)) };
        let rows = self.chapters.get(self.open).map_or(0, |chapter| chapter.rows.len());
        (self.open, self.scroll) = nav.in_tabs((self.open, self.scroll), self.chapters.len(), rows);
        (self, Out::none())
    }

    pub fn view(&self, canvas: &mut Canvas<Msg>, area: Rect) {
        let inside = page(canvas, area, "Help");
        let gap = if inside.height > 12 { 1 } else { 0 };
        let [tab_bar, body] = Layout::vertical([Length(1), Fill(1)]).spacing(gap).areas(inside);
        let titles: Vec<_> = self.chapters.iter().map(|chapter| chapter.title.clone()).collect();
        tabs(canvas, tab_bar, &titles, self.open);
        if let Some(chapter) = self.chapters.get(self.open) {
            self.draw_chapter(chapter, canvas, body);
        }
    }

    fn draw_chapter(&self, chapter: &Chapter, canvas: &mut Canvas<Msg>, area: Rect) {
        // Each text stands beside its term or, on a narrow terminal, a row under it.
        let widest = chapter.rows.iter().map(|(term, _)| term.width()).max().unwrap_or(0);
        let (indent, term_height) =
            if area.width >= 56 { (widest.min(WIDEST_TERM) as u16 + 2, 0) } else { (1, 1) };
        let texts = beyond(area, indent);
        let height = |text| term_height + wrap(text, texts.width).len() as u16;
        let total: u16 = chapter.rows.iter().map(|(_, text)| height(text)).sum();
        let gap = if total + chapter.rows.len() as u16 <= area.height + 1 { 1 } else { 0 };
        let first = if total <= area.height { 0 } else { self.scroll };

        let mut y = 0;
        let mut shown_in_full = first..first;
        for (term, text) in chapter.rows.iter().skip(first) {
            canvas.text(row(area, y), Tone::Accent.bold(term));
            canvas.paragraph(below(texts, y + term_height), Tone::Plain, text);
            y += height(text);
            if y <= area.height {
                shown_in_full.end += 1;
            }
            y += gap;
        }
        canvas.on_wheel(Msg::Nav);
        scrollbar(canvas, area, &shown_in_full, chapter.rows.len());
    }
}
