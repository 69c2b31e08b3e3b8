//! Duel's board: a card of the hand, a lane, and whether the hand may be seen.

use super::act::Act;
use crate::app::command::Scope;
use crate::app::nav::Nav;
use crate::app::picker::{Item, List, Picker};
use crate::engine::any::AnyMove;
use crate::engine::text::Word;
use crate::games::duel::rules::{Duel, Kind, Lane, Move};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor {
    card: usize,
    /// With none, the first lane that a card can go to.
    lane: Option<Lane>,
    /// Two people have agreed that the keyboard has changed hands.
    handed_over: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    Place(Lane),
    Focus(Lane),
    Lists,
}

impl Cursor {
    pub fn at(mv: Move) -> Self {
        Self { card: mv.card, lane: Some(mv.lane), handed_over: true }
    }

    pub fn hides_hand(self, duel: &Duel) -> bool {
        duel.setup.computer.is_none() && !self.handed_over
    }

    pub fn scope(self, duel: &Duel) -> Scope {
        if self.hides_hand(duel) { Scope::HandOver } else { Scope::Duel }
    }

    /// The move that the cursor stands on, legal or not.
    pub fn aim(self, duel: &Duel) -> Move {
        let side = &duel.field.sides[duel.viewer()];
        let free = Lane::ALL.iter().copied().find(|&lane| side.lanes[lane as usize].is_none());
        Move {
            card: self.card.min(side.hand.len().saturating_sub(1)),
            lane: self.lane.or(free).unwrap_or_default(),
        }
    }

    pub fn navigate(self, duel: &Duel, nav: Nav) -> (Self, Act) {
        if self.hides_hand(duel) {
            return (Self { handed_over: nav == Nav::Choose, ..self }, Act::Nothing);
        }
        let (aim, hand) = (self.aim(duel), duel.field.sides[duel.viewer()].hand.len());
        let cursor = match nav {
            Nav::Choose => return self.update(duel, Msg::Place(aim.lane)),
            Nav::Up | Nav::Down => Self {
                lane: Some(Lane::ALL[nav.in_menu(aim.lane as usize, Lane::ALL.len())]),
                ..self
            },
            _ => Self { card: nav.across(aim.card, hand), ..self },
        };
        (cursor, Act::Nothing)
    }

    pub fn update(self, duel: &Duel, msg: Msg) -> (Self, Act) {
        match msg {
            _ if self.hides_hand(duel) => (self, Act::Nothing),
            Msg::Place(lane) => (self, Act::Move(AnyMove::Duel(Move { lane, ..self.aim(duel) }))),
            Msg::Focus(lane) => (Self { lane: Some(lane), ..self }, Act::Nothing),
            Msg::Lists => (self, Act::Show(Picker::new(lists(duel), 0))),
        }
    }
}

/// Such as `3/2, Curse: its host gains 1 strength, once.`
pub fn card_text(duel: &Duel, kind: Kind) -> String {
    let species = duel.tables.species(kind);
    format!(
        "{}/{}, {}: its host {}.",
        species.strength,
        species.health,
        species.ability,
        species.ability.text()
    )
}

/// What is public: both discard piles, and both deck lists.
pub fn lists(duel: &Duel) -> Vec<List> {
    let list = |title: String, cards: &[Kind]| {
        let mut sorted = cards.to_vec();
        sorted.sort_unstable();
        let item = |same: &[Kind]| {
            Item::new(
                format!("{} ×{}", duel.tables.species(same[0]).name, same.len()),
                card_text(duel, same[0]),
            )
        };
        List::new(title, sorted.chunk_by(|a, b| a == b).map(item))
    };
    let discards = [0, 1].map(|seat| {
        list(format!("Discards: {}", duel.seat_name(seat)), &duel.field.sides[seat].discards)
    });
    let decks = [0, 1].map(|seat| {
        list(format!("Deck: {}", duel.seat_name(seat)), &duel.tables.deck(duel.setup.decks[seat]).1)
    });
    discards.into_iter().chain(decks).collect()
}

pub fn tip(duel: &Duel) -> &'static str {
    match &duel.field.sides[duel.viewer()].lanes {
        _ if duel.field.is_opening() => {
            "Whoever has 10 discards loses. Open with a card in the left lane."
        }
        lanes if lanes.contains(&None) => {
            "An attack on an empty lane costs a discard. New creatures wait a turn."
        }
        _ => "Your lanes are full, so your card becomes equipment, and its ability works.",
    }
}
