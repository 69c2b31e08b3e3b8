//! Duel in words.

use itertools::Itertools;

use super::rules::{Attack, Cause, Creature, Destination, Duel, Event, Exchange, Kind, Lane, Move};
use crate::engine::{Word, count, joined, listed};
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
            Some(_) if creature.is_bound => ", with its foe's Pacify in its slot".to_owned(),
            Some(kind) => format!(", using {}", duel.tables.species(kind).gift()),
        };
        let species = duel.tables.species(creature.kind);
        let legacy = match duel.tables.binds(creature.kind) {
            true => "pacifies its slayer if it falls".to_owned(),
            false => format!("gives {} if it falls", species.gift()),
        };
        let Creature { strength, health, .. } = creature;
        format!("{}, strength {strength}, health {health}{worn} ({legacy})", species.name)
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
    let species = duel.tables.species(kind);
    let ability = duel.tables.ability_text(kind);
    format!("{}, strength {}, health {}. {ability}", species.name, species.strength, species.health)
}

/// Whose attack is told of, and whether it is still to come.
#[derive(Clone, Copy)]
pub enum Teller {
    YouWill,
    ThenThey,
    /// They will equip a card first, which can change it.
    TheyMay,
    YouDid,
    TheyDid,
}

/// Short enough for a lane of 26 columns.
pub fn attack(attack: Attack, teller: Teller) -> String {
    let (who, [deal, take, raid]) = match teller {
        Teller::YouWill => ("You will", ["deal", "take", "raid"]),
        Teller::ThenThey => ("Then they", ["deal", "take", "raid"]),
        Teller::TheyMay => ("They may", ["deal", "take", "raid"]),
        Teller::YouDid => ("You", ["dealt", "took", "raided"]),
        Teller::TheyDid => ("They", ["dealt", "took", "raided"]),
    };
    let (whose, victim) = match teller {
        Teller::YouWill | Teller::YouDid => ("Yours", "their"),
        Teller::ThenThey | Teller::TheyMay | Teller::TheyDid => ("Theirs", "your"),
    };
    match attack {
        Attack::Clash { dealt, taken } => format!("{who} {deal} {dealt}, {take} {taken}"),
        Attack::Raid => format!("{who} {raid} {victim} deck"),
        Attack::Waits => format!("{whose} is new, and waits"),
        Attack::Pacified => format!("{whose} cannot attack"),
    }
}

fn after_a_fall(destination: Destination) -> &'static str {
    match destination {
        Destination::Friend => "equips a friend",
        Destination::Slayer => "pacifies its slayer",
        Destination::Discards => "finds no free slot",
    }
}

/// What a discard is, in a longer and a shorter form.
fn discarded(cause: Cause) -> [&'static str; 2] {
    match cause {
        Cause::Raid => ["raid"; 2],
        Cause::Fall => ["creature"; 2],
        Cause::Dropped => ["its piece", "piece"],
        Cause::Replaced | Cause::Binding => ["old piece", "piece"],
        Cause::Released => ["own Pacify", "Pacify"],
    }
}

/// Such as `You discard 2: its piece, raid`, in the longest form that fits.
pub fn lane_discards(who: &str, is_past: bool, causes: &[Cause], width: usize) -> String {
    let [discard, lose] = if is_past { ["discarded", "lost"] } else { ["discard", "lose"] };
    let number = causes.len();
    let [long, short] = [0, 1].map(|form| {
        let words = causes.iter().map(|&cause| discarded(cause)[form]).dedup_with_count();
        let counted = words.map(|(times, word)| match times {
            1 => word.to_owned(),
            _ => format!("{word} ×{times}"),
        });
        joined(counted, ", ")
    });
    let forms = [
        format!("{who} {discard} {number}: {long}"),
        format!("{who} {discard} {number}: {short}"),
        format!("{who} {lose} {number}: {short}"),
        format!("{number} lost: {short}"),
    ];
    let fitting = forms.into_iter().find(|form| form.chars().count() <= width);
    fitting.unwrap_or_else(|| format!("{who} {discard} {}", count(number, "card")))
}

