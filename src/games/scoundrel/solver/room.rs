//! A room played card by card: for the end of a game, and for spelling out a line.

use arrayvec::ArrayVec;

use super::exits::Exit;
use crate::games::scoundrel::rules::{Kind, MAX_LIFE, ROOM_SIZE, RuleSet};
use crate::games::scoundrel::solver::position::{Kit, Room, Token};

/// A card faced, with the weapon or without.
#[derive(Debug, Clone, Copy)]
pub struct Action {
    pub card: Token,
    pub strikes: bool,
}

pub type Actions = ArrayVec<Action, ROOM_SIZE>;

/// The score of a game that ends on this card with this life and no monster left.
pub fn final_score(life: i8, last: Token, rules: RuleSet) -> i32 {
    let life = i32::from(life);
    let bonus = life == MAX_LIFE && last.kind() == Kind::Potion && rules.last_potion_scores();
    life + if bonus { i32::from(last.value()) } else { 0 }
}

/// The best score from facing the one card left of the last room.
pub fn score_after(room: &Room, Exit { kit, carried }: Exit) -> i32 {
    let potions = room.cards.iter().filter(|card| card.kind() == Kind::Potion).count();
    let heals = !(room.rules.one_potion_a_room() && (room.drank || potions > 1));
    let end = struck(kit, carried, room.rules).unwrap_or_else(|| kit.faced(carried, heals));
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
        let (score, mut actions) = if next.kit.life <= 0 || next.cards.is_empty() {
            (final_score(next.kit.life, action.card, room.rules) - monsters, Actions::new())
        } else {
            best_ending(&next, is_last, monsters)?
        };
        actions.insert(0, action);
        Some((score, actions))
    });
    endings.max_by_key(|&(score, _)| score)
}

/// A way to leave the room by this exit. The weapon may be better, since a search trims it.
pub fn way_to(room: &Room, exit: Exit) -> Option<Actions> {
    if room.cards.len() <= 1 {
        let arrived = room.kit.life == exit.kit.life && room.kit.is_at_least(exit.kit);
        return arrived.then(Actions::new);
    }
    choices(room)
        .filter(|(_, next)| next.kit.life > 0 && next.cards.contains(&exit.carried))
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
        let armed = struck(room.kit, card, room.rules).map(|kit| (true, kit));
        armed.into_iter().chain([(false, room.kit.faced(card, heals))]).map(
            move |(strikes, kit)| {
                let drank = room.drank || card.kind() == Kind::Potion;
                let mut next = Room { kit, drank, may_skip: false, ..room.clone() };
                next.cards.remove(place);
                (Action { card, strikes }, next)
            },
        )
    })
}

fn struck(kit: Kit, card: Token, rules: RuleSet) -> Option<Kit> {
    if card.kind() == Kind::Monster { kit.struck(card.value(), rules) } else { None }
}
