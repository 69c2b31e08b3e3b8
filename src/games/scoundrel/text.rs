//! Scoundrel in words.

use super::help;
use super::rules::{Card, Dungeon, Event, Kind, MAX_LIFE, Move, Preview, Setup};
use super::tutorial::Lesson;
use crate::engine::{Run, count, joined};
use crate::play::Text;
use crate::shell::Page;

impl Text for Dungeon {
    fn help(setup: &Setup) -> Vec<Page> {
        help::pages(setup)
    }

    fn look(&self) -> Vec<String> {
        let mut lines = vec![format!("{} {}", life(self), weapon(self))];
        lines.extend(room(self));
        let mut unseen: Vec<_> =
            self.deck().filter(|card| !self.skipped().contains(card)).collect();
        unseen.sort();
        for (label, cards) in
            [("Still to come", unseen.as_slice()), ("Skipped, coming last", self.skipped())]
        {
            lines.extend((!cards.is_empty()).then(|| format!("{label}: {}.", joined(cards, " "))));
        }
        lines
    }

    fn changes_since(&self, before: &Self) -> Vec<String> {
        let mut lines = Vec::new();
        lines.extend((self.life() != before.life()).then(|| life(self)));
        lines.extend((weapon(self) != weapon(before)).then(|| weapon(self)));
        if self.room_number() != before.room_number() {
            lines.extend(room(self));
        }
        lines
    }

    fn lesson(run: &Run<Self>) -> Option<String> {
        let lesson = Lesson::of(run)?;
        let next = lesson.awaited.map(|mv| format!(" Type {mv}.")).unwrap_or_default();
        Some(format!("{}{next}", lesson.text))
    }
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
    [title]
        .into_iter()
        .chain(
            dungeon
                .room()
                .map(|card| format!("{card}, {}: {}.", card.name(), effect(dungeon, card))),
        )
        .collect()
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
        (Kind::Merchant, _) => {
            let odds = dungeon
                .bargains()
                .map(|(bargain, percent)| format!("{percent}% {}", bargain.terms()));
            format!("merchant. {}", joined(odds, "; "))
        }
    }
}
