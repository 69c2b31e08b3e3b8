//! Two simple players, against which the coach and the player are measured.

use crate::coach::{Exit, KnownDeck, exits};
use crate::rules::{Card, Dungeon, Kind, Move, View};
use crate::solver::{CardCode, CompactRoom, Verdicts};

/// Makes the move that looks best now, and skips a room that would hurt badly.
pub fn greedy(view: &View) -> Option<Move> {
    let dungeon = view.single_lap_dungeon();
    let threat: i32 = dungeon
        .room()
        .filter_map(|card| dungeon.play(Move::Face(card)).ok())
        .map(|(next, _)| (dungeon.life() - next.life()).max(0))
        .sum();
    if threat > dungeon.life() / 2 + 8 && dungeon.check(Move::Skip).is_ok() {
        return Some(Move::Skip);
    }
    let facing = dungeon.legal_moves().into_iter().filter(|&mv| mv != Move::Skip);
    facing.max_by_key(|&mv| appeal(&dungeon, mv))
}

/// How good a move looks at a glance: by the life and weapon that it leaves, and the monster slain.
fn appeal(dungeon: &Dungeon, mv: Move) -> i32 {
    let Ok((next, _)) = dungeon.play(mv) else { return i32::MIN };
    let weapon = next.weapon().map_or(0, |weapon| {
        i32::from(weapon.value()) * i32::from(weapon.rating().unwrap_or(14)) / 7
    });
    let slain = match mv.card() {
        Some(card) if card.kind() == Kind::Monster => card.value().into(),
        _ => 0,
    };
    if next.life() > 0 { next.life() + weapon + slain } else { i32::MIN + 1 }
}

/// Plays by a rule of thumb: it leaves each room by the exit that scores the most points, and
/// plays the last room exactly.
pub fn student(view: &View) -> Option<Move> {
    let dungeon = view.single_lap_dungeon();
    let (room, deck) = (CompactRoom::of(&dungeon), KnownDeck::of(&dungeon));
    let rank = |&exit: &Exit| (!is_certain_death(&room, &deck, exit), points(&room, exit));
    let best = exits(&room).into_iter().max_by_key(rank);
    let is_right = |mv| match dungeon.play(mv) {
        Ok((next, _)) if deck.is_empty() => can_clear(&next),
        _ => best.is_some_and(|exit| exit.is_reached_by(&room, mv)),
    };
    dungeon.legal_moves().into_iter().rev().max_by_key(|&mv| is_right(mv))
}

/// The points, in tenths, that the student gives to a way of leaving the room of `before`. It leads
/// to `after`, and carries a card unless it is a skip.
pub fn student_points(before: &Dungeon, after: &Dungeon, carried: Option<Card>) -> i32 {
    let exit = Exit { hero: CompactRoom::of(after).hero, carried: carried.map(CardCode::from) };
    points(&CompactRoom::of(before), exit)
}

/// Adds up the life, the weapon, and each card that is carried or skipped, in tenths of a point.
fn points(room: &CompactRoom, exit: Exit) -> i32 {
    let worth = |card: CardCode| card_worth(card.kind(), card.value());
    let kept = match exit.carried {
        Some(card) => worth(card),
        None => room.cards.iter().copied().map(worth).sum(),
    };
    rule_of_thumb(exit.hero.life.into(), exit.hero.weapon, exit.hero.reach, kept)
}

/// The student's sum, in tenths of a point. `kept` is the worth of the cards carried or skipped.
pub fn rule_of_thumb(life: i32, weapon: u8, reach: u8, kept: i32) -> i32 {
    10 * (life + kept) + i32::from(weapon) * i32::from(reach)
}

/// What it is worth to the student to have a card still to come.
pub fn card_worth(kind: Kind, value: u8) -> i32 {
    let value = i32::from(value);
    match kind {
        Kind::Potion => value - 2,
        Kind::Weapon => 2 * (value - 4).max(0),
        Kind::Monster => -(value - 5).max(2),
        Kind::Merchant | Kind::Helper => 0,
    }
}

/// Whether the next room is known, and can be neither skipped nor survived.
fn is_certain_death(room: &CompactRoom, deck: &KnownDeck, exit: Exit) -> bool {
    if !deck.is_order_known() {
        return false;
    }
    let (dealt, rest) = deck.after(room, exit).deal(&deck.unseen, exit.cards_dealt());
    let next = exit.next_room(room.rules, &dealt, rest.is_empty());
    if rest.is_empty() { !Verdicts::default().wins(&next, &[]) } else { exits(&next).is_empty() }
}

fn can_clear(last_room: &Dungeon) -> bool {
    last_room.life() > 0 && Verdicts::default().wins(&CompactRoom::of(last_room), &[])
}
