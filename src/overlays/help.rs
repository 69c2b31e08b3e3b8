//! The help: pages of rules and of keys.

use unicode_width::UnicodeWidthStr;

use crate::shell::action::{
    DOWN, EXIT, HELP, LEFT, NEXT_TAB, PAGE_DOWN, PAGE_UP, PREVIOUS_TAB, RIGHT, UP,
};
use crate::shell::{Cmd, Keys, Page, Screen, Session};
use crate::widgets::{Canvas, Nav, Rect, Tone, below, beyond, page, row, scrollbar, tabs, wrap};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Help {
    pages: Vec<Page>,
    page: usize,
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
    pub fn new(pages: Vec<Page>) -> Self {
        Self { pages, page: 0, scroll: 0 }
    }
}

fn keys() -> Keys<Msg> {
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

impl Screen for Help {
    type Msg = Msg;

    const STOPS_THE_CLOCK: bool = true;

    fn keys(&self) -> Keys<Msg> {
        keys()
    }

    fn update(self, msg: Msg, _: &Session) -> (Self, Vec<Cmd>) {
        match msg {
            Msg::Nav(nav) => {
                let rows = self.pages.get(self.page).map_or(0, |page| page.rows.len());
                let (page, scroll) = nav.in_tabs((self.page, self.scroll), self.pages.len(), rows);
                (Self { page, scroll, ..self }, Vec::new())
            }
            Msg::Close => (self, vec![Cmd::back()]),
        }
    }

    fn view(&self, _: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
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
        let mut y = 0;
        let mut whole = first;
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
        canvas.on_wheel(Msg::Nav);
        scrollbar(canvas, body, &(first..whole), page.rows.len());
    }
}
