//! Duel in words.

use super::help;
use super::rules::{Creature, Duel, Kind, Lane, Move, Setup};
use crate::engine::Word;
use crate::overlays::{Item, List};
use crate::play::Text;
use crate::shell::Page;

impl Text for Duel {
    fn help(_: &Setup) -> Vec<Page> {
        help::pages()
    }

    fn look(&self) -> Vec<String> {
        let sides = &self.field.sides;
        let creature = |creature: Option<Creature>| {
            let Some(creature) = creature else { return "empty".to_owned() };
            let worn = creature
                .equipment
                .map(|kind| format!(" with {}", self.tables.species(kind).ability))
                .unwrap_or_default();
            format!(
                "{}, strength {}, health {}{worn}",
                self.tables.species(creature.kind).name,
                creature.strength,
                creature.health
            )
        };
        let first = self.seat_name(0);
        let second = self.seat_name(1);
        let mut lines = vec![format!(
            "Discards: {first} {}, {second} {}.",
            sides[0].discards.len(),
            sides[1].discards.len()
        )];
        for &lane in Lane::ALL {
            let [near, far] = [0, 1].map(|seat| creature(sides[seat].lanes[lane as usize]));
            lines.push(format!("The {lane} lane. {first}: {near}. {second}: {far}."));
        }
        match self.setup.computer {
            _ if self.field.is_over() => {}
            Some(_) => lines.extend(hand(self)),
            None => lines.push(format!(
                "Hand over to {}, who can type hand.",
                self.seat_name(self.field.turn)
            )),
        }
        lines
    }
}

pub fn hand(duel: &Duel) -> Vec<String> {
    let cards = duel.field.sides[duel.viewer()].hand.iter().zip(1..);
    cards
        .map(|(&kind, place): (_, u32)| {
            format!("Card {place}: {} {}", duel.tables.species(kind).name, card_text(duel, kind))
        })
        .collect()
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
pub fn lists(duel: &Duel) -> Vec<List<Move>> {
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