/// A line for each lane in which a move and its reply would do something.
pub fn forecast(duel: &Duel, exchange: &Exchange) -> Vec<String> {
    let seat = duel.field.turn;
    let reply = if exchange.is_reply_sure { Teller::ThenThey } else { Teller::TheyMay };
    let mut lines = Vec::new();
    for &lane in Lane::ALL {
        let mut parts = Vec::new();
        parts.extend(exchange.turn.at(seat, lane).attack.map(|it| attack(it, Teller::YouWill)));
        parts.extend(exchange.reply.at(1 - seat, lane).attack.map(|it| attack(it, reply)));
        for (side, whose, who) in [(seat, "Yours", "You"), (1 - seat, "Theirs", "They")] {
            if let Some(destination) = exchange.destination(side, lane) {
                parts.push(format!("{whose} falls, and {}", after_a_fall(destination)));
            }
            let causes = exchange.discards(side, lane);
            if !causes.is_empty() {
                let cards = joined(causes.iter().map(|&cause| discarded(cause)[0]), ", ");
                parts.push(format!("{who} discard {} ({cards})", causes.len()));
            }
        }
        if !parts.is_empty() {
            lines.push(format!("In the {lane} lane: {}.", joined(parts, ". ")));
        }
    }
    lines
}

/// Plain mode's answer to `preview` and a move.
pub fn preview(duel: &Duel, typed: &str) -> Vec<String> {
    let placement = match typed.parse() {
        Ok(Move::Place(placement)) if !duel.is_between_duels() => placement,
        _ => {
            return vec![
                "During a duel, type preview and a move, as in preview 2:left.".to_owned(),
            ];
        }
    };
    match duel.forecast(placement) {
        Ok(exchange) => forecast(duel, &exchange),
        Err(refusal) => vec![refusal.to_string()],
    }
}

/// Where a seat's discards came from, unless the log no longer goes back to the first of them.
pub fn discards_by_cause<'a>(
    duel: &Duel,
    seat: usize,
    log: impl DoubleEndedIterator<Item = &'a Event>,
) -> Option<String> {
    let total = duel.field.discards()[seat];
    let discards = log.rev().filter_map(|event| event.step?.discard());
    let causes: Vec<_> =
        discards.filter(|&(side, ..)| side == seat).map(|(.., cause)| cause).take(total).collect();
    if total == 0 || causes.len() < total {
        return None;
    }
    let groups: [(&str, &[Cause]); 4] = [
        ("raids", &[Cause::Raid]),
        ("falls", &[Cause::Fall, Cause::Dropped]),
        ("replacing", &[Cause::Replaced]),
        ("Pacify", &[Cause::Binding, Cause::Released]),
    ];
    let parts = groups.into_iter().filter_map(|(words, group)| {
        let number = causes.iter().filter(|cause| group.contains(cause)).count();
        (number > 0).then(|| format!("{words} ({number})"))
    });
    let owner = duel.owners()[seat];
    Some(format!("{owner} {} came from {}.", count(total, "discard"), listed(parts)))
}

/// What is public: both discard piles and both deck lists, or else the decks of the next duel.
pub fn lists(duel: &Duel, looks_ahead: bool) -> Vec<List<Move>> {
    let list = |title: String, cards: &[Kind]| {
        let mut sorted = cards.to_vec();
        sorted.sort_unstable();
        let item = |same: &[Kind]| {
            let species = duel.tables.species(same[0]);
            let figures = format!("†{} ♥{}, {}", species.strength, species.health, species.gift());
            Item {
                detail: duel.tables.ability_text(same[0]),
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
        Some(next) if looks_ahead => {
            vec![list(next.name.clone(), &next.deck), decks[0].clone()]
        }
        _ => discards.into_iter().chain(decks).collect(),
    }
}

pub fn tip(duel: &Duel) -> &'static str {
    match &duel.field.sides[duel.viewer()].lanes {
        _ if duel.field.is_opening() => {
            "Whoever has 10 discards loses. † is strength, and ♥ is health."
        }
        lanes if lanes.iter().flatten().any(|creature| creature.is_bound) => {
            "Their Pacify sits in your creature's slot until you equip a card there."
        }
        lanes if lanes.contains(&None) => {
            "An attack on an empty lane is a raid, and costs its victim a discard."
        }
        _ => "With full lanes your card becomes equipment, and its ability works.",
    }
}
