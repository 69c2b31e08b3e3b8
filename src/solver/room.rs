//! A room played card by card: for the end of a game, and for turning a plan into moves.

use arrayvec::ArrayVec;

use super::exits::Exit;
use crate::rules::{Kind, MAX_LIFE, ROOM_SIZE, RuleSet};
use crate::solver::position::{CardCode, Hero, Room};

/// A card faced, with the weapon or without.
#[derive(Debug, Clone, Copy)]
pub struct Action {
    pub card: CardCode,
    pub strikes: bool,
}

pub type Actions = ArrayVec<Action, ROOM_SIZE>;

/// The score of a game that ends on this card with this life and no monster left.
pub fn final_score(life: i8, last: CardCode, rules: RuleSet) -> i32 {
    let life = i32::from(life);
    let bonus = life == MAX_LIFE && last.kind() == Kind::Potion && rules.last_potion_scores();
    life + if bonus { i32::from(last.value()) } else { 0 }
}

/// The best score from facing the one card left of the last room.
pub fn score_after(room: &Room, Exit { hero, carried }: Exit) -> i32 {
    let potions = room.cards.iter().filter(|card| card.kind() == Kind::Potion).count();
    let heals = !(room.rules.one_potion_a_room() && (room.drank || potions > 1));
    let end = struck(hero, carried, room.rules).unwrap_or_else(|| hero.faced(carried, heals));
    final_score(end.life, carried, room.rules)
}

/// The best way to end the game in this room, if there is one, with its score. `monsters` is the
/// total value of those in the room and the deck.
pub fn best_ending(room: &Room, is_last: bool, monsters: i32) -> Option<(i32, Actions)> {
    if !is_last && room.cards.len() <= 1 {
        return None;
    }
    let endings = choices(room).filter_map(|(action, next)| {
        let slain = if action.card.kind() == Kind::Monster { action.card.value() } else { 0 };
        let monsters = monsters - i32::from(slain);
        let (score, mut actions) = if next.hero.life <= 0 || next.cards.is_empty() {
            (final_score(next.hero.life, action.card, room.rules) - monsters, Actions::new())
        } else {
            best_ending(&next, is_last, monsters)?
        };
        actions.insert(0, action);
        Some((score, actions))
    });
    endings.max_by_key(|&(score, _)| score)
}

/// A way to leave the room by this exit. It may end with a better weapon than the exit has,
/// because the search drops strength and reach that it cannot use.
pub fn way_to(room: &Room, exit: Exit) -> Option<Actions> {
    if room.cards.len() <= 1 {
        let arrived = room.hero.life == exit.hero.life && room.hero.is_at_least(exit.hero);
        return arrived.then(Actions::new);
    }
    choices(room)
        .filter(|(_, next)| next.hero.life > 0 && next.cards.contains(&exit.carried))
        .find_map(|(action, next)| {
            let mut actions = way_to(&next, exit)?;
            actions.insert(0, action);
            Some(actions)
        })
}

/// Every way to face one card, with the room that it leaves.
fn choices(room: &Room) -> impl Iterator<Item = (Action, Room)> {
    room.cards.iter().enumerate().flat_map(move |(place, &card)| {
        let heals = !(room.drank && room.rules.one_potion_a_room());
        let armed = struck(room.hero, card, room.rules).map(|hero| (true, hero));
        armed.into_iter().chain([(false, room.hero.faced(card, heals))]).map(
            move |(strikes, hero)| {
                let drank = room.drank || card.kind() == Kind::Potion;
                let mut next = Room { hero, drank, may_skip: false, ..room.clone() };
                next.cards.remove(place);
                (Action { card, strikes }, next)
            },
        )
    })
}

fn struck(hero: Hero, card: CardCode, rules: RuleSet) -> Option<Hero> {
    if card.kind() == Kind::Monster { hero.struck(card.value(), rules) } else { None }
}
