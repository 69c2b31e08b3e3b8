//! Telling a puzzle's themes from the ways out of its first room.

use itertools::Itertools;

use super::ways::Way;
use crate::games::scoundrel::puzzles::theme::Theme;
use crate::rules::{Card, Kind, Move};

/// The most telling comes first.
pub fn of(ways: &[Way]) -> Vec<Theme> {
    let (winning, losing): (Vec<&Way>, Vec<&Way>) = ways.iter().partition(|way| way.wins);
    if winning.iter().all(|way| way.is_skip()) {
        return vec![Theme::Skip];
    }
    let has_losing_twin = |way: &Way, is_twin: fn(&Way, &Way) -> bool| {
        losing.iter().any(|other| other.carried() == way.carried() && is_twin(way, other))
    };
    let carried_for_most_life =
        ways.iter().filter(|way| !way.is_skip()).max_set_by_key(|way| way.after.life());
    let is_odd_card = |card| carried_for_most_life.iter().all(|way| way.carried() != card);
    let carried = winning.iter().map(|way| way.carried()).all_equal_value().ok();
    let carried = carried.filter(|&card| is_odd_card(card)).flatten();
    let saves_potion = carried.is_some_and(|card| card.kind() == Kind::Potion);
    let times_potion = winning.iter().all(|way| has_losing_twin(way, moves_only_potions));
    let themes = [
        (Theme::BareHands, winning.iter().all(|way| way.bare_fights() > 0)),
        (Theme::PotionTiming, saves_potion || times_potion),
        (Theme::CardCarried, carried.is_some()),
        (Theme::OrderOfBlows, winning.iter().all(|way| has_losing_twin(way, reorders_blows))),
    ];
    themes.into_iter().filter(|&(_, holds)| holds).map(|(theme, _)| theme).collect()
}

fn is_potion(mv: &Move) -> bool {
    mv.card().map(Card::kind) == Some(Kind::Potion)
}

fn moves_only_potions(way: &Way, other: &Way) -> bool {
    let blows = |way: &Way| way.moves.iter().copied().filter(|mv| !is_potion(mv)).collect_vec();
    blows(way) == blows(other)
}

/// The same moves with any potion in the same place.
fn reorders_blows(way: &Way, other: &Way) -> bool {
    let has_same_moves = way.moves.iter().all(|mv| other.moves.contains(mv));
    has_same_moves && way.moves.iter().zip(&other.moves).all(|(a, b)| !is_potion(a) || a == b)
}
