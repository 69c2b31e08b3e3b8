//! The table in plain mode: what is said of it, and what can be typed at it.

use super::cursor::Places;
use super::{Msg, Table};
use crate::engine::{Run, count, joined};
use crate::progress::lessons::{Guidance, Lesson};
use crate::rules::{Card, Dungeon, Event, Kind, MAX_LIFE, Move, Preview, ROOM_SIZE};
use crate::ui::{Command, Reply};

/// A longer list of cards is only counted, until the player asks for it.
const MOST_CARDS_UNASKED: usize = 8;
/// Once the whole order is known the player needs it, so a longer list is read out.
const MOST_KNOWN_UNASKED: usize = 12;

impl Table {
    pub fn read_line(&self, line: &str) -> Reply<Msg> {
        if line == "lists" {
            return Reply::Say(Vec::new());
        }
        let reply = self.play.read_line(line, read_move(self.play.game().places(), line));
        reply.map(|command| match command {
            Command::Move(mv) => Msg::Move(mv),
            Command::Undo => Msg::Undo,
            Command::Redo => Msg::Redo,
            Command::Hint => Msg::Hint,
        })
    }
}

/// Besides whole moves, it takes a card's place for the card, `b` for `bare` and `s` for `skip`.
pub fn read_move(places: Places, line: &str) -> Result<Move, String> {
    let bare = ["bare", "b"].into_iter().find_map(|verb| line.strip_prefix(verb));
    let named = bare.map_or(line, |card| card.trim_start_matches([' ', ':']));
    let card = match named.parse::<usize>() {
        _ if line == "s" => return Ok(Move::Skip),
        Ok(place @ 1..=ROOM_SIZE) => {
            places[place - 1].ok_or(format!("There is no card in place {place}"))?
        }
        _ if let Ok(card) = named.parse() => card,
        _ => return line.parse::<Move>().map_err(|why| why.to_string()),
    };
    Ok(if bare.is_some() { Move::Barehanded(card) } else { Move::Face(card) })
}

/// All that the player may see.
pub fn look(dungeon: &Dungeon) -> Vec<String> {
    position(dungeon, usize::MAX)
}

/// The position with long lists of cards only counted, for when the player has not asked.
pub fn glance(dungeon: &Dungeon) -> Vec<String> {
    position(dungeon, MOST_CARDS_UNASKED)
}

/// What has changed since an earlier position, beyond what the events say.
pub fn changes(before: &Dungeon, now: &Dungeon) -> Vec<String> {
    let mut lines = Vec::new();
    if now.life() != before.life() {
        lines.push(life(now));
    }
    if weapon(now) != weapon(before) {
        lines.push(weapon(now));
    }
    if now.room_number() != before.room_number() {
        lines.extend(room(now));
    }
    lines
}

/// What the tutorial, a lesson or a puzzle has to say at this point.
pub fn guidance(run: &Run<Dungeon>) -> Option<String> {
    let Guidance { place, text, awaited, .. } = Guidance::of(run)?;
    match awaited {
        Some(mv) => Some(format!("{text} Type {mv}.")),
        None if Lesson::of(run.setup()).is_none() && run.setup().task.is_none() => Some(text),
        None if run.moves().is_empty() => Some(format!("{place}. {text}")),
        None => None,
    }
}

fn position(dungeon: &Dungeon, most_cards: usize) -> Vec<String> {
    let mut unseen = dungeon.unseen().to_vec();
    unseen.sort();
    let mut lines = vec![format!("{} {}", life(dungeon), weapon(dungeon))];
    lines.extend(room(dungeon));
    let (known, most_cards) = if unseen.is_empty() {
        ("Next, in this order", most_cards.max(MOST_KNOWN_UNASKED))
    } else {
        ("Skipped, coming last", most_cards)
    };
    for (label, cards) in [("Still to come", unseen.as_slice()), (known, dungeon.skipped())] {
        if cards.len() > most_cards {
            lines.push(format!("{label}: {} cards, which look lists.", cards.len()));
        } else if !cards.is_empty() {
            lines.push(format!("{label}: {}.", joined(cards, " ")));
        }
    }
    lines
}

fn life(dungeon: &Dungeon) -> String {
    format!("Life {} of {MAX_LIFE}.", dungeon.life())
}

fn weapon(dungeon: &Dungeon) -> String {
    match dungeon.weapon().map(|weapon| (weapon.value(), weapon.rating())) {
        None => "No weapon.".to_owned(),
        Some((value, None)) => format!("Weapon {value}, no rating."),
        Some((value, Some(rating))) => format!("Weapon {value}, rating {rating}."),
    }
}

fn room(dungeon: &Dungeon) -> Vec<String> {
    let lap = if dungeon.is_endless() { format!("Lap {}. ", dungeon.lap()) } else { String::new() };
    let skip = if dungeon.check(Move::Skip).is_ok() { "You may skip" } else { "No skipping" };
    let title = format!(
        "{lap}In room {}, with {} in the deck. {skip}.",
        dungeon.room_number(),
        count(dungeon.deck_size(), "card")
    );
    let cards = dungeon.places().into_iter().zip(1..).filter_map(|(card, place): (_, u8)| {
        card.map(|card| format!("{place}: {card}, {}: {}.", card.name(), effect(dungeon, card)))
    });
    [title].into_iter().chain(cards).collect()
}

fn effect(dungeon: &Dungeon, card: Card) -> String {
    let cost = |mv| match dungeon.preview(mv) {
        Ok(Preview::Certain { event: Event::Fought { weapon, damage, fatal, .. }, .. }) => {
            let how = if weapon.is_some() { "with the weapon" } else { "barehanded" };
            Some(format!("{damage} {how}{}", if fatal { " (deadly)" } else { "" }))
        }
        _ => None,
    };
    match (card.kind(), dungeon.preview(Move::Face(card))) {
        (Kind::Monster, _) => {
            let mut costs: Vec<_> =
                [Move::Face(card), Move::Barehanded(card)].into_iter().filter_map(cost).collect();
            costs.dedup();
            format!("monster, costs {}", costs.join(" or "))
        }
        (Kind::Potion, Ok(Preview::Certain { event: Event::Drank { healed, .. }, .. })) => {
            format!("potion, heals {healed}")
        }
        (Kind::Potion, _) => "potion".to_owned(),
        (Kind::Weapon, _) => format!("weapon of {}", card.value()),
        (Kind::Helper, _) => "helper".to_owned(),
        (Kind::Merchant, _) => {
            let odds = dungeon
                .bargains()
                .map(|(bargain, percent)| format!("{percent}% {}", bargain.terms()));
            format!("merchant. {}", joined(odds, "; "))
        }
    }
}
