//! Duel in words.

use crate::app::boards::duel::card_text;
use crate::engine::text::Word;
use crate::games::duel::rules::{Creature, Duel, Lane};

pub fn look(duel: &Duel) -> Vec<String> {
    let sides = &duel.field.sides;
    let creature = |creature: Option<Creature>| {
        let Some(creature) = creature else { return "empty".to_owned() };
        let worn = creature
            .equipment
            .map(|kind| format!(" with {}", duel.tables.species(kind).ability))
            .unwrap_or_default();
        format!(
            "{}, strength {}, health {}{worn}",
            duel.tables.species(creature.kind).name,
            creature.strength,
            creature.health
        )
    };
    let (first, second) = (duel.seat_name(0), duel.seat_name(1));
    let mut lines = vec![format!(
        "Discards: {first} {}, {second} {}.",
        sides[0].discards.len(),
        sides[1].discards.len()
    )];
    for &lane in Lane::ALL {
        let [near, far] = [0, 1].map(|seat| creature(sides[seat].lanes[lane as usize]));
        lines.push(format!("The {lane} lane. {first}: {near}. {second}: {far}."));
    }
    match duel.setup.computer {
        _ if duel.field.is_over() => {}
        Some(_) => lines.extend(hand(duel)),
        None => lines
            .push(format!("Hand over to {}, who can type hand.", duel.seat_name(duel.field.turn))),
    }
    lines
}

pub fn hand(duel: &Duel) -> Vec<String> {
    let cards = duel.field.sides[duel.viewer()].hand.iter().zip(1..);
    cards
        .map(|(&kind, place): (_, u32)| {
            format!("Card {place}: {} {}", duel.tables.species(kind).name, card_text(duel, kind))
        })
        .collect()
}
