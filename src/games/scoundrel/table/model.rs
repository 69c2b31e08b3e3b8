//! The table's Model. The cards themselves are the rules' `Dungeon`.

use crate::rules::{Card, Dungeon, Move, ROOM_SIZE};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Table {
    cursor: usize,
}

/// Where to move the selection.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Previous,
    Next,
    /// Counted from the left, from 0.
    At(usize),
}

impl Table {
    /// The card at the cursor or, if that has been faced, the nearest one.
    pub fn selected(self, dungeon: &Dungeon) -> Option<Card> {
        self.nearest(dungeon).map(|(_, card)| card)
    }

    /// The table with another card selected, unless that place is empty.
    pub fn select(self, dungeon: &Dungeon, place: Place) -> Option<Self> {
        let (from, _) = self.nearest(dungeon)?;
        let has_card = |&at: &usize| cards(dungeon).any(|(place, _)| place == at);
        let mut around = (1..=ROOM_SIZE).map(|steps| (from + steps) % ROOM_SIZE);
        let cursor = match place {
            Place::Next => around.find(has_card),
            Place::Previous => around.rfind(|at| *at != from && has_card(at)).or(Some(from)),
            Place::At(at) => Some(at).filter(has_card),
        };
        cursor.map(|cursor| Self { cursor })
    }

    pub fn select_move(self, dungeon: &Dungeon, mv: Move) -> Self {
        let found = cards(dungeon).find(|&(_, card)| Some(card) == mv.card());
        found.map_or(self, |(cursor, _)| Self { cursor })
    }

    fn nearest(self, dungeon: &Dungeon) -> Option<(usize, Card)> {
        cards(dungeon).min_by_key(|&(place, _)| (place.abs_diff(self.cursor), place < self.cursor))
    }
}

fn cards(dungeon: &Dungeon) -> impl Iterator<Item = (usize, Card)> {
    dungeon.places().into_iter().enumerate().filter_map(|(place, card)| Some((place, card?)))
}
