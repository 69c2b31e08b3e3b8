//! Scoundrel's two simple players, at Delve's table. They see what the previews show, and no more.

use super::exits::{EVERY_WAY, Line, Way, exits};
use super::playout::follow;
use crate::bot::{card_worth, rule_of_thumb};
use crate::games::delve::rules::{Delver, Floor};
use crate::rules::{Card, Kind, Move, Weapon};

/// What the student takes a helper to be worth, in life, whether it is waiting or still to come.
const HELPER_WORTH: i32 = 4;

/// Leaves each room by the strategy page's sum. It avoids a known room that would kill it, and plays
/// the last room exactly.
pub fn student(floor: &Floor) -> Option<Line> {
    let exits = exits(floor, EVERY_WAY, |way| points(way) as f32);
    let is_safe = |way: &&Way| way.lowest > 0 && !is_certain_death(floor, &way.line);
    let is_survived = |way: &&Way| way.lowest > 0;
    let best = exits.iter().find(is_safe).or(exits.iter().find(is_survived)).or(exits.first())?;
    Some(best.line.clone())
}

fn points(way: &Way) -> i32 {
    let worth = |card: &Card| match card.kind() {
        Kind::Helper => HELPER_WORTH,
        kind => card_worth(kind, card.value()),
    };
    sum(&way.delver, way.left.iter().chain(&way.buried).map(worth).sum())
}

fn sum(delver: &Delver, kept: i32) -> i32 {
    let (value, reach) = match delver.weapon() {
        Some(weapon) => (weapon.value(), weapon.rating().unwrap_or(Weapon::STRONGEST)),
        None => (0, 0),
    };
    let ally = if delver.extras.has_ally { 2 * HELPER_WORTH } else { 0 };
    rule_of_thumb(delver.life() + delver.extras.shield + ally, value, reach, kept)
}

/// Whether the next room is known, and can be neither skipped nor survived.
fn is_certain_death(floor: &Floor, line: &Line) -> bool {
    if floor.unseen().len() > 1 {
        return false;
    }
    let mut next = floor.clone();
    follow(&mut next, line);
    next.outcome().is_none() && exits(&next, EVERY_WAY, |_| 0.0).iter().all(|way| way.lowest <= 0)
}

/// Makes the move that looks best now, and skips a room that would hurt badly.
pub fn greedy(floor: &Floor) -> Option<Move> {
    let life = floor.dungeon().life();
    let cost = |card| Some((life - floor.preview(Move::Face(card)).ok()?.after.life()).max(0));
    let threat: i32 = floor.cards_in_sight().filter_map(cost).sum();
    if threat > life / 2 + 8 && floor.check(Move::Skip).is_ok() {
        return Some(Move::Skip);
    }
    let appeal = |&mv: &Move| {
        let after = floor.preview(mv).ok()?.after;
        let slain = mv.card().filter(|card| card.kind() == Kind::Monster).map_or(0, Card::value);
        Some((after.life() > 0, sum(&after, slain.into())))
    };
    floor.legal_moves().into_iter().filter(|&mv| mv != Move::Skip).max_by_key(appeal)
}
