//! Lists laid over a board: piles of cards, a pack, a log. A row may stand for a move.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use super::action::{CHOOSE, DOWN, EXIT, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP};
use super::key::Key;
use super::key_table::Keys;
use super::session::Session;
use crate::engine::{GameEvent, Mood, Rules, Run};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{Canvas, Layout, Nav, Rect, Tone, inset, menu, middle, tabs};

const WIDTH: u16 = 100;
const HEIGHT: u16 = 30;

/// `T` is what a row stands for, which is one of the messages of the page underneath.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picker<T> {
    lists: Vec<List<T>>,
    list: usize,
    cursor: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct List<T> {
    pub title: String,
    pub items: Vec<Item<T>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Item<T> {
    pub label: String,
    pub note: String,
    /// Shown under the list while the row is selected.
    pub detail: String,
    /// What choosing the row does, if it can be chosen.
    pub mv: Option<T>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Close,
}

impl<T> List<T> {
    pub fn new(title: impl Into<String>, items: impl IntoIterator<Item = Item<T>>) -> Self {
        Self { title: title.into(), items: items.into_iter().collect() }
    }

    /// A run's latest events, the last first.
    pub fn of_log(run: &Run<impl Rules>) -> Self {
        let events = run.log().rev().filter(|event| event.mood() != Mood::Routine);
        Self::new("Log", events.map(|event| Item::sentence(event.to_string())))
    }

    pub fn map<Other>(self, change: impl Fn(T) -> Other) -> List<Other> {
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
        T: Display,
    {
        let items = self.items.iter().map(|item| {
            let mv = item.mv.as_ref().map(|mv| format!(" Type {mv}.")).unwrap_or_default();
            let text = item.text();
            if text == item.label { text } else { format!("{}. {text}{mv}", item.label) }
        });
        [format!("{}:", self.title)].into_iter().chain(items).collect()
    }
}

impl<T> Item<T> {
    pub fn new(label: impl Into<String>, note: impl Into<String>) -> Self {
        Self { label: label.into(), note: note.into(), detail: String::new(), mv: None }
    }

    /// A row that may be too long for its line, so its detail repeats it in full.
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

pub fn keys() -> Keys<Msg> {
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

impl<T> Picker<T> {
    /// Opens on the list at this place.
    pub fn new(lists: Vec<List<T>>, list: usize) -> Self {
        Self { lists, list, cursor: 0 }
    }

    pub fn map<Outer>(self, wrap: impl Fn(T) -> Outer) -> Picker<Outer> {
        let lists = self.lists.into_iter().map(|list| list.map(&wrap)).collect();
        Picker { lists, list: self.list, cursor: self.cursor }
    }

    fn items(&self) -> &[Item<T>] {
        self.lists.get(self.list).map_or(&[], |list| &list.items)
    }

    /// If a list is short and every row can be chosen, each row has a digit as its key.
    fn is_numbered(&self) -> bool {
        self.items().len() < 10 && self.items().iter().all(|item| item.mv.is_some())
    }

    pub fn on_digit(&self, key: Key) -> Option<Msg> {
        if self.is_numbered() { key.place().map(|at| Msg::Nav(Nav::To(at))) } else { None }
    }

    /// Moves the cursor, and returns what was picked, if anything was.
    pub fn navigate(&mut self, nav: Nav) -> Option<&T> {
        let here = (self.list, self.cursor);
        (self.list, self.cursor) = nav.in_tabs(here, self.lists.len(), self.items().len());
        let is_picked = nav == Nav::Choose || nav == Nav::To(self.cursor);
        if is_picked { self.items().get(self.cursor)?.mv.as_ref() } else { None }
    }

    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        canvas.clear(area);
        let inside = inset(canvas.frame(middle(area, WIDTH, HEIGHT), Tone::Dim, false), 1, 0);
        let gap = if inside.height >= 14 { 1 } else { 0 };
        let [tab_bar, body] = Layout::vertical([Length(1), Fill(1)]).spacing(gap).areas(inside);
        let titles: Vec<_> = self.lists.iter().map(|list| list.title.clone()).collect();
        tabs(canvas, tab_bar, &titles, self.list);
        let Some(selected) = self.items().get(self.cursor) else {
            return canvas.text(body, Tone::Dim.span("Nothing here."));
        };
        // A star marks the rows that can be chosen, unless all can.
        let has_stars = self.items().iter().any(|item| item.mv.is_none());
        let label = |(item, number): (&Item<_>, u32)| match (self.is_numbered(), &item.mv) {
            (true, _) => (format!("{number}  {}", item.label), item.note.clone()),
            (false, Some(_)) if has_stars => (format!("{} *", item.label), item.note.clone()),
            (false, _) => (item.label.clone(), item.note.clone()),
        };
        let items: Vec<_> = self.items().iter().zip(1..).map(label).collect();
        let widest = items.iter().map(|(label, _)| label.width()).max().unwrap_or(0) as u16;
        let note_column = (widest + 4).min(body.width * 2 / 3);
        let foot_height =
            if selected.detail.is_empty() { 2 } else { (body.height / 2).clamp(2, 4) };
        let [list, foot] =
            Layout::vertical([Fill(1), Length(foot_height)]).spacing(gap).areas(body);
        menu(canvas, list, &items, Some(self.cursor), note_column);

        let mut text = selected.text();
        if selected.mv.is_some() && has_stars {
            text += &format!(" * {} does it.", session.key(&keys(), CHOOSE));
        }
        canvas.paragraph(foot, Tone::Plain, &text);
    }
}
