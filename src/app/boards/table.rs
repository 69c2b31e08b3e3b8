//! Scoundrel's table: which card is selected.

use super::act::Act;
use crate::app::nav::Nav;
use crate::engine::any::AnyMove;
use crate::games::scoundrel::rules::{Card, Dungeon, Event, Move, Preview, ROOM_SIZE};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Table {
    cursor: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    SelectCard(usize),
    Engage,
    Barehanded,
    Skip,
}

impl Table {
    /// The card at the cursor or, if that has been faced, the nearest one.
    pub fn selected(self, dungeon: &Dungeon) -> Option<(usize, Card)> {
        cards(dungeon).min_by_key(|&(place, _)| (place.abs_diff(self.cursor), place < self.cursor))
    }

    pub fn update(self, dungeon: &Dungeon, msg: Msg) -> (Self, Act) {
        let card = self.selected(dungeon).map(|(_, card)| card);
        let mv = match msg {
            Msg::SelectCard(cursor) if cards(dungeon).any(|(place, _)| place == cursor) => {
                return (Self { cursor }, Act::Nothing);
            }
            Msg::SelectCard(_) => {
                return (self, Act::Refuse("There is no card in that place.".into()));
            }
            Msg::Engage => card.map(Move::Face),
            Msg::Barehanded => card.map(Move::Barehanded),
            Msg::Skip => Some(Move::Skip),
        };
        (self, mv.map_or(Act::Nothing, |mv| Act::Move(AnyMove::Scoundrel(mv))))
    }

    pub fn step(self, dungeon: &Dungeon, nav: Nav) -> Self {
        let mut cursor = self.selected(dungeon).map_or(0, |(place, _)| place);
        for _ in 0..ROOM_SIZE {
            cursor = nav.across(cursor, ROOM_SIZE);
            if dungeon.places()[cursor].is_some() {
                break;
            }
        }
        Self { cursor }
    }

    pub fn pointing_at(self, dungeon: &Dungeon, mv: Move) -> Self {
        cards(dungeon)
            .find(|&(_, card)| Some(card) == mv.card())
            .map_or(self, |(cursor, _)| Self { cursor })
    }

    pub fn after(self, event: &Event) -> Self {
        if matches!(event, Event::Entered { .. }) { Self::default() } else { self }
    }
}

fn cards(dungeon: &Dungeon) -> impl Iterator<Item = (usize, Card)> {
    dungeon.places().into_iter().enumerate().filter_map(|(place, card)| Some((place, card?)))
}

/// A deadly move is questioned for as long as another would not be.
pub fn doubt(dungeon: &Dungeon, mv: Move) -> Option<(String, String)> {
    let Ok(Preview::Certain { event: Event::Fought { monster, damage, fatal: true, .. }, .. }) =
        dungeon.preview(mv)
    else {
        return None;
    };
    let safe = |other| dungeon.preview(other).is_ok_and(|preview| !preview.is_deadly());
    dungeon.legal_moves().into_iter().any(safe).then(|| {
        let (name, life) = (monster.name(), dungeon.life());
        let text = format!("The {name} {monster:#} would cost {damage} life, and you have {life}. There is a safer move. Engage anyway?");
        ("This would kill you".to_owned(), text)
    })
}
