//! The ways to face all but one card of a room and live.

use arrayvec::ArrayVec;

use super::position::{CardCode, Hero, Room};
use crate::rules::{Kind, ROOM_SIZE};

/// Three cards leave at most four pairs of weapon and reach, and each pair has one best life.
type Heroes = ArrayVec<Hero, 4>;

/// Calls `found` with the hero and the carried card of each exit. An exit is left out if another
/// with the same card dominates it.
pub fn each_exit(room: &Room, mut found: impl FnMut(Hero, CardCode)) {
    let is_potion = |&place: &usize| room.cards[place].kind() == Kind::Potion;
    let potions: usize = (0..room.cards.len()).filter(is_potion).map(|place| 1 << place).sum();
    let all = (1 << room.cards.len()) - 1;
    // The best heroes after each set of cards, faced in any order. Each place is one index bit.
    let mut after: [Heroes; 1 << ROOM_SIZE] = Default::default();
    after[0].push(room.hero);
    for faced in 0..all {
        let (done, later) = after.split_at_mut(faced + 1);
        let mut left: usize = all - faced;
        if left.is_power_of_two() {
            let carried = room.cards[left.ilog2() as usize];
            done[faced].iter().for_each(|&hero| found(hero, carried));
            continue;
        }
        let heals = !(room.rules.one_potion_a_room() && (room.drank || faced & potions != 0));
        while left != 0 {
            let place = left.trailing_zeros() as usize;
            left &= left - 1;
            let card = room.cards[place];
            // This is `after[faced | 1 << place]`.
            let heroes = &mut later[(1 << place) - 1];
            for hero in &done[faced] {
                if card.kind() == Kind::Monster
                    && let Some(struck) = hero.struck(card.value(), room.rules)
                {
                    keep(heroes, struck);
                }
                keep(heroes, hero.faced(card, heals));
            }
        }
    }
}

/// Adds a living hero unless one in the list dominates it, and drops those that it dominates.
fn keep(heroes: &mut Heroes, hero: Hero) {
    if hero.life > 0 && !heroes.iter().any(|other| other.is_at_least(hero)) {
        heroes.retain(|other| !hero.is_at_least(*other));
        heroes.push(hero);
    }
}
