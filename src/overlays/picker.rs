//! Lists laid over a board: piles of cards, a pack, a log. A row may stand for a move.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use crate::engine::{GameEvent, Mood, Rules, Run};
use crate::shell::action::{CHOOSE, DOWN, EXIT, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP};
use crate::shell::{AnyMsg, Cmd, Key, Keys, Screen, Session};
use crate::widgets::{Canvas, Nav, Rect, Tone, below, inset, last_rows, menu, middle, rows, tabs};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picker {
    /// Each move is the message that makes it.
    lists: Vec<List<AnyMsg>>,
    list: usize,
    cursor: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct List<Move> {
    pub title: String,
    pub items: Vec<Item<Move>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Item<Move> {
    pub label: String,
    pub note: String,
    /// Told only of the row that is selected.
    pub detail: String,
    pub mv: Option<Move>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Close,
}

impl<Move> List<Move> {
    pub fn new(title: impl Into<String>, items: impl IntoIterator<Item = Item<Move>>) -> Self {
        Self { title: title.into(), items: items.into_iter().collect() }
    }

    /// A run's latest events, the last first.
    pub fn of_log(run: &Run<impl Rules>) -> Self {
        let told = run.log().rev().filter(|event| event.mood() != Mood::Routine);
        Self::new("Log", told.map(|event| Item::sentence(event.to_string())))
    }

    pub fn map<Other>(self, change: impl Fn(Move) -> Other) -> List<Other> {
        let items = self.items.into_iter().map(|Item { label, note, detail, mv }| Item {
            label,
            note,
            detail,
            mv: mv.map(&change),
        });
        List::new(self.title, items)
    }

    /// As plain mode tells it.
    pub fn lines(&self) -> Vec<String>
    where
        Move: Display,
    {
        let items = self.items.iter().map(|item| {
            let mv = item.mv.as_ref().map(|mv| format!(" Type {mv}.")).unwrap_or_default();
            let text = item.text();
            if text == item.label { text } else { format!("{}. {text}{mv}", item.label) }
        });
        [format!("{}:", self.title)].into_iter().chain(items).collect()
    }
}

impl<Move> Item<Move> {
    pub fn new(label: impl Into<String>, note: impl Into<String>) -> Self {
        Self { label: label.into(), note: note.into(), detail: String::new(), mv: None }
    }

    /// A row that may be too long for its line, and so is told again in full.
    pub fn sentence(text: String) -> Self {
        Self { detail: text.clone(), ..Self::new(text, "") }
    }

    fn text(&self) -> String {
        match (self.note.as_str(), self.detail.as_str()) {
            (only, "") | ("", only) => only.to_owned(),
            (note, detail) => format!("{}. {detail}", note.trim_end_matches('.')),
        }
    }
}

impl Picker {
    /// Opens on the list at this place.
    pub fn new(lists: Vec<List<AnyMsg>>, list: usize) -> Self {
        Self { lists, list, cursor: 0 }
    }

    fn items(&self) -> &[Item<AnyMsg>] {
        self.lists.get(self.list).map_or(&[], |list| &list.items)
    }

    /// A short list of nothing but moves has a digit for each.
    fn is_numbered(&self) -> bool {
        self.items().len() < 10 && self.items().iter().all(|item| item.mv.is_some())
    }
}

impl Screen for Picker {
    type Msg = Msg;

    fn keys(&self) -> Keys<Msg> {
        Keys::on(
            "the lists over a board",
            [
                (UP, "move", Msg::Nav(Nav::Up)),
                (DOWN, "move", Msg::Nav(Nav::Down)),
                (LEFT, "list", Msg::Nav(Nav::Left)),
                (RIGHT, "list", Msg::Nav(Nav::Right)),
                (CHOOSE, "choose", Msg::Nav(Nav::Choose)),
                (PAGE_UP, "", Msg::Nav(Nav::PageUp)),
                (PAGE_DOWN, "", Msg::Nav(Nav::PageDown)),
                (EXIT, "close", Msg::Close),
            ],
        )
    }

    fn on_key(&self, key: Key) -> Option<Msg> {
        key.place().filter(|_| self.is_numbered()).map(|at| Msg::Nav(Nav::To(at)))
    }

    fn update(self, msg: Msg, _: &Session) -> (Self, Vec<Cmd>) {
        let nav = match msg {
            Msg::Nav(nav) => nav,
            Msg::Close => return (self, vec![Cmd::back()]),
        };
        let (list, cursor) =
            nav.in_tabs((self.list, self.cursor), self.lists.len(), self.items().len());
        let is_chosen = nav == Nav::Choose || nav == Nav::To(cursor);
        let mv = self.items().get(cursor).filter(|_| is_chosen).and_then(|item| item.mv.clone());
        let cmds = mv.map_or_else(Vec::new, |mv| vec![Cmd::back(), Cmd::Send(mv)]);
        (Self { list, cursor, ..self }, cmds)
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        canvas.clear(area);
        let inside = canvas.frame(middle(area, 100, 30), Tone::Dim, false);
        let inside = inset(inside, 1, 0);
        tabs(
            canvas,
            inside,
            &self.lists.iter().map(|list| list.title.clone()).collect::<Vec<_>>(),
            self.list,
        );
        let spacing = u16::from(inside.height >= 14);
        let body = below(inside, 1 + spacing);
        let Some(selected) = self.items().get(self.cursor) else {
            return canvas.text(body, Tone::Dim.span("Nothing here."));
        };
        let label = |(item, number): (&Item<_>, u32)| match (self.is_numbered(), &item.mv) {
            (true, _) => (format!("{number}  {}", item.label), item.note.clone()),
            (false, Some(_)) => (format!("{} *", item.label), item.note.clone()),
            (false, None) => (item.label.clone(), item.note.clone()),
        };
        let items: Vec<_> = self.items().iter().zip(1..).map(label).collect();
        let widest = items.iter().map(|(label, _)| label.width()).max().unwrap_or(0) as u16;
        let foot = if selected.detail.is_empty() { 2 } else { (body.height / 2).clamp(2, 4) };
        menu(
            canvas,
            rows(body, 0, body.height.saturating_sub(foot + spacing)),
            &items,
            Some(self.cursor),
            (widest + 4).min(body.width * 2 / 3),
        );
        let choose = session.key(&self.keys(), CHOOSE);
        let offer = match (self.is_numbered(), &selected.mv) {
            (false, Some(_)) => format!(" * {choose} does it."),
            _ => String::new(),
        };
        canvas.paragraph(
            last_rows(body, foot),
            Tone::Plain,
            &format!("{}{offer}", selected.text()),
        );
    }
}
