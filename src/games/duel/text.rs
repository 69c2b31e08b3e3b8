//! Duel in words.

use super::rules::{Creature, Duel, Kind, Lane, Move};
use crate::engine::Word;
use crate::ui::{Item, List};

/// All that the player may see.
pub fn look(duel: &Duel) -> Vec<String> {
    if duel.is_between_duels() {
        return between_duels(duel);
    }
    let sides = &duel.field.sides;
    let creature = |creature: Option<Creature>| {
        let Some(creature) = creature else { return "empty".to_owned() };
        let worn = match creature.equipment {
            None => String::new(),
            Some(_) if creature.is_bound => ", bound".to_owned(),
            Some(kind) => format!(", holding {}", duel.tables.species(kind).ability),
        };
        let species = duel.tables.species(creature.kind);
        format!(
            "{} ({}), strength {}, health {}{worn}",
            species.name, species.ability, creature.strength, creature.health
        )
    };
    let first = duel.seat_name(0);
    let second = duel.seat_name(1);
    let mut lines = vec![format!(
        "Discards: {first} {}, {second} {}.",
        sides[0].discards.len(),
        sides[1].discards.len()
    )];
    for &lane in Lane::ALL {
        let [near, far] = [0, 1].map(|seat| creature(sides[seat].lanes[lane as usize]));
        lines.push(format!("The {lane} lane. {first}: {near}. {second}: {far}."));
    }
    if duel.field.is_over() {
        return lines;
    }
    if duel.is_between_people() {
        let next = duel.seat_name(duel.field.turn);
        lines.push(format!("Hand over to {next}, who can type hand."));
    } else {
        lines.extend(hand(duel));
    }
    lines
}

fn between_duels(duel: &Duel) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(standing) = duel.standing() {
        lines.push(format!("Next: {standing}."));
    }
    if let Some(opponent) = duel.next_opponent() {
        lines.push(format!("{}. {}", opponent.name, opponent.about));
    }
    let offers = duel.offers();
    if offers.is_empty() {
        lines.push("Type next to begin.".to_owned());
        return lines;
    }
    for (place, kind) in (1..).zip(offers) {
        lines.push(format!("Offer {place}: {}", named_card(duel, kind)));
    }
    for (place, (kind, copies)) in (1..).zip(duel.deck_list()) {
        lines.push(format!("Deck {place}: {copies} of {}", named_card(duel, kind)));
    }
    lines.push(
        "Type swap, an offer's number and one of the deck's, or next to keep the deck.".into(),
    );
    lines
}

pub fn hand(duel: &Duel) -> Vec<String> {
    let cards = (1..).zip(&duel.field.sides[duel.viewer()].hand);
    cards.map(|(place, &kind)| format!("Card {place}: {}", named_card(duel, kind))).collect()
}

fn named_card(duel: &Duel, kind: Kind) -> String {
    format!("{} {}", duel.tables.species(kind).name, card_text(duel, kind))
}

/// Such as `3/2, Curse: its host gains 1 strength, once.`
pub fn card_text(duel: &Duel, kind: Kind) -> String {
    let species = duel.tables.species(kind);
    format!(
        "{}/{}, {}: {}.",
        species.strength,
        species.health,
        species.ability,
        duel.tables.ability_text(species.ability)
    )
}

/// What is public: both discard piles, and both deck lists.
pub fn lists(duel: &Duel) -> Vec<List<Move>> {
    let list = |title: String, cards: &[Kind]| {
        let mut sorted = cards.to_vec();
        sorted.sort_unstable();
        let item = |same: &[Kind]| {
            let species = duel.tables.species(same[0]);
            let figures = format!("{}/{}, {}", species.strength, species.health, species.ability);
            Item {
                detail: format!("Ability: {}.", duel.tables.ability_text(species.ability)),
                ..Item::new(format!("{} ×{}", species.name, same.len()), figures)
            }
        };
        List::new(title, sorted.chunk_by(|a, b| a == b).map(item))
    };
    let names = duel.owners();
    let discards = [0, 1]
        .map(|seat| list(format!("{} discards", names[seat]), &duel.field.sides[seat].discards));
    let decks = [0, 1].map(|seat| list(format!("{} deck list", names[seat]), &duel.deck(seat)));
    match duel.next_opponent() {
        Some(next) if duel.is_between_duels() => {
            vec![list(next.name.clone(), &next.deck), decks[0].clone()]
        }
        _ => discards.into_iter().chain(decks).collect(),
    }
}

pub fn tip(duel: &Duel) -> &'static str {
    match &duel.field.sides[duel.viewer()].lanes {
        _ if duel.field.is_opening() => {
            "Whoever has 10 discards loses. Open with a card in the left lane."
        }
        lanes if lanes.contains(&None) => {
            "An attack on an empty lane costs a discard. New creatures wait a turn."
        }
        _ => "With full lanes your card becomes equipment, and its ability works.",
    }
}
