//! Which card of the room is selected.

use crate::rules::{Card, ROOM_SIZE};

/// The room from left to right, with a gap wherever there is nothing to select.
pub type Places = [Option<Card>; ROOM_SIZE];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Selection {
    Previous,
    Next,
    /// Counted from the left, from 0.
    At(usize),
}

/// A place in the room, counted from the left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor(usize);

impl Cursor {
    pub fn on(card: Card, places: Places) -> Option<Self> {
        places.iter().position(|&place| place == Some(card)).map(Self)
    }

    /// The card at the cursor or, if that one has been faced, the nearest.
    pub fn card(self, places: Places) -> Option<Card> {
        places[self.place(places)?]
    }

    /// There is none if the place that was asked for has no card.
    pub fn moved(self, selection: Selection, places: Places) -> Option<Self> {
        let filled: Vec<_> = filled(places).collect();
        let from = self.place(places)?;
        let to = match selection {
            Selection::Next => filled.iter().find(|&&place| place > from).or(filled.first()),
            Selection::Previous => filled.iter().rfind(|&&place| place < from).or(filled.last()),
            Selection::At(wanted) => filled.iter().find(|&&place| place == wanted),
        };
        to.copied().map(Self)
    }

    fn place(self, places: Places) -> Option<usize> {
        filled(places).min_by_key(|&place| (place.abs_diff(self.0), place < self.0))
    }
}

fn filled(places: Places) -> impl Iterator<Item = usize> {
    (0..ROOM_SIZE).filter(move |&place| places[place].is_some())
}
