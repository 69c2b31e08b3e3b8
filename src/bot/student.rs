//! The strategy page as a player: a few rules that a person can follow at the table.

use crate::coach::exits::{Exit, exits};
use crate::coach::known_deck::KnownDeck;
use crate::rules::{Dungeon, Kind, Move, View};
use crate::solver::position::{CardCode, Room};
use crate::solver::verdicts::Verdicts;

/// Leaves each room by the way that counts the most points, and counts out the last room.
pub fn student(view: &View) -> Option<Move> {
    let dungeon = view.single_lap_dungeon();
    let (room, deck) = (Room::of(&dungeon), KnownDeck::of(&dungeon));
    let rank = |&exit: &Exit| (!is_seen_to_die(&room, &deck, exit), points(&room, exit));
    let best = exits(&room).into_iter().max_by_key(rank);
    let is_right = |mv| match dungeon.play(mv) {
        Ok((next, _)) if deck.is_empty() => can_clear(&next),
        _ => best.is_some_and(|exit| exit.is_reached_by(&room, mv)),
    };
    dungeon.legal_moves().into_iter().rev().max_by_key(|&mv| is_right(mv))
}

/// In tenths: the life, the weapon, and each card that is carried or skipped.
pub fn points(room: &Room, exit: Exit) -> i32 {
    let kept = exit.carried.map_or_else(|| room.cards.iter().copied().map(worth).sum(), worth);
    let weapon = i32::from(exit.hero.weapon) * i32::from(exit.hero.reach);
    10 * (i32::from(exit.hero.life) + kept) + weapon
}

/// What it is worth to have a card still to come.
fn worth(card: CardCode) -> i32 {
    let value = i32::from(card.value());
    match card.kind() {
        Kind::Potion => value - 2,
        Kind::Weapon => 2 * (value - 4).max(0),
        Kind::Monster => -(value - 5).max(2),
        Kind::Merchant => 0,
    }
}

/// Whether the next room is known, and can be neither skipped nor survived.
fn is_seen_to_die(room: &Room, deck: &KnownDeck, exit: Exit) -> bool {
    if !deck.is_order_known() {
        return false;
    }
    let (dealt, rest) = deck.after(room, exit).deal(&deck.unseen, exit.cards_dealt());
    let next = exit.next_room(room.rules, &dealt, rest.is_empty());
    if rest.is_empty() { !Verdicts::default().wins(&next, &[]) } else { exits(&next).is_empty() }
}

fn can_clear(last_room: &Dungeon) -> bool {
    last_room.life() > 0 && Verdicts::default().wins(&Room::of(last_room), &[])
}
