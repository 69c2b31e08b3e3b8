//! Getting about in menus, lists and text fields.

use unicode_segmentation::UnicodeSegmentation;

use crate::engine::clean;

const PAGE: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
    /// Go to this row or card, as a click does.
    To(usize),
    /// Go to this tab, as a click does.
    Tab(usize),
    Choose,
}

impl Nav {
    /// Whether it chooses a row, as Enter and a click do, and does not only move the cursor.
    pub fn chooses(self) -> bool {
        matches!(self, Self::Choose | Self::To(_))
    }

    /// Moves a cursor in a menu, where the ends meet.
    pub fn in_menu(self, at: usize, len: usize) -> usize {
        match self {
            Self::Up => around(at, len, false),
            Self::Down => around(at, len, true),
            _ => self.in_list(at, len),
        }
    }

    /// Moves a cursor in a list that has a top and a bottom.
    pub fn in_list(self, at: usize, len: usize) -> usize {
        let to = match self {
            Self::Up => at.saturating_sub(1),
            Self::Down => at + 1,
            Self::PageUp => at.saturating_sub(PAGE),
            Self::PageDown => at + PAGE,
            Self::First => 0,
            Self::Last => len,
            Self::To(row) => row,
            Self::Left | Self::Right | Self::Tab(_) | Self::Choose => at,
        };
        to.min(len.saturating_sub(1))
    }

    /// Moves a cursor along a row whose ends meet.
    pub fn across(self, at: usize, len: usize) -> usize {
        match self {
            Self::Left => around(at, len, false),
            Self::Right => around(at, len, true),
            Self::First => 0,
            Self::Last => len.saturating_sub(1),
            Self::To(place) | Self::Tab(place) if place < len => place,
            Self::To(_)
            | Self::Tab(_)
            | Self::Up
            | Self::Down
            | Self::PageUp
            | Self::PageDown
            | Self::Choose => at,
        }
    }

    /// Moves between tabs, or within the list of the open one. Both places are returned.
    pub fn in_tabs(self, (tab, row): (usize, usize), tabs: usize, rows: usize) -> (usize, usize) {
        match self {
            Self::Left | Self::Right | Self::Tab(_) => (self.across(tab, tabs), 0),
            _ => (tab, self.in_list(row, rows)),
        }
    }

    /// The choice before or after `current`. Choosing steps forward.
    pub fn cycle<T: Copy + PartialEq>(self, choices: &[T], current: T) -> T {
        let at = choices.iter().position(|&choice| choice == current).unwrap_or(0);
        choices.get(around(at, choices.len(), self != Self::Left)).copied().unwrap_or(current)
    }
}

/// The next or the previous index, wrapping at the ends.
fn around(at: usize, len: usize, forward: bool) -> usize {
    let len = len.max(1);
    if forward { (at + 1) % len } else { (at + len - 1) % len }
}

/// A change to a text field.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Edit {
    Insert(String),
    Erase,
    Clear,
}

impl Edit {
    /// Keeps the field to `longest` graphemes.
    pub fn apply(self, field: &str, longest: usize) -> String {
        match self {
            Self::Insert(text) => {
                (field.to_owned() + &clean(&text)).graphemes(true).take(longest).collect()
            }
            Self::Erase => {
                let mut graphemes = field.graphemes(true);
                graphemes.next_back();
                graphemes.as_str().to_owned()
            }
            Self::Clear => String::new(),
        }
    }
}
